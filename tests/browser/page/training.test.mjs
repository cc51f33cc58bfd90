import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  choose,
  chooseData,
  expectStatus,
  expectText,
  experimentOf,
  hurry,
  labOf,
  openView,
  press,
  runOf,
  setExperiment,
  useBrowser,
} from '../../support/browser.mjs';

const site = useBrowser();
const cases = JSON.parse(readFileSync(new URL('../../reference/cases.json', import.meta.url)));
const near = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) <= 1e-9 * Math.max(1, Math.abs(expected)), `${actual} ≠ ${expected}`);
const settingsOf = async (page) => (await experimentOf(page)).runs[0].settings;
const plain = (X, y, settings) => ({
  data: { X, y },
  runs: [{ settings: { textbook: 'raschka-2015', eta: 0.5, ...settings } }],
});

test('the first screen is the trained Iris figure, and fits 1366 × 768', async () => {
  const page = await site.open();
  await expectStatus(page, 'Converged in epoch 6, after 10 updates. All 100 flowers are classified correctly.');
  assert.deepEqual((await runOf(page)).history.updates, [2, 2, 3, 2, 1, 0, 0, 0, 0, 0]);
  await expectText(page.locator('dd'), 'Petal length = 0.3871·Sepal length + 0.2188');
  assert.deepEqual(
    await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    [1366, 768],
  );
});

test('the examples give the textbooks’ runs', async () => {
  const page = await site.open();
  for (const [example, name] of [
    ['Perceptron: zero start, η 0.01', 'zero start'],
    ['Perceptron: start at (0.6, 0.1)', 'given start'],
    ['Perceptron: small random weights, η 0.1', '2022 perceptron'],
    ['Adaline: η 0.1, too large', '2022 batch, too fast'],
    ['Adaline: η 0.0001, too small', '2022 batch, too slow'],
    ['Adaline: standardized, batch', '2022 batch, standardized'],
    ['Adaline: standardized, stochastic', '2022 SGD'],
    ['Pocket: species that overlap', 'pocket'],
  ]) {
    await chooseData(page, example);
    const [run, { expected }] = [await runOf(page), cases.train.find((each) => each.name === name)];
    assert.deepEqual(
      [run.status, run.convergedAt, run.history.errors],
      [expected.status, expected.convergedAt, expected.history.errors],
    );
    for (const [j, weight] of [...expected.weights, expected.bias].entries())
      near([...run.weights, run.bias][j], weight);
  }
  await chooseData(page, 'Perceptron: two quadrants, integer start, η 0.2');
  await expectStatus(page, /Converged.*All 100 points are classified correctly/);
  const { eta, init } = await settingsOf(page);
  assert.deepEqual([eta, init], [0.2, 'integers']);
});

test('the weights table prints the book’s digits', async () => {
  const page = await site.open();
  await openView(page, 'Settings');
  await choose(page, 'Follow the conventions of', 'Python Machine Learning, 2nd and 3rd editions');
  const panel = await openView(page, 'Weights');
  await expectText(panel.locator('tr').last(), /10.*−0\.70611756.*1\.83471828.*−0\.38375655/s);
});

test('updates and misclassified are different things along the timeline', async () => {
  const page = await site.open();
  await press(page, 'Back to the start');
  await expectStatus(page, 'Before training.');
  await page.getByRole('slider', { name: 'Timeline' }).fill('1');
  await expectStatus(page, 'Epoch 1 made 2 updates. 50 of 100 flowers are misclassified.');
  await page.getByRole('slider', { name: 'Timeline' }).fill('5');
  await expectStatus(page, 'Epoch 5 made 1 update. All 100 flowers');
  await press(page, 'Step back');
  await expectStatus(page, /Update 10 of 10.* All 100 flowers/);
  await press(page, 'Step back');
  await expectStatus(page, /Update 9 of 10.* 50 of 100/);
  await hurry(page);
  await press(page, 'Play');
  await expectStatus(page, 'Converged in epoch 6');
  await page.getByRole('button', { name: 'Play' }).waitFor();
});

test('any two species and measurements can be chosen', async () => {
  const page = await site.open();
  await openView(page, 'Data');
  await choose(page, 'Second class', 'Virginica');
  await choose(page, 'First class', 'Versicolor');
  await choose(page, 'Horizontal axis', 'Petal width [cm]');
  assert.deepEqual((await runOf(page)).classes, ['Iris-versicolor', 'Iris-virginica']);
  assert.deepEqual((await experimentOf(page)).data.columns, [3, 2]);
  await page.getByLabel('All 3 classes').check();
  assert.equal((await runOf(page)).runs.length, 3);
});

test('no change of rule, data or scaling lands on a diverging rate', async () => {
  const page = await site.open();
  for (const rule of ['Adaline, batch', 'Adaline, stochastic']) {
    await choose(page, 'Rule', rule);
    for (const data of ['XOR', 'Two quadrants', 'Palmer penguins', 'Ring', 'Iris flowers']) {
      await chooseData(page, data);
      for (const standardize of [true, false]) {
        await page.getByLabel('Standardize', { exact: true }).setChecked(standardize);
        assert.notEqual((await runOf(page)).status, 'diverged', `${rule}, ${data}, ${standardize}`);
      }
    }
  }
});

