import assert from 'node:assert/strict';
import { test } from 'node:test';
import { languages } from '../../../web/locales/languages.ts';
import { expectStatus, expectText, labOf, press, runOf, useBrowser } from '../../support/browser.mjs';
import { partsLoaded, settle } from '../../support/embedding/hosts.mjs';

const site = useBrowser();

/** Adds markup to a post while its parts are answered with 503. Returns the page and the refused requests. */
async function addDuringOutage(markup) {
  const page = await site.openHost('');
  const refused = [];
  await page.route('**/parts/**', (route) => {
    refused.push(route.request().url());
    return route.fulfill({ status: 503 });
  });
  await page.locator('main').evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), markup);
  return { page, refused };
}

async function retry(page, sentence = /could not be loaded/, label = 'Try again') {
  await expectText(page.getByRole('alert'), sentence);
  await page.unrouteAll();
  await press(page, label);
}

test('a view that fails to load says so, is not asked for at every redraw, and comes with Try again', async () => {
  const { page, refused } = await addDuringOutage('<perceptron-lab show="settings transport"></perceptron-lab>');
  await runOf(page);
  await expectText(page.getByRole('alert'), /could not be loaded/);
  const requests = refused.length;
  await press(page, 'Step back');
  await settle(page);
  assert.deepEqual(
    refused.slice(requests).filter((url) => url.includes('settings')),
    [],
  );
  await retry(page);
  await expectText(labOf(page).locator('[part=panel]'), /Follow the conventions/);
  assert.equal(await page.getByRole('alert').innerText(), '');
});

test('the timeline steps without its animation, and Play says that it could not be loaded', async () => {
  const { page } = await addDuringOutage('<perceptron-lab show="status transport"></perceptron-lab>');
  await runOf(page);
  await press(page, 'Step back');
  await expectStatus(page, 'Sample 1 of epoch 5');
  await partsLoaded(page);
  assert.equal(await page.getByRole('alert').innerText(), '');
  await press(page, 'Play');
  await retry(page);
  await expectStatus(page, 'Converged');
});

test('a dictionary that fails to load says so in its own language, and comes with a retry', async () => {
  const { page } = await addDuringOutage('<perceptron-lab lang="ja" show="status"></perceptron-lab>');
  await expectStatus(page, 'Converged');
  await retry(page, languages.ja.missing, languages.ja.retry);
  await expectStatus(page, '第6エポックで収束');
  assert.equal(await page.getByRole('alert').innerText(), '');
});

test('the code that opens src comes with Try again', async () => {
  const address = `data:application/json,${encodeURIComponent('{"data":{"name":"xor"}}')}`;
  const { page } = await addDuringOutage(`<perceptron-lab show="status" src="${address}"></perceptron-lab>`);
  await retry(page);
  await expectStatus(page, /of 4 points/);
});

test('an exercise whose code fails to load says so, and asks for it again', async () => {
  const { page } = await addDuringOutage('<perceptron-exercise exercise="x"></perceptron-exercise>');
  await retry(page, languages.en.missing, languages.en.retry);
  await page.waitForFunction(() => document.querySelector('perceptron-exercise').shadowRoot);
  assert.equal(await page.getByRole('button', { name: 'Try again' }).count(), 0);
});
