import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  choose,
  chooseData,
  expectStatus,
  experimentOf,
  labOf,
  openView,
  press,
  runOf,
  useBrowser,
} from '../../support/browser.mjs';
import { readFigure, regionsOf } from '../../support/figure.mjs';

const site = useBrowser();
const square = [-5, 5, -5, 5];
const irisBox = [3.3, 8, 0, 6.1];
const dataOf = async (page) => (await experimentOf(page)).data;
const expectAt = (point, [x, y], within = 0.08) =>
  assert.ok(Math.hypot(point[0] - x, point[1] - y) < within, `${point} is not at ${x},${y}`);

async function blankSheet(options) {
  const page = await site.open('index.html', options);
  await chooseData(page, 'Draw your own');
  await page.getByRole('button', { name: 'Spray' }).waitFor();
  await expectStatus(page, 'No points yet');
  return { page, figure: await readFigure(page, square) };
}

async function editIris() {
  const page = await site.open();
  await press(page, 'Edit points');
  await page.getByRole('button', { name: 'Spray' }).waitFor();
  return { page, figure: await readFigure(page, irisBox) };
}

async function stroke(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 8 });
  await page.mouse.up();
}

test('one click adds one point under the pointer, also on top of another, and training begins with two classes', async () => {
  const { page, figure } = await blankSheet();
  await page.mouse.click(...(await figure.screenAt(-2, -1)));
  await page.mouse.click(...(await figure.screenAt(-2, -1)));
  await expectStatus(page, 'All the points are of one class');
  await press(page, 'B');
  await page.mouse.click(...(await figure.screenAt(3, 2)));
  await expectStatus(page, /Converged.*All 3 points/);
  const { X, y } = await dataOf(page);
  assert.deepEqual(y, ['A', 'A', 'B']);
  for (const [row, expected] of [
    [-2, -1],
    [-2, -1],
    [3, 2],
  ].entries())
    expectAt(X[row], expected);
});

test('a click lands under the pointer after scrolling and zooming', async () => {
  const { page } = await blankSheet({ viewport: { width: 900, height: 500 }, deviceScaleFactor: 1.5 });
  const figure = await readFigure(page, square);
  await labOf(page).evaluate((lab) => {
    lab.style.transform = 'scale(0.8)';
    scrollTo(0, 260);
  });
  await page.mouse.click(...(await figure.screenAt(2, -1)));
  const { X } = await dataOf(page);
  assert.equal(X.length, 1);
  expectAt(X[0], [2, -1]);
});

test('one tap adds one point, and a swipe scrolls unless a tool is on', async () => {
  const { page, figure } = await blankSheet({ viewport: { width: 360, height: 800 }, hasTouch: true, isMobile: true });
  await page.touchscreen.tap(...(await figure.screenAt(1, -2)));
  const { X } = await dataOf(page);
  assert.equal(X.length, 1);
  expectAt(X[0], [1, -2], 0.15);
  const touchAction = () => regionsOf(page).evaluate((canvas) => getComputedStyle(canvas.parentElement).touchAction);
  assert.equal(await touchAction(), 'none');
  await press(page, 'Edit points');
  assert.equal(await touchAction(), 'auto');
  await page.touchscreen.tap(...(await figure.screenAt(-1, -2)));
  assert.equal((await dataOf(page)).X.length, 1);
});

test('a stroke that ends outside the canvas leaves screen and data in step, and Clear leaves none', async () => {
  const { page, figure } = await blankSheet();
  await page.mouse.click(...(await figure.screenAt(-4, -4)));
  await press(page, 'B');
  await press(page, 'Spray');
  await stroke(page, await figure.screenAt(2, 0), await figure.screenAt(9, 0));
  const { X } = await dataOf(page);
  assert.ok(X.length > 4 && X.flat().every((value) => Math.abs(value) <= 5));
  await page.mouse.move(...(await figure.screenAt(0, 0)), { steps: 4 });
  await expectStatus(page, new RegExp(` ${X.length} points`));
  await press(page, 'Clear');
  await expectStatus(page, 'No points yet');
  assert.deepEqual((await dataOf(page)).X, []);
  await press(page, 'Undo');
  assert.deepEqual((await dataOf(page)).X, X);
  await press(page, 'Undo');
  assert.equal((await dataOf(page)).X.length, 1);
});

