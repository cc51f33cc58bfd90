import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  chooseData,
  expectStatus,
  expectText,
  labOf,
  runOf,
  setExperiment,
  useBrowser,
} from '../../support/browser.mjs';
import { readFigure } from '../../support/figure.mjs';

const site = useBrowser();
const irisBox = [3.3, 8, 0, 6.1];
const square = [-5, 5, -5, 5];

async function showPoints(page, X, y, settings = {}, data = { box: square }) {
  await setExperiment(page, {
    data: { X, y, ...data },
    runs: [{ settings: { textbook: 'raschka-2015', eta: 0.5, ...settings } }],
  });
  await runOf(page);
}

/** Over a grid, every pixel that shows a region's tint must be that of the class that `predict` gives. */
async function expectRegionsAgree(page, box) {
  const run = await runOf(page);
  const figure = await readFigure(page, box);
  const grid = Array.from({ length: 900 }, (_, k) => [
    box[0] + ((box[1] - box[0]) * ((k % 30) + 0.5)) / 30,
    box[2] + ((box[3] - box[2]) * (Math.floor(k / 30) + 0.5)) / 30,
  ]);
  const predicted = await labOf(page).evaluate((lab, points) => lab.run.predict(points), grid);
  const tints = ['red', 'blue', 'green'];
  const seen = grid
    .map((point, k) => [figure.tintAt(...point), tints[run.classes.indexOf(predicted[k])]])
    .filter(([tint]) => tints.includes(tint));
  assert.ok(seen.length > 650, `only ${seen.length} pixels show a region`);
  assert.equal(new Set(seen.map(([tint]) => tint)).size, run.classes.length);
  assert.deepEqual(
    seen.filter(([tint, expected]) => tint !== expected),
    [],
  );
}

for (const deviceScaleFactor of [1, 2]) {
  test(`the Iris regions agree with predict, right up to the line, at pixel ratio ${deviceScaleFactor}`, async () => {
    const page = await site.open('index.html', { deviceScaleFactor });
    await expectRegionsAgree(page, irisBox);
    const { weights, bias } = await runOf(page);
    const figure = await readFigure(page, irisBox);
    for (const x of [3.5, 6.5, 7.8]) {
      const y = -(weights[0] * x + bias) / weights[1];
      assert.deepEqual([figure.tintAt(x, y - 0.05), figure.tintAt(x, y + 0.05)], ['red', 'blue']);
    }
  });
}

test('standardized, three-class and curved regions agree with predict', async () => {
  const page = await site.open();
  await setExperiment(page, { runs: [{ settings: { rule: 'adaline-sgd', standardize: true } }] });
  await expectRegionsAgree(page, irisBox);
  await chooseData(page, 'All three Iris species');
  await expectRegionsAgree(page, [0, 7.9, -0.9, 3.5]);
  await chooseData(page, 'XOR, solved by a new feature');
  await expectRegionsAgree(page, [-0.35, 1.35, -0.35, 1.35]);
});

test('Adaline’s line, equation and colours all change at the threshold', async () => {
  const page = await site.open();
  const settings = { textbook: 'raschka-2022', rule: 'adaline-gd', eta: 0.05, epochs: 3000 };
  await showPoints(
    page,
    [
      [1, 0],
      [1, 2],
      [3, 0],
      [3, 2],
    ],
    [0, 0, 1, 1],
    settings,
  );
  await expectText(page.locator('dd'), /^x₁ = 2$/);
  const figure = await readFigure(page, square);
  assert.deepEqual([figure.tintAt(1.94, -3), figure.tintAt(2.06, -3)], ['red', 'blue']);
});

test('a vertical line has an equation', async () => {
  const page = await site.open();
  await showPoints(
    page,
    [
      [-2, 0],
      [2, 0],
    ],
    ['A', 'B'],
  );
  await expectText(page.locator('dd'), /^x₁ = 0\.5$/);
});

test('no line at all is one colour, and a sentence', async () => {
  const page = await site.open();
  await showPoints(
    page,
    [
      [1, 1],
      [1, 1],
    ],
    ['A', 'B'],
  );
  await expectStatus(page, 'The weights are 0, so there is no line');
  const figure = await readFigure(page, square);
  assert.deepEqual([figure.tintAt(-4, -4), figure.tintAt(4, 4), figure.tintAt(4, -4)], ['blue', 'blue', 'blue']);
});