test('an overflow keeps its curve, and each remedy works', async () => {
  const page = await site.open();
  const people = plain(
    [
      [150, 40],
      [160, 50],
      [180, 80],
      [190, 90],
    ],
    ['A', 'A', 'B', 'B'],
    { rule: 'adaline-gd', eta: 0.01, epochs: 200 },
  );
  for (const remedy of ['Standardize the data', 'Use η = 1e-5']) {
    await setExperiment(page, people);
    await expectStatus(page, /Diverged.*below 1\.487e-5/);
    assert.match(await page.locator('[data-name=loss]').getAttribute('aria-label'), /: 2, 48680, /);
    await press(page, remedy);
    assert.notEqual((await runOf(page)).status, 'diverged');
  }
});

test('stochastic descent that hovers is offered a smaller rate', async () => {
  const page = await site.openHost(
    '<perceptron-lab rule="adaline-sgd" standardize eta="0.1" order="given"></perceptron-lab>',
  );
  await expectStatus(page, 'jitter');
  assert.equal(await page.getByRole('button', { name: /Train for/ }).count(), 0);
  await press(page, 'Use η = 0.01');
  await expectStatus(page, 'Converged');
});

test('running out of epochs is neither done nor impossible', async () => {
  const page = await site.open();
  await setExperiment(
    page,
    plain(
      [
        [10, 0],
        [11, 0],
      ],
      ['A', 'B'],
      { epochs: 100 },
    ),
  );
  await expectStatus(page, 'Not converged after 100 epochs, but the classes can be separated.');
  await press(page, 'Train for 1,000 epochs');
  await expectStatus(page, 'Converged in epoch 123');
});

test('a bad number is explained, and changes nothing', async () => {
  const page = await site.open();
  const field = page.getByRole('textbox', { name: 'Learning rate η' });
  await field.fill('-1');
  await field.press('Enter');
  await expectText(page.getByRole('alert'), 'Learning rate η must be a finite number greater than 0, not -1.');
  assert.equal(await field.inputValue(), '0.1');
  await field.clear();
  await field.pressSequentially('０,０５');
  assert.equal((await settingsOf(page)).eta, 0.05);
});

test('a run that cannot be trained says why, and keeps the points', async () => {
  const page = await site.open();
  await setExperiment(page, { data: { name: 'clouds', size: 10_001 } });
  await choose(page, 'Rule', 'Pocket perceptron');
  await expectStatus(page, 'limit is 10,000 rows');
  await labOf(page).locator('[part=status]').getByRole('button', { name: 'Undo' }).click();
  assert.equal((await runOf(page)).history.updates.length, 10);
  assert.equal((await experimentOf(page)).data.size, 10_001);
});

test('hours of training can be cancelled and carried on', async () => {
  const page = await site.open();
  await setExperiment(page, {
    data: { name: 'overlap', size: 100_000 },
    runs: [{ settings: { epochs: 100_000, order: 'shuffle' } }],
  });
  await press(page, 'Cancel');
  await expectStatus(page, /Stopped after/);
  assert.equal(await labOf(page).evaluate((lab) => lab.run), null);
  await press(page, 'Carry on');
  await expectStatus(page, 'Training…');
  await page.getByRole('spinbutton', { name: 'Epochs' }).fill('2');
  assert.equal((await runOf(page)).history.updates.length, 2);
});

test('the change event is for the user’s changes, and an invalid experiment changes nothing', async () => {
  const page = await site.openHost('<perceptron-lab></perceptron-lab>');
  await runOf(page);
  const message = await labOf(page).evaluate((lab) => {
    window.changes = 0;
    lab.addEventListener('change', () => window.changes++);
    lab.setAttribute('epochs', '7');
    try {
      lab.experiment = { data: { X: [[1, 2], [3]], y: ['a', 'b'] } };
    } catch (error) {
      return error.message;
    }
  });
  assert.match(message, /Row 2/);
  assert.equal((await runOf(page)).history.updates.length, 7);
  await page.getByLabel('Standardize', { exact: true }).check();
  assert.equal(await page.evaluate(() => window.changes), 1);
});

test('a tiny η is shown without the rounding error that would push its exponent out of sight', async () => {
  const page = await site.open();
  await setExperiment(page, { runs: [{ settings: { eta: 1.9999999999999977e-201 } }] });
  assert.equal(await page.getByRole('textbox', { name: 'Learning rate η' }).inputValue(), '2e-201');
});

test('nothing is offered that a lock or the data rules out', async () => {
  const page = await site.openHost('<perceptron-lab rule="adaline-gd" eta="1" lock="eta"></perceptron-lab>');
  const offer = page.getByRole('button', { name: 'Standardize the data' });
  await expectStatus(page, /Diverged/);
  assert.equal(await offer.count(), 0);
  await setExperiment(page, { runs: [{ settings: { rule: 'adaline-gd', eta: 0.5, epochs: 100 } }] });
  await offer.click();
  await expectStatus(page, /Converged/);

  await setExperiment(page, { data: { columns: [2], plotted: [0, 0] } });
  const panel = await openView(page, 'Weights');
  await expectText(panel, /Set the weights to start/);
  await labOf(page).evaluate((lab) => lab.setAttribute('lock', 'init'));
  assert.doesNotMatch(await panel.textContent(), /Set the weights/);
});
