import assert from 'node:assert/strict';
import { test } from 'node:test';
import { iris, train } from 'perceptron-lab';
import {
  choose,
  expectAccessible,
  expectStatus,
  expectText,
  experimentOf,
  openView,
  press,
  setExperiment,
  useBrowser,
} from '../../support/browser.mjs';
import { assertClose } from '../../support/numbers.mjs';
import { expectNoSidewaysScroll, numbersIn, openTable } from '../../support/tables.mjs';

const site = useBrowser();
const card = (page, letter) => page.getByRole('group', { name: `Run ${letter}`, exact: true });
const settingsOf = async (page) => (await experimentOf(page)).runs.map((run) => run.settings);

async function openCompare(preset, options) {
  const page = await site.open('index.html', options);
  const panel = await openView(page, 'Compare');
  if (preset) await press(panel, preset);
  return { page, panel };
}

test('on Iris, 0.1 diverges, 0.0001 crawls, and the sweep puts the edge at 0.02469', async () => {
  const { page, panel } = await openCompare('η 0.1 and 0.0001');
  await expectText(card(page, 'A'), /Diverged\./);
  await expectText(card(page, 'B'), /Not converged\./);
  const losses = [0.1, 0.0001].map((eta) => train(iris(), { rule: 'adaline-gd', eta, epochs: 15 }).history.loss);
  const expected = losses[0].map((_, epoch) => [epoch + 1, losses[0][epoch], losses[1][epoch]]);
  assertClose(numbersIn(await openTable(panel, 'The numbers as a table')), expected, 1e-3);
  assert.equal(await panel.getByRole('img').count(), 4);
  await expectAccessible(page);

  await press(panel, 'Sweep of η');
  await expectText(panel, /0\.02 ends with the least loss.*Above 0\.02469, it diverges/);
  const rows = await openTable(panel, 'The numbers as a table');
  assert.equal(rows.length, 31);
  for (const [eta, , , result] of rows) assert.equal(result === 'Diverged', Number(eta) > 0.02469, eta);
  await expectAccessible(page);

  await press(panel, 'Run B');
  await press(panel, 'Use η = 0.02');
  assert.deepEqual(
    (await settingsOf(page)).map(({ eta }) => eta),
    [0.1, 0.02],
  );
});

test('in the race, the stochastic loss goes from 0.1345 to 0.01246, and both runs follow the timeline', async () => {
  const { page, panel } = await openCompare('Batch and stochastic');
  await press(panel, 'Overlaid');
  await panel.getByRole('img', { name: /Run B goes from 0\.1345 to 0\.01246/ }).waitFor();
  await expectText(card(page, 'A'), /Not converged/);
  await expectText(card(page, 'B'), /Converged.*Loss: 0\.01246/);
  assert.equal(await panel.getByRole('img').count(), 2);
  assert.equal((await experimentOf(page)).view.overlaid, true);
  await expectAccessible(page);

  await press(page, 'Back to the start');
  await press(page, 'Step forward');
  await expectText(card(page, 'B'), /Loss: 0\.1345/);
  assert.doesNotMatch(await card(page, 'B').textContent(), /Converged/);
});

test('where the species overlap, the pocket ends with fewer errors than the perceptron', async () => {
  const page = await site.open();
  await setExperiment(page, { data: { groups: [[1], [2]] } });
  const panel = await openView(page, 'Compare');
  await press(panel, 'Perceptron, pocket, Adaline');
  await expectText(card(page, 'C'), /Misclassified/);
  const [, ...errors] = numbersIn(await openTable(panel, 'The numbers as a table')).at(-1);
  const expected = (await settingsOf(page)).map((each) => train(iris({ species: [1, 2] }), each).history.errors.at(-1));
  assert.deepEqual(errors, expected);
  assert.ok(errors[1] < errors[0]);
});

test('runs are added up to four, edited one at a time, and removed', async () => {
  const { page, panel } = await openCompare();
  for (let added = 0; added < 3; added++) await press(panel, 'Add a run');
  assert.ok(await panel.getByRole('button', { name: 'Add a run' }).isDisabled());
  await expectText(card(page, 'D'), /Misclassified/);
  assert.doesNotMatch(await panel.textContent(), /Diverged/);
  const before = await settingsOf(page);
  assert.equal(new Set(before.map(({ rule }) => rule)).size, 4);

  await card(page, 'C').getByLabel('Epochs').fill('7');
  await choose(card(page, 'D'), 'Rule', 'Perceptron');
  await press(panel, 'Remove Run B');
  assert.deepEqual(await settingsOf(page), [
    before[0],
    { ...before[2], epochs: 7 },
    { ...before[3], rule: 'perceptron' },
  ]);
});

test('a run that cannot be trained can still be removed', async () => {
  const page = await site.open();
  const runs = [{ settings: { epochs: 1 } }, { settings: { rule: 'pocket' } }];
  await setExperiment(page, { data: { name: 'clouds', size: 10_001 }, runs });
  const panel = await openView(page, 'Compare');
  await expectStatus(page, /their limit is 10,000 rows/);
  await press(panel, 'Remove Run B');
  await expectText(card(page, 'A'), /Misclassified: \d+ of 10,001/);
});

test('locked settings and runs are disabled', async () => {
  const page = await site.openHost('<perceptron-lab lock="runs eta"></perceptron-lab>');
  const panel = await openView(page, 'Compare');
  for (const name of ['Add a run', 'Remove Run A'])
    assert.ok(await panel.getByRole('button', { name }).isDisabled(), name);
  assert.equal(await panel.getByRole('group', { name: 'Ready-made:' }).count(), 0);
  assert.ok(await panel.getByLabel('Learning rate η').isDisabled());
  assert.ok(await panel.getByLabel('Epochs').isEnabled());
});

test('three classes are compared at 280 px in the dark', async () => {
  const { page, panel } = await openCompare(null, { viewport: { width: 280, height: 700 }, colorScheme: 'dark' });
  await setExperiment(page, { data: { groups: [[0], [1], [2]] }, view: { panel: 'compare' } });
  await press(panel, 'Perceptron, pocket, Adaline');
  for (const mode of ['Side by side', 'Overlaid', 'Sweep of η']) {
    await press(panel, mode);
    await panel.getByRole('img').first().waitFor();
    await expectNoSidewaysScroll(panel);
  }
  await expectAccessible(page);
});

test('a sweep of no epochs says that there is nothing to compare', async () => {
  const page = await site.open();
  await setExperiment(page, { runs: [{ settings: { epochs: 0 } }], view: { panel: 'compare', sweep: true } });
  const panel = page.locator('[part=panel]');
  await expectText(panel, 'With 0 epochs nothing is learned');
  assert.equal(await panel.locator('[data-name=sweep]').count(), 0);
  await page.getByRole('spinbutton', { name: 'Epochs' }).first().fill('2');
  await expectText(panel, 'the loss in epoch 2');
  await panel.locator('[data-name=sweep]').waitFor();
});
