import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { analyze, iris } from '../../../dist/module/index.js';
import { root } from '../../../tools/shell.mjs';
import { expectAccessible, expectStatus, expectText, labOf, useBrowser } from '../../support/browser.mjs';
import { expectIris } from '../../support/embedding/hosts.mjs';

const site = useBrowser();
const example = (name) => pathToFileURL(join(root, 'examples', name, 'index.html')).href;

test('the figures of the blog post show what its prose says', async () => {
  const page = await site.open(example('blog'));
  async function reach(id) {
    const lab = page.locator(`#${id}`);
    await lab.scrollIntoViewIfNeeded();
    await lab.locator('[part=figure]').waitFor();
    return lab;
  }
  const status = (lab) => lab.locator('[role=status]').first();
  await expectIris(await reach('result'));
  await expectIris(await reach('learning'));

  const rate = await reach('rate');
  for (const eta of ['0.00001', '0.037', '10']) {
    await rate.getByRole('textbox').fill(eta);
    await expectIris(rate);
  }

  const xor = await reach('xor');
  await expectText(status(xor), /misclassified/);
  assert.deepEqual(await xor.evaluate((lab) => [...lab.run.history.updates.slice(2)]), Array(18).fill(4));

  const adaline = await reach('adaline');
  await expectText(status(adaline), /Diverged/);
  await adaline.getByRole('checkbox', { name: 'Standardize' }).click();
  await expectText(status(adaline), /Converged in epoch 37/);
  const limits = [false, true].map((standardize) => analyze(iris(), { standardize }).etaMax.toPrecision(2));
  await expectText(page.locator('main > p'), new RegExp(`above ${limits[0]}[^]*to ${limits[1]}`));

  const drawing = await reach('drawing');
  await drawing.locator('.regions.with-tool').click();
  assert.equal(await drawing.evaluate((lab) => lab.experiment.data.X.length), 1);
  assert.equal(await page.locator('.notice').count(), 0);
  await expectAccessible(page);
});

test('the frames of the iframe example train, and the second takes the height that it asks for', async () => {
  const page = await site.open(example('iframe'));
  await expectIris(labOf(page.frameLocator('#fixed')));
  await page.locator('#fitted').scrollIntoViewIfNeeded();
  const fitted = page.frameLocator('#fitted');
  await expectStatus(fitted, /Converged in epoch 11/);
  await page.waitForFunction(() => document.getElementById('fitted').height > 600);
  const frame = await (await page.$('#fitted')).contentFrame();
  await frame.waitForFunction(() => document.documentElement.scrollHeight === innerHeight);
});