test('a class keeps its colour, whatever its label and whichever classes have points', async () => {
  const page = await site.open();
  const redOverBlue = (figure, x, y) => Math.sign(figure.colourAt(x, y)[0] - figure.colourAt(x, y)[2]);
  await showPoints(
    page,
    [
      [-2, -1],
      [2, -1],
    ],
    [7, 42],
  );
  let figure = await readFigure(page, square);
  assert.deepEqual(
    [figure.tintAt(-2, -3), figure.tintAt(3, -1), redOverBlue(figure, -2, -1), redOverBlue(figure, 2, -1)],
    ['red', 'blue', 1, -1],
  );
  await setExperiment(page, { data: { X: [[2, -1]], y: [42], classes: [7, 42], box: square } });
  await expectStatus(page, 'All the points are of one class');
  assert.equal(redOverBlue(await readFigure(page, square), 2, -1), -1);
  await showPoints(
    page,
    [
      [-2, -1],
      [2, -1],
    ],
    [42, 50],
    {},
    { classes: [7, 42, 50], box: square },
  );
  figure = await readFigure(page, square);
  assert.deepEqual([figure.tintAt(-3, -1), figure.tintAt(3, -1)], ['blue', 'green']);
});

/** Every word and number that the figure paints. */
const paintedText = (page) =>
  labOf(page).evaluate(async (lab) => {
    const painted = [];
    const context = lab.shadowRoot.querySelector('[part=figure] canvas').getContext('2d');
    context.fillText = (text) => painted.push(text);
    dispatchEvent(new Event('resize'));
    delete context.fillText;
    return painted.filter(Boolean);
  });

test('wide, narrow and constant columns all get axes that span them', async () => {
  const page = await site.open();
  for (const [X, y, box] of [
    [
      [
        [20000, 1000],
        [480000, 9000],
      ],
      ['A', 'B'],
      [-141000, 641000, -1800, 11800],
    ],
    [
      [
        [0.001, 0.002],
        [0.002, 0.001],
        [0.004, 0.005],
      ],
      ['A', 'A', 'B'],
      [-0.00005, 0.00505, -0.0004, 0.0064],
    ],
    [
      [
        [1700000001, 0.1],
        [1700000002, 0.1],
        [1700000006, 0.1],
      ],
      ['A', 'A', 'B'],
      [1699999999.25, 1700000007.75, 0.05, 0.15],
    ],
  ]) {
    await showPoints(page, X, y, { standardize: true }, {});
    const figure = await readFigure(page, box);
    for (const point of X) assert.ok(figure.colourAt(...point)[1] < 120, `no marker at ${point}`);
    const ticks = (await paintedText(page)).filter((text) => /^[−\d]/.test(text));
    assert.ok(ticks.length >= 5 && ticks.every((tick, index) => tick !== ticks[index + 1]), `${ticks}`);
  }
});

test('with more features than axes, the figure says where it is cut', async () => {
  const page = await site.open();
  await showPoints(
    page,
    [
      [1, 1, 0],
      [1, 1, 9],
    ],
    ['A', 'B'],
    {},
    {},
  );
  assert.ok((await paintedText(page)).includes('A slice at x₃ = 4.5'));
});

test('many points are drawn in their colours too', async () => {
  const page = await site.open();
  const X = Array.from({ length: 4000 }, (_, i) => [i % 2 ? 2 : -2, -1]);
  await showPoints(
    page,
    X,
    X.map((_, i) => i % 2),
  );
  const figure = await readFigure(page, square);
  assert.ok(figure.colourAt(-2, -1)[2] < 60 && figure.colourAt(2, -1)[0] < 60);
  assert.equal(figure.tintAt(-2, -1.3), 'red');
});

test('a run of several neurons that takes many frames is drawn as it ends', async () => {
  const page = await site.open();
  const settings = { rule: 'adaline-sgd', standardize: true, epochs: 20_000 };
  await setExperiment(page, { data: { groups: [[0], [1], [2]], columns: [2, 3] }, runs: [{ settings }] });
  await expectRegionsAgree(page, [0, 7.9, -0.9, 3.5]);
});