test('dragging an Iris point edits a copy, holds the axes still, and is one undo step', async () => {
  const { page, figure } = await editIris();
  await stroke(page, await figure.screenAt(7, 4.7), await figure.screenAt(7.5, 2));
  const { X, box } = await dataOf(page);
  assert.equal(X.length, 100);
  expectAt(X[50], [7.5, 2]);
  for (const [side, value] of irisBox.entries()) assert.ok(Math.abs(box[side] - value) < 1e-9);
  const moved = await runOf(page);
  await page.keyboard.press('Control+z');
  assert.equal((await dataOf(page)).name, 'iris');
  assert.notDeepEqual((await runOf(page)).weights, moved.weights);
  await page.keyboard.press('Control+Shift+z');
  assert.deepEqual((await runOf(page)).weights, moved.weights);
});

test('a click erases or relabels one point, and a stroke all that it passes', async () => {
  const { page, figure } = await editIris();
  await press(page, 'Relabel');
  await page.mouse.click(...(await figure.screenAt(7, 4.7)));
  assert.equal((await dataOf(page)).y[50], 'Iris-setosa');
  await press(page, 'Erase');
  await page.mouse.click(...(await figure.screenAt(5, 1.4)));
  assert.equal((await dataOf(page)).X.length, 99);
  await stroke(page, await figure.screenAt(4, 1.4), await figure.screenAt(6, 1.4));
  assert.deepEqual(
    (await dataOf(page)).X.filter(([, petal]) => petal === 1.4),
    [],
  );
});

