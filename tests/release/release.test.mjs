import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { buildSite } from '../../tools/build/site.mjs';
import { root } from '../../tools/shell.mjs';
import { addToPages, writeDownloads } from '../../tools/tasks/release.mjs';
import { serveFolder } from '../../tools/tasks/serve.mjs';
import { expectText, labOf, openView, useBrowser } from '../support/browser.mjs';
import { expectIris } from '../support/embedding/hosts.mjs';

const site = useBrowser();
const text = (...path) => readFileSync(join(...path), 'utf8');

function scratch(context) {
  const folder = mkdtempSync(join(tmpdir(), 'perceptron-lab-'));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('each version keeps its path, and the top of the site is the highest stable one', (context) => {
  const pages = scratch(context);
  /** Publishes a version, and marks the copies that it wrote. */
  function publish(version) {
    addToPages(pages, version);
    for (const folder of [pages, join(pages, 'v', version)])
      if (text(folder, 'index.html').startsWith('<')) writeFileSync(join(folder, 'index.html'), version);
    return text(pages, 'index.html');
  }
  const versions = ['0.1.0-beta.1', '0.9.0', '0.10.0', '0.9.1', '1.0.0-rc.1'];
  assert.deepEqual(versions.map(publish), ['0.1.0-beta.1', '0.9.0', '0.10.0', '0.10.0', '0.10.0']);
  assert.throws(() => addToPages(pages, '0.9.0'), /already published/);
  assert.deepEqual(
    versions.map((version) => text(pages, 'v', version, 'index.html')),
    versions,
  );
});

test('a release can be run again, and works from its permanent path', async (context) => {
  const pages = scratch(context);
  addToPages(pages, '1.2.3');
  addToPages(pages, '1.2.3');
  rmSync(join(pages, 'parts'), { recursive: true });
  const { url, server } = await serveFolder(pages);
  context.after(() => server.close().closeAllConnections());
  const page = await site.open(`${url}v/1.2.3/`);
  await expectIris(labOf(page));
  await expectText(await openView(page, 'Settings'), /Follow the conventions/);
});

test('a second build gives the same files, so that a release can be repeated', async () => {
  const files = Object.entries(await buildSite());
  const changed = files.filter(([path, content]) => content !== text(root, 'dist', path));
  assert.deepEqual(
    changed.map(([path]) => path),
    [],
  );
});

test('the downloads are offline.html, the site and the package', (context) => {
  const folder = scratch(context);
  const { version } = JSON.parse(text(root, 'package.json'));
  writeDownloads(folder, version);
  const [zip, tarball] = [`perceptron-lab-${version}-site.zip`, `perceptron-lab-${version}.tgz`];
  assert.deepEqual(readdirSync(folder).sort(), ['offline.html', zip, tarball]);
  const files = unzipSync(readFileSync(join(folder, zip)));
  const parts = readdirSync(join(root, 'dist/parts')).map((name) => `parts/${name}`);
  for (const path of ['index.html', 'perceptron-lab.js', ...parts])
    assert.equal(Buffer.from(files[`perceptron-lab/${path}`]).toString(), text(root, 'dist', path));
});
