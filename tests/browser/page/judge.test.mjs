import assert from 'node:assert/strict';
import { test } from 'node:test';
import { evaluate, iris } from 'perceptron-lab';
import {
  choose,
  expectAccessible,
  expectText,
  experimentOf,
  openView,
  press,
  runOf,
  setExperiment,
  useBrowser,
} from '../../support/browser.mjs';
import { cellsOf, expectNoSidewaysScroll, numbersIn } from '../../support/tables.mjs';

const site = useBrowser();
const settings = { rule: 'adaline-gd', eta: 0.3, epochs: 50, standardize: true };
const overlapping = iris({ species: [1, 2] });

async function openJudge(experiment, options) {
  const page = await site.open('index.html', options);
  await setExperiment(page, { data: { groups: [[1], [2]] }, runs: [{ settings }], ...experiment });
  await runOf(page);
  return { page, panel: await openView(page, 'Judge') };
}

async function matrixIn(panel) {
  const table = panel.getByRole('table', { name: 'Confusion matrix' });
  await table.waitFor();
  return numbersIn((await cellsOf(table)).map((row) => row.slice(1, -1)));
}

test('the threshold trades precision for recall on versicolor and virginica', async () => {
  const { page, panel } = await openJudge();
  const { weights } = await runOf(page);
  const seen = [];
  for (const threshold of [0.3, 0.5, 0.7]) {
    await panel.getByLabel('Threshold on z').fill(String(threshold));
    const { confusion, precision, recall } = evaluate(overlapping, settings, { threshold }).training;
    assert.deepEqual(await matrixIn(panel), confusion);
    const shown = (await panel.locator('dt').allTextContents()).map((text) => Number(text.match(/[\d.]+/)[0]));
    assert.deepEqual(
      shown,
      [precision[1], recall[1]].map((share) => Number((100 * share).toFixed(1))),
    );
    seen.push(shown);
  }
  assert.ok(seen[0][0] < seen[2][0] && seen[0][1] > seen[2][1]);
  assert.deepEqual((await runOf(page)).weights, weights);
  await expectAccessible(page);
});

test('the slider reaches past every point, where a ratio of nothing says so', async () => {
  const { page, panel } = await openJudge();
  const slider = panel.getByRole('slider', { name: 'Decision threshold' });
  await slider.press('End');
  await expectText(panel, /No value, because no point is predicted to be Virginica/);
  assert.deepEqual((await matrixIn(panel)).flat(), [50, 0, 50, 0]);
  await slider.press('Home');
  await expectText(panel, /Precision 50%.*Recall 100%/s);
  await press(panel, 'Back to the rule’s own threshold, 0.5');
  assert.equal((await experimentOf(page)).view.threshold, null);
  await slider.press('ArrowRight');
  assert.equal((await experimentOf(page)).view.threshold, 0.51);
});

test('the split is seeded, and either part of it can be judged', async () => {
  const { page, panel } = await openJudge();
  await choose(panel, 'Hold back for testing', '30%');
  for (const splitSeed of [5, 8]) {
    await panel.getByLabel('Split seed').fill(String(splitSeed));
    await runOf(page);
    const expected = evaluate(overlapping, settings, { testShare: 0.3, splitSeed });
    await press(panel, 'Test points');
    assert.deepEqual(await matrixIn(panel), expected.test.confusion);
    await press(panel, 'Training points');
    assert.deepEqual(await matrixIn(panel), expected.training.confusion);
  }
  await expectAccessible(page);
});

test('three classes have a matrix and no threshold, at 280 px in the dark', async () => {
  const options = { viewport: { width: 280, height: 700 }, colorScheme: 'dark' };
  const { page, panel } = await openJudge({ data: { groups: [[0], [1], [2]] } }, options);
  assert.deepEqual(await matrixIn(panel), evaluate(iris({ species: [0, 1, 2] }), settings).training.confusion);
  await expectText(panel, /there is no threshold/);
  await expectNoSidewaysScroll(panel);
  await expectAccessible(page);
});

test('a share that holds back no point says so, and a locked split or threshold is disabled', async () => {
  const page = await site.openHost('<perceptron-lab lock="split threshold"></perceptron-lab>');
  await setExperiment(page, { data: { name: 'and' }, split: { testShare: 0.1 } });
  const panel = await openView(page, 'Judge');
  await expectText(panel, /too few points/);
  assert.ok(await panel.getByRole('combobox').isDisabled());
  assert.ok(await panel.getByRole('slider').isDisabled());
  assert.ok(await panel.getByRole('button', { name: 'New split' }).isDisabled());
});