test('points are added, moved and erased by keyboard alone', async () => {
  const { page } = await blankSheet();
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.locator('.regions.with-tool').focus();
  await keys('Shift+ArrowLeft', 'Enter', '2', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Space');
  assert.deepEqual(await dataOf(page).then(({ X, y }) => [X, y]), [
    [
      [-1, 0],
      [1, 0],
    ],
    ['A', 'B'],
  ]);
  await page.getByRole('button', { name: 'Move' }).press('Enter');
  await page.locator('.regions.with-tool').focus();
  await keys('Enter', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Enter', 'Shift+ArrowUp');
  assert.deepEqual((await dataOf(page)).X, [
    [-1, 0],
    [1, 2],
  ]);
  await keys('Shift+ArrowDown', 'Delete');
  assert.deepEqual((await dataOf(page)).X, [[-1, 0]]);
});

test('the table edits, relabels, adds and deletes points, and the axes follow a value beyond them', async () => {
  const page = await site.open();
  await openView(page, 'Points');
  await page.getByLabel('Sepal length [cm], row 1', { exact: true }).fill('20');
  await choose(page, 'Class, row 2', 'Versicolor');
  await press(page, 'Delete row 3');
  await press(page, 'Add a point');
  const { X, y } = await dataOf(page);
  assert.deepEqual([X[0], y[1], X[2], X.length], [[20, 1.4], 'Iris-versicolor', [4.6, 1.5], 100]);
  const figure = await readFigure(page, [4.3 - 1.884, 20 + 1.884, 1 - 0.492, 5.1 + 0.492]);
  assert.ok(figure.colourAt(20, 1.4)[1] < 80);
});

test('choosing other data can be undone, so drawn points are never lost', async () => {
  const { page, figure } = await blankSheet();
  await page.mouse.click(...(await figure.screenAt(1, 1)));
  await chooseData(page, 'Adaline: η 0.1, too large');
  await press(page, 'Undo');
  assert.equal((await dataOf(page)).X.length, 1);
});

test('a point added during play is learned from the current weights, and the run replays exactly', async () => {
  const { page, figure } = await editIris();
  await page.getByRole('spinbutton', { name: 'Epochs' }).fill('100');
  const before = await runOf(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole('slider', { name: 'Timeline' }).fill('7');
  await press(page, 'Play');
  await page.mouse.click(...(await figure.screenAt(4, 2.4)));
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  await page.clock.resume();
  const [after, experiment] = [await runOf(page), await experimentOf(page)];
  assert.equal(experiment.data.joinsAt[100], 7);
  assert.deepEqual(after.history.weights.slice(0, 7), before.history.weights.slice(0, 7));
  assert.equal(after.history.updates[7], 1);
  const { train } = await import('perceptron-lab');
  assert.deepEqual(train(experiment.data, experiment.runs[0].settings).history.weights, after.history.weights);
});

const axesOf = (page) =>
  regionsOf(page).evaluate((canvas) => {
    const { drawing, clientWidth: width, clientHeight: height } = canvas.parentElement;
    const theme = { colours: [], fontSize: 13 };
    const ticks = drawing({ width, height, theme }).filter(({ align, text }) => align === 'center' && Number(text));
    return [Number(ticks[0].text), Number(ticks.at(-1).text)];
  });

test('the axes fit again when a typed outlier is corrected', async () => {
  const page = await site.open();
  await openView(page, 'Points');
  const before = await axesOf(page);
  const cell = (row) => page.getByLabel(`Sepal length [cm], row ${row}`, { exact: true });
  await cell(1).fill('51');
  await cell(2).fill('5');
  assert.ok((await axesOf(page))[1] >= 50);
  await cell(1).fill('5.1');
  assert.deepEqual(await axesOf(page), before);
});

test('the axes fit again when an outlier is erased with the tool', async () => {
  const page = await site.open();
  await openView(page, 'Points');
  await page.getByLabel('Sepal length [cm], row 1', { exact: true }).fill('51');
  await press(page, 'Edit points');
  await press(page, 'Erase');
  const figure = await readFigure(page, [4.3 - 5.604, 51 + 5.604, 1 - 0.492, 5.1 + 0.492]);
  await page.mouse.click(...(await figure.screenAt(51, 1.4)));
  assert.equal((await dataOf(page)).X.length, 99);
  assert.equal((await axesOf(page))[1], 7);
  await press(page, 'Undo');
  assert.deepEqual((await dataOf(page)).X[0], [51, 1.4]);
});

for (const width of [360, 700]) {
  test(`at ${width} px the figure holds still under a drag while the status grows, and each move fires change`, async () => {
    const page = await site.open('index.html', { viewport: { width, height: 1000 } });
    await press(page, 'Edit points');
    await page.getByRole('button', { name: 'Spray' }).waitFor();
    const figure = await readFigure(page, irisBox);
    await labOf(page).evaluate((lab) => {
      lab.addEventListener('change', () => (window.heard = lab.experiment.data.X[50]));
    });
    const before = await regionsOf(page).boundingBox();
    const to = await figure.screenAt(5, 1.45);
    await page.mouse.move(...(await figure.screenAt(7, 4.7)));
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 4 });
    await expectStatus(page, /never settle/);
    assert.deepEqual(await regionsOf(page).boundingBox(), before);
    expectAt(await page.evaluate(() => window.heard), [5, 1.45]);
    await page.mouse.up();
    const status = labOf(page).locator('[part=status]');
    assert.ok(await status.evaluate((row) => row.scrollHeight <= row.clientHeight), 'the status is whole');
    assert.deepEqual(await regionsOf(page).boundingBox(), before);
  });
}

test('Escape puts a picked-up point back, and lets go of it', async () => {
  const { page, figure } = await blankSheet();
  await page.mouse.click(...(await figure.screenAt(0, 0)));
  const { X } = await dataOf(page);
  await press(page, 'Move');
  for (const key of ['Enter', 'Shift+ArrowUp']) await page.locator('.regions.with-tool').press(key);
  assert.notDeepEqual((await dataOf(page)).X, X);
  for (const key of ['Escape', 'Shift+ArrowUp']) await page.keyboard.press(key);
  assert.deepEqual((await dataOf(page)).X, X);
  await press(page, 'Undo');
  assert.deepEqual((await dataOf(page)).X, []);
});

for (const width of [320, 360, 900, 1024]) {
  test(`at ${width} px the figure never moves while XOR is drawn, though a notice goes and the status grows`, async () => {
    const { page, figure } = await blankSheet({ viewport: { width, height: 1200 } });
    await page.getByRole('spinbutton', { name: 'Epochs' }).fill('x');
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name: 'Dismiss' }).waitFor();
    const before = await regionsOf(page).boundingBox();
    for (const [x, y, label] of [
      [-2, -2, 0],
      [2, 2, 0],
      [-2, 2, 1],
      [2, -2, 1],
    ]) {
      await labOf(page).locator('.tool-group button').nth(label).click();
      await page.mouse.move(...(await figure.screenAt(x, y)));
      await page.mouse.down();
      assert.deepEqual(await regionsOf(page).boundingBox(), before);
      await page.mouse.up();
    }
    await page.getByRole('button', { name: 'Add the feature x₁x₂' }).waitFor();
    assert.deepEqual(await regionsOf(page).boundingBox(), before);
    const status = labOf(page).locator('[part=status]');
    assert.ok(await status.evaluate((row) => row.scrollHeight <= row.clientHeight), 'the status is whole');
  });
}
