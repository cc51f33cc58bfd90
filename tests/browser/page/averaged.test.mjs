// What the page says of the averaged perceptron. one-model.test.mjs checks the numbers of every view.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  choose,
  expectAccessible,
  expectStatus,
  expectText,
  openView,
  press,
  runOf,
  setExperiment,
  useBrowser,
} from '../../support/browser.mjs';
import { linkTo } from '../../support/exercises/pages.mjs';
import { run } from '../../support/exercises/support.mjs';

const site = useBrowser();
const classic = { rule: 'averaged', textbook: 'classic', eta: 1 };

async function openWith(experiment) {
  const page = await site.open();
  await setExperiment(page, experiment);
  return page;
}

// The start is wrong about the last point alone, so the mean is slow to leave it.
const lateMistake = (settings) =>
  run(
    { ...classic, epochs: 2, init: { weights: [4], bias: 0 }, ...settings },
    { data: { X: [[5], [6], [7], [1]], y: [1, 1, 1, 0], plotted: [0, 0] } },
  );

test('the attribute chooses it, and the mistake bound is about the perceptron’s updates', async () => {
  const page = await site.openHost('<perceptron-lab rule="averaged" textbook="classic"></perceptron-lab>');
  await expectStatus(page, 'Converged in epoch 6, after 10 updates. The answer is the mean of the weights so far.');
  await expectText(await openView(page, 'Why'), /Updates made\s*10.*Their mean lags behind/s);
});

test('a run that has converged and still misclassifies says why, and more epochs mend it', async () => {
  const page = await openWith(lateMistake({ eta: 3 }));
  await expectStatus(page, /Converged in epoch 2.* The answer is the mean of the weights so far\. 1 of 4 points/);
  for (const view of ['Progress', 'Weights', 'Weight space'])
    await expectText(await openView(page, view), 'The answer is the mean of the weights so far.');
  await press(page, 'Train for 20 epochs');
  await expectStatus(page, 'All 4 points are classified correctly.');
});

test('more epochs are not offered where no sample is left to draw', async () => {
  const page = await openWith(lateMistake({ eta: 0.5, epochs: 3, order: 'random-mistake' }));
  await expectStatus(page, /Converged.*1 of 4 points/);
  assert.equal(await page.getByRole('button', { name: /Train for/ }).count(), 0);
});

test('Steps shows the mean beside the weights, also at a sample that makes no update', async () => {
  const data = { X: [[1], [2], [-1]], y: [1, 1, 0], plotted: [0, 0] };
  const page = await openWith(run({ ...classic, init: { weights: [0], bias: 0 } }, { data }));
  const panel = await openView(page, 'Steps');
  await press(page, 'Sample');
  await press(page, 'Show the first step');
  // The weights after the first four samples are (1, 1), (1, 1), (2, 0) and (2, 0).
  for (const pattern of [
    /so the weights move.*their mean so far: w = \(1\), b = 1\./s,
    /so these weights stay.*w = \(1\), b = 1\./s,
    /so the weights move.*w = \(1\.333\), b = 0\.6667\./s,
    /so these weights stay.*w = \(1\.5\), b = 0\.5\./s,
  ]) {
    await expectText(panel, pattern);
    await press(page, 'Step forward');
  }
  await expectAccessible(page);
});

test('on classes that overlap, Why speaks of the mean, and the sweep and Check my code work', async () => {
  const page = await openWith({ data: { name: 'overlap' } });
  await choose(page, 'Rule', 'Averaged perceptron');
  await expectText(await openView(page, 'Why'), 'The answer is their mean');
  const { weights, bias } = await runOf(page);
  const check = await openView(page, 'Check my code');
  await check.getByRole('textbox').fill(`w = [${weights}], b = ${bias}`);
  await expectText(check, 'Your program agrees with the lab.');
  const compare = await openView(page, 'Compare');
  await press(page, 'Sweep of η');
  await expectText(compare, /Averaged perceptron: each dot.*For a perceptron/s);
});

test('a teacher can choose it, and the printed sheet names it', async () => {
  const tasks = [{ kind: 'number', text: 'b?', answer: { quantity: 'bias' } }];
  const page = await site.open(await linkTo({ title: 'Mean', tasks }, 'teacher.html'));
  await choose(page, 'Rule', 'Averaged perceptron');
  await press(page, 'Print');
  await expectText(page.locator('.paper'), /Rule\s*Averaged perceptron/);
});
