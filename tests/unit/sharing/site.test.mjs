import assert from 'node:assert/strict';
import { test } from 'node:test';
import { embeddedReachOf, reachOf, siteFrom } from '../../../web/sharing/site.ts';
import { imageSnippets } from '../../../web/sharing/snippets.ts';

const addresses = (...given) => {
  const { page, script } = siteFrom(...given);
  return [page?.href, script?.href];
};

test('links and snippets point to where the script is', () => {
  const script = 'https://example.org/a/b/perceptron-lab.js?v=2';
  assert.deepEqual(addresses('', script), ['https://example.org/a/b/index.html', script]);
});

test('a file has a link for this computer alone, and a bundle has nothing', () => {
  assert.deepEqual(addresses('', 'file:///lab/perceptron-lab.js'), ['file:///lab/index.html', undefined]);
  assert.deepEqual(addresses('', '', 'file:///offline.html'), ['file:///offline.html', undefined]);
  assert.deepEqual(addresses('', undefined), [undefined, undefined]);
});

test('snippets pin a release’s permanent address, and so do links that would otherwise be local', () => {
  const [page, script] = ['index.html', 'perceptron-lab.js'].map((name) => `https://example.org/v/1.2.3/${name}`);
  for (const permanent of ['https://example.org/v/1.2.3', 'https://example.org/v/1.2.3/']) {
    assert.deepEqual(addresses(permanent, 'https://example.org/perceptron-lab.js'), [
      'https://example.org/index.html',
      script,
    ]);
    assert.deepEqual(addresses(permanent, 'http://localhost:8080/perceptron-lab.js'), [page, script]);
    assert.deepEqual(addresses(permanent, '', 'file:///offline.html'), [page, script]);
    assert.deepEqual(addresses(permanent), [page, script]);
  }
});

test('local addresses are told from public ones', () => {
  const reach = (host) => reachOf(new URL(`http://${host}/`));
  for (const host of ['localhost:80', '127.0.0.1', '[::1]', 'a.localhost', '192.168.0.5', '10.1.2.3', 'pc.local'])
    assert.equal(reach(host), 'local', host);
  for (const host of ['example.org', 'localhost.example.org', '10.example.org'])
    assert.equal(reach(host), 'public', host);
});

test('an address that a public https post cannot load is told from one that it can', () => {
  const local = 'lab.test teacher-pc:8080 pc.lan. a.internal a.home.arpa 169.254.1.1 100.64.0.1 [fd12::1] [fe80::1]';
  for (const host of local.split(' '))
    for (const scheme of ['http', 'https'])
      assert.equal(embeddedReachOf(new URL(`${scheme}://${host}/`)), 'local', host);
  for (const host of ['example.org', 'test.example.org:8080', '203.0.113.5', '100.128.0.1', '[2001:db8::1]']) {
    assert.equal(embeddedReachOf(new URL(`http://${host}/`)), 'insecure', host);
    assert.equal(embeddedReachOf(new URL(`https://${host}/`)), 'public', host);
  }
});

test('an image’s description stays text in Markdown and HTML', () => {
  assert.deepEqual(imageSnippets('a.png', '](x) <b>"', 'https://example.org/(1)/#v1.z'), {
    markdown: '[![&#93;(x) &#60;b&#62;&#34;](a.png)](https://example.org/%281%29/#v1.z)',
    html: '<a href="https://example.org/(1)/#v1.z"><img src="a.png" alt="&#93;(x) &#60;b&#62;&#34;"></a>',
  });
});
