import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../../tools/shell.mjs';
import { pack } from '../../../web/sharing/fragment.ts';
import { expectAccessible, expectText, useBrowser } from '../../support/browser.mjs';
import { post, useBlog } from '../../support/embedding/hosts.mjs';

const site = useBrowser();
const blog = useBlog();
const tooOld = /too old.*Chrome \/ Edge 110, Firefox 115, Safari \/ iOS 16\.4/;
const pages = ['index', 'lessons', 'teacher', 'exercise', 'embed'];
const links = {
  index: await pack({ data: { name: 'xor' } }),
  exercise: await pack(JSON.parse(readFileSync(join(root, 'tests/stored/exercise-1.json'), 'utf8'))),
};

const browsers = {
  'Chrome 109': () => {
    for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with']) delete Array.prototype[name];
  },
  'Safari 15': () => {
    for (const name of ['CompressionStream', 'DecompressionStream', 'structuredClone']) delete window[name];
    for (const { prototype } of [Document, ShadowRoot]) delete prototype.adoptedStyleSheets;
    delete Object.hasOwn;
  },
};

async function openIn(browser, address, options) {
  const page = await site.open('about:blank', options);
  await page.addInitScript(browsers[browser]);
  await page.goto(address);
  return page;
}

for (const browser of Object.keys(browsers)) {
  test(`every page, also of offline.html, tells ${browser} that it is too old, and nothing else`, async () => {
    const offline = pathToFileURL(join(root, 'dist/offline.html'));
    const page = await openIn(browser, 'about:blank');
    for (const name of pages) {
      for (const address of [`${site.url}${name}.html`, `${offline}?page=${name}`]) {
        await page.goto(`${address}#${links[name] ?? ''}`);
        assert.match(await page.getByRole('alert').innerText(), tooOld, address);
        assert.equal(await page.locator('main').innerText(), await page.getByRole('alert').innerText());
      }
    }
  });

  test(`both tags tell ${browser} that it is too old, in their language, and keep their content`, async () => {
    const body = `<script src="/lab/perceptron-lab.js"></script><script src="/lab/perceptron-lab.js"></script>
      <perceptron-lab experiment="${links.index}"><p>A line between two species.</p></perceptron-lab>
      <div lang="ko"><perceptron-exercise exercise="${links.exercise}"></perceptron-exercise></div>`;
    const page = await openIn(browser, blog.publish(post(body)));
    await expectText(page.locator('perceptron-lab').getByRole('alert'), tooOld);
    await expectText(page.locator('perceptron-exercise').getByRole('alert'), /브라우저가 오래되어/);
    assert.ok(await page.getByText('A line between two species.').isVisible());
  });
}

test('a page says so in its language, accessibly', async () => {
  const page = await openIn('Chrome 109', `${site.url}index.html`, { locale: 'ja' });
  await expectText(page.getByRole('alert'), /このブラウザーは古い/);
  assert.equal(await page.locator('html').getAttribute('lang'), 'ja');
  await expectAccessible(page);
});
