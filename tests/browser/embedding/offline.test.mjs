import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../../tools/shell.mjs';
import { eventually, labOf, useBrowser } from '../../support/browser.mjs';
import { eachView, expectIris } from '../../support/embedding/hosts.mjs';

const site = useBrowser();
// Alone in a folder, and renamed, as it might be on a memory stick.
const folder = mkdtempSync(join(tmpdir(), 'perceptron-lab-'));
const file = pathToFileURL(join(folder, '授業 3.html')).href;
copyFileSync(join(root, 'dist/offline.html'), new URL(file));
after(() => rmSync(folder, { recursive: true }));

async function openOffline(query) {
  const page = await site.open('about:blank', { offline: true });
  const requested = [];
  page.on('request', (request) => request.url().startsWith(file) || requested.push(request.url()));
  await page.goto(file + query);
  return { page, requested };
}

test('offline.html has every view in every language', async () => {
  const { page, requested } = await openOffline('');
  await expectIris(labOf(page));
  assert.equal(await page.evaluate(() => document.compatMode), 'CSS1Compat');
  const texts = [];
  for (const language of ['ja', 'ko', 'en']) {
    await page.locator('header select').selectOption(language);
    await page.locator(`[part=lab][lang=${language}]`).waitFor();
    for await (const name of eachView(labOf(page))) {
      assert.equal(await page.locator('[role=alert] .notice').count(), 0, name);
      texts.push(await page.locator('[part=panel]').innerText());
    }
  }
  for (const words of [/教科書/, /교과서/, /Follow the conventions/]) assert.match(texts.join(), words);
  assert.deepEqual(requested, []);
});

const pages = readdirSync(join(root, 'web/pages')).flatMap((name) => name.match(/^(.+)\.html$/)?.[1] ?? []);
for (const name of pages) {
  test(`offline.html?page=${name} reads as ${name}.html does`, async () => {
    const online = await site.open(`${name}.html?lang=ja`);
    const { page, requested } = await openOffline(`?page=${name}&lang=ja`);
    const wordsOf = async (each) =>
      `${await each.title()}\n${await each.locator('body').ariaSnapshot()}`.replace(/\/url: .*/g, '');
    await eventually(async () => {
      const words = await wordsOf(page);
      assert.match(words, /[ぁ-ん]/);
      assert.equal(words, await wordsOf(online));
    });
    assert.deepEqual(requested, []);
  });
}

test('the links of offline.html stay within it, and an unknown page is the lab', async () => {
  const { page } = await openOffline('?page=constructor&lang=ko');
  await expectIris(labOf(page));
  assert.equal(await page.locator('nav [data-page=lessons]').getAttribute('href'), `${file}?page=lessons&lang=ko`);
});
