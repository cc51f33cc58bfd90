import assert from 'node:assert/strict';
import { test } from 'node:test';
import { iris, train } from 'perceptron-lab';
import {
  choose,
  expectAccessible,
  expectStatus,
  expectText,
  experimentOf,
  labOf,
  openView,
  press,
  runOf,
  setExperiment,
  useBrowser,
} from '../../support/browser.mjs';
import { assertClose } from '../../support/numbers.mjs';

const site = useBrowser();
const mapOf = (page) => labOf(page).locator('[data-name=weight-space][aria-busy=false]');
const startOf = async (page) => (await experimentOf(page)).runs[0].settings.init;
const show = (page, settings, rest) =>
  setExperiment(page, { ...rest, runs: [{ settings }], view: { panel: 'weight-space' } });

async function openMap(settings, options) {
  const page = await site.open('index.html', options);
  await runOf(page);
  await setExperiment(page, { runs: [{ settings }] });
  return [page, await openView(page, 'Weight space')];
}

/** What the map draws, in its own pixels. */
const drawn = (page) =>
  mapOf(page).evaluate((figure) => {
    const theme = { fontSize: 13, accent: 'accent', ink: 'ink' };
    const [{ shapes }] = figure.drawing({
      width: figure.clientWidth,
      height: figure.clientHeight,
      theme,
      exported: true,
    });
    const pairs = (flat = []) => Array.from({ length: flat.length / 2 }, (_, k) => [flat[2 * k], flat[2 * k + 1]]);
    return {
      contour: pairs(shapes.find((shape) => shape.stroke === 'accent').lines[0]),
      solutions: pairs(shapes.find((shape) => shape.closed && shape.stroke === 'ink').lines[0]),
      path: pairs(shapes.find((shape) => shape.kind === 'path' && !shape.closed).lines[0]),
      star: pairs(shapes.find((shape) => shape.marker === 7)?.at)[0],
    };
  });

async function elongation(page) {
  const { contour, star } = await drawn(page);
  const radii = contour.map(([x, y]) => Math.hypot(x - star[0], y - star[1]));
  return Math.max(...radii) / Math.min(...radii);
}

test('standardizing turns the valley into a bowl', async () => {
  const [page, panel] = await openMap({ rule: 'adaline-gd' });
  await expectText(panel, /where it is 0\.01218\. The map is the slice at w₂ = 0\.386,/);
  assert.match(await mapOf(page).getAttribute('aria-label'), /Least loss: w₁ = −0\.1375, b = 0\.1475/);
  assert.ok((await elongation(page)) > 30);
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'Standardize' }).check();
  await expectText(panel, /w₂ = 0\.5563/);
  assertClose(await elongation(page), 1, 1e-6);
  await choose(page, 'Up', 'w₂');
  await expectText(panel, /slice at b = 0\.5,/);
  assertClose((await elongation(page)) ** 2, 9.66, 0.005); // the condition number
});

test("the perceptron's path follows the timeline, and ends among the solutions", async () => {
  const [page, panel] = await openMap({}, { colorScheme: 'dark' });
  await expectText(panel, /green region.*slice at b = −0\.2,/);
  const { path, solutions } = await drawn(page);
  assert.equal(new Set(path.map(String)).size, 1 + 10);
  const [x, y] = path.at(-1);
  for (const [k, [x0, y0]] of solutions.entries()) {
    const [x1, y1] = solutions[(k + 1) % solutions.length];
    assert.ok((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) <= 0);
  }
  assert.ok(solutions.length >= 3);
  await expectAccessible(page);
  await page.getByRole('slider', { name: 'Timeline' }).fill('1');
  await expectStatus(page, /Epoch 1 made 2 updates/);
  assert.deepEqual((await drawn(page)).path.slice(0, -1), path.slice(0, 3));
});

test('a click sets the start under the pointer, the keys move it, and the axes hold still', async () => {
  const [page] = await openMap({ rule: 'adaline-gd', init: 'zeros' });
  const { star } = await drawn(page);
  await mapOf(page).click({ position: { x: star[0], y: star[1] } });
  const clicked = await startOf(page);
  assertClose(clicked, { weights: [-0.1375, 0], bias: 0.1475 }, 0.004);
  const settings = (await experimentOf(page)).runs[0].settings;
  assertClose((await runOf(page)).weights, train(iris(), settings).weights);

  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowUp');
  const moved = await startOf(page);
  assert.ok(moved.weights[0] > clicked.weights[0] && moved.bias > clicked.bias);
  assert.deepEqual((await drawn(page)).star, star);
  await press(page, 'Undo');
  assert.deepEqual(await startOf(page), clicked);
});

test('a locked start cannot be set', async () => {
  const page = await site.openHost('<perceptron-lab lock="init" show="weight-space"></perceptron-lab>');
  await mapOf(page).click();
  assert.equal(await startOf(page), 'normal');
  assert.equal(await mapOf(page).getAttribute('role'), 'img');
});

test('runs that overflow, never move or go on for long are all drawn', async () => {
  const [page] = await openMap({});
  for (const settings of [
    { rule: 'adaline-gd', eta: 1, epochs: 500 },
    { rule: 'adaline-gd', epochs: 100_000 },
    { rule: 'adaline-sgd', epochs: 2 },
    { rule: 'pocket', order: 'random-mistake' },
    { init: 'zeros', epochs: 0 },
  ]) {
    await show(page, settings);
    await runOf(page);
    const { path, contour } = await drawn(page);
    assert.ok(contour.length > 2 && path.length > 1 && path.length < 2000, JSON.stringify(settings));
    assert.ok(path.flat().every((pixel) => Math.abs(pixel) < 3e6));
  }
});

test('it says what it cannot show', async () => {
  const [page, panel] = await openMap({});
  for (const [settings, rest, sentence] of [
    [{}, { data: { name: 'xor' } }, /No weights put every point on its own side/],
    [{ epochs: 0 }, { data: { name: 'and' } }, /No solution lies in this part/],
    [{ useBias: false }, {}, /These are all the weights/],
    [{}, { data: { groups: [[0], [1], [2]] } }, /tells two classes apart/],
    [{ useBias: false }, { data: { X: [[-1], [1]], y: [0, 1] } }, /needs two weights/],
    [{}, { data: { name: 'points' } }, /once a run has been trained/],
  ]) {
    await show(page, settings, rest);
    await expectText(panel, sentence);
  }
});
