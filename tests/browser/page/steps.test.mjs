import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  choose,
  chooseData,
  expectStatus,
  expectText,
  experimentOf,
  hurry,
  openView,
  press,
  runOf,
  setExperiment,
  useBrowser,
} from '../../support/browser.mjs';
import { readFigure } from '../../support/figure.mjs';

const site = useBrowser();
const irisBox = [3.3, 8, 0, 6.1];

test('stepping by update shows Hagan’s worked example, forwards and backwards', async () => {
  const page = await site.open();
  await setExperiment(page, {
    data: {
      X: [
        [1, 2],
        [-1, 2],
        [0, -1],
      ],
      y: [1, 0, 0],
    },
    runs: [
      { settings: { textbook: 'hagan', eta: 1, epochs: 2, useBias: false, init: { weights: [1, -0.8], bias: 0 } } },
    ],
  });
  const panel = await openView(page, 'Steps');
  const expected = [
    /w₁ ← 1 \+ 1 × 1 × 1 = 2.*w₂ ← −0\.8 \+ 1 × 1 × 2 = 1\.2/s,
    /w₁ ← .* = 3.*w₂ ← .* = −0\.8/s,
    /w₁ ← .* = 3.*w₂ ← .* = 0\.2/s,
  ];
  await press(page, 'Show the first step');
  for (const [move, update] of [
    [undefined, 0],
    ['Step forward', 1],
    ['Step forward', 2],
    ['Step back', 1],
    ['Step back', 0],
  ]) {
    if (move) await press(page, move);
    await expectText(panel, expected[update]);
  }
  assert.match(
    await panel.getByRole('img').getAttribute('aria-label'),
    /after the step function; z = −0\.6; ŷ = 0; e = y − ŷ = 1 − 0 = 1/,
  );
});

test('Adaline takes its error before the step function, and a batch waits for its last sample', async () => {
  const page = await site.openHost(
    '<perceptron-lab rule="adaline-gd" init="zeros" eta="0.01" epochs="3"></perceptron-lab>',
  );
  const panel = await openView(page, 'Steps');
  await press(page, 'Show the first step');
  await expectText(panel, 'The weights wait for the batch to end');
  assert.match(await panel.getByRole('img').getAttribute('aria-label'), /before the step function.*e = y − z/);
  await panel.getByRole('slider').fill('100');
  // From zero, e is y, so Σe·x₁ is the sum of versicolor's sepal lengths.
  await expectText(panel, 'w₁ ← 0 + 2 × 0.01 × 296.8 / 100 = 0.05936');
});

test('reset and stepping give the weights that playing through gave', async () => {
  const page = await site.openHost('<perceptron-lab rule="adaline-sgd" standardize epochs="3"></perceptron-lab>');
  const weights = page.locator('dd').first();
  await runOf(page);
  await hurry(page);
  await press(page, 'Play');
  await expectStatus(page, /Update/);
  await expectStatus(page, /onverged/);
  const played = await weights.textContent();
  await press(page, 'Back to the start');
  await openView(page, 'Steps');
  for (let sample = 0; sample < 3; sample++) await press(page, 'Step forward');
  await expectStatus(page, 'Update 3 of 300');
  await openView(page, 'Progress');
  assert.notEqual(await weights.textContent(), played);
  for (let epoch = 0; epoch < 3; epoch++) await press(page, 'Step forward');
  assert.equal(await weights.textContent(), played);
  await openView(page, 'Settings');
  const before = await runOf(page);
  await press(page, 'New seed');
  assert.notDeepEqual((await runOf(page)).weights, before.weights);
});

test('typed weights show their errors at once, and training goes on from them', async () => {
  const page = await site.openHost('<perceptron-lab textbook="raschka-2015" eta="0.01"></perceptron-lab>');
  await openView(page, 'Weights');
  for (const [name, value] of [
    ['w₁', '0'],
    ['w₂', '1'],
    ['b', '-2.5'],
  ])
    await page.getByRole('textbox', { name, exact: true }).fill(value);
  await expectStatus(page, 'This is your line. Play learns from it. All 100 flowers are classified correctly.');
  for (const [name, value] of [
    ['w₁', '0.6'],
    ['w₂', '0.1'],
    ['b', '0'],
  ])
    await page.getByRole('textbox', { name, exact: true }).fill(value);
  await expectStatus(page, 'Play learns from it. 50 of 100 flowers are misclassified.');
  const { weights, bias } = await runOf(page);
  assert.deepEqual(
    [...weights, bias].map((value) => value.toFixed(3)),
    ['-0.038', '0.134', '-0.160'],
  );
});

for (const example of ['Perceptron: zero start, η 0.01', 'Adaline: standardized, batch']) {
  test(`the dragged line follows the pointer, with its sides unchanged (${example})`, async () => {
    const page = await site.open();
    await chooseData(page, example);
    await setExperiment(page, { ...(await experimentOf(page)), view: {} });
    await openView(page, 'Weights');
    await page.locator('.handle').first().waitFor();
    let figure = await readFigure(page, irisBox);
    const edgeAt = (x) =>
      Array.from({ length: 600 }, (_, k) => 0.05 + k / 100).find((y) => figure.tintAt(x, y) === 'blue');
    const before = edgeAt(7.7);
    const onLine = edgeAt(5.2);
    await page.mouse.move(...(await figure.screenAt(5.2, onLine)));
    await page.mouse.down();
    await page.mouse.move(...(await figure.screenAt(5.2, onLine + 1.5)), { steps: 5 });
    await page.mouse.up();
    await expectStatus(page, /This is your line\..* \d+ of 100 flowers are misclassified/);
    figure = await readFigure(page, irisBox);
    assert.ok(Math.abs(edgeAt(7.7) - before - 1.5) < 0.06, `moved by ${edgeAt(7.7) - before}`);
    assert.equal(figure.tintAt(7.7, 0.5), 'red');
  });
}

test('new features solve the ring, and the boundary says so', async () => {
  const page = await site.open();
  await chooseData(page, 'Ring');
  await openView(page, 'Data');
  assert.equal((await runOf(page)).status, 'unfinished');
  await page.getByLabel('x₁²').check();
  await page.getByLabel('x₂²').check();
  await expectStatus(page, /Converged.*All 100 points/);
  await expectText((await openView(page, 'Progress')).locator('dd'), /x₁² \+ .*x₂² − .* = 0/);
});

test('with three classes, a step says whose verdict it gives', async () => {
  const page = await site.open();
  await setExperiment(page, { data: { groups: [[0], [1], [2]] } });
  const panel = await openView(page, 'Steps');
  await expectText(panel, /Setosa against the rest: Point 150 \(Virginica\) is classified correctly/);
  await choose(panel, 'Neuron for', 'Versicolor');
  await expectText(panel, /Versicolor against the rest: Point 150/);
});

test('a change of language keeps what was pasted, and the drawing tool in hand', async () => {
  const page = await site.open();
  const panel = await openView(page, 'Check my code');
  await panel.getByRole('textbox').fill('[2, 2, 3, 2, 1, 0]');
  await press(page, 'Edit points');
  await press(page, 'Erase');
  await choose(page, 'Language', '日本語');
  await expectText(panel, /自分のコード/);
  assert.equal(await panel.getByRole('textbox').inputValue(), '[2, 2, 3, 2, 1, 0]');
  assert.equal(await page.locator('.modes button').nth(3).getAttribute('aria-pressed'), 'true');
});
