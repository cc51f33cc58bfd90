import assert from 'node:assert/strict';
import { test } from 'node:test';
import { iris } from 'perceptron-lab';
import {
  eventually,
  expectAccessible,
  expectText,
  labOf,
  openView,
  runOf,
  setExperiment,
  useBrowser,
} from '../../support/browser.mjs';
import { readFigure } from '../../support/figure.mjs';
import { figureOf, irisBox, netInput, phone, placeIn } from '../../support/page/pointing.mjs';
import { numbersOf } from '../../support/page/screen.mjs';

const site = useBrowser();
const readoutOf = (page) => page.locator('.readout');

const zsIn = async (locator) => (await locator.textContent()).match(/z = \S+?(?=\s|$)/g).map((z) => numbersOf(z)[0]);
const valuesIn = async (page) => (await page.locator('.readout .about dd').allTextContents()).flatMap(numbersOf);
const assertNear = (shown, z) => assert.ok(Math.abs(shown - z) <= 6e-4 * Math.abs(z), `${shown} is not ${z}`);

test('a pointer gets the z and the class of a place, and the row of a point', async () => {
  const page = await site.open();
  const run = await runOf(page);
  const figure = await readFigure(page, irisBox);
  const exported = () =>
    figureOf(page).evaluate(({ drawing }) =>
      JSON.stringify(drawing({ width: 600, height: 400, theme: { fontSize: 13, colours: [] }, exported: true })),
    );
  const picture = await exported();
  await page.mouse.move(...(await figure.screenAt(4, 5)));
  await expectText(readoutOf(page), /Predicted:\s+Versicolor/);
  const values = await valuesIn(page);
  assert.ok(Math.hypot(values[0] - 4, values[1] - 5) < 0.04, `${values}`);
  assertNear((await zsIn(readoutOf(page)))[0], netInput(run, values));

  await page.mouse.move(...(await figure.screenAt(7, 4.7)));
  await expectText(readoutOf(page), /Row 51 is\s+Versicolor/);
  assert.deepEqual(await valuesIn(page), iris().X[50]);
  assert.equal(await exported(), picture);

  await labOf(page).evaluate(({ lab }) => lab.setView({ threshold: 3 }));
  await expectText(readoutOf(page), /Predicted:\s+Setosa\s+z = 1\.619 < 3.*Misclassified/s);
  await page.keyboard.press('Escape');
  await readoutOf(page).waitFor({ state: 'detached' });
});

test('keys hop from point to point, and a burst of them is announced once', async () => {
  const page = await site.open();
  const data = { groups: [[0], [1], [2]], columns: [0, 1, 2, 3], plotted: [2, 3] };
  await setExperiment(page, { data });
  await runOf(page);
  await figureOf(page).press('Enter');
  const rowShown = async () => numbersOf(await page.locator('.readout .row-name').textContent())[0];
  const first = await rowShown();
  const said = figureOf(page).locator('[aria-live]');
  await expectText(said, `Row ${first} is`);
  const announcements = await figureOf(page).evaluate(async (figure) => {
    const region = figure.querySelector('[aria-live]');
    const heard = new Promise((resolve) =>
      new MutationObserver(resolve).observe(region, { subtree: true, characterData: true }),
    );
    for (const shiftKey of [false, false, false, true])
      figure.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', shiftKey }));
    return (await heard).length;
  });
  assert.equal(announcements, 1);
  assert.match(await said.textContent(), new RegExp(`^Row ${first + 2} is`));

  const models = await labOf(page).evaluate(({ lab }) =>
    [0, 1, 2].map((neuron) => lab.outcomes[0].modelAfter(10, neuron)),
  );
  const row = iris({ species: [0, 1, 2], columns: [0, 1, 2, 3] }).X[first + 1];
  assert.deepEqual(await valuesIn(page), row);
  const expected = models.map((model) => netInput(model, row)).sort((a, b) => b - a);
  const shown = (await page.locator('.readout .answer dd').allTextContents()).flatMap(numbersOf);
  for (const [rank, z] of expected.entries()) assertNear(shown[rank], z);
  await page.keyboard.press('ArrowUp');
  await expectText(readoutOf(page), /A slice at Sepal length = 5\.84/);
  await expectAccessible(page);
});

test('on standardized axes, a place is given in the units shown', async () => {
  const page = await site.open();
  await setExperiment(page, { runs: [{ settings: { standardize: true } }], view: { standardizedAxes: true } });
  await runOf(page);
  const model = await labOf(page).evaluate(({ lab }) => lab.outcomes[0].modelAfter(10));
  await figureOf(page).press('Shift+ArrowUp');
  await expectText(readoutOf(page), /Petal length \[standardized\]/);
  assertNear((await zsIn(readoutOf(page)))[0], netInput(model, await valuesIn(page)));
});

test('the first tap is answered when the code arrives, and no answer covers its place or leaves the screen', async () => {
  const page = await site.openHost('<perceptron-lab show="probe"></perceptron-lab>', {
    ...phone,
    viewport: { width: 320, height: 568 },
  });
  await runOf(page);
  let deliver;
  const held = new Promise((resolve) => {
    deliver = resolve;
  });
  await page.route('**/parts/**', (route) => held.then(() => route.continue()));
  for (const [across, down] of [
    [0.55, 0.5],
    [0.2, 0.15],
    [0.92, 0.15],
    [0.92, 0.78],
    [0.55, 0.35],
    [0.2, 0.78],
  ]) {
    const tapped = await placeIn(figureOf(page), across, down);
    await page.touchscreen.tap(...tapped);
    deliver();
    const [x, y] = await eventually(async () => {
      const asked = await placeIn(page.locator('.asked'));
      assert.ok(Math.hypot(asked[0] - tapped[0], asked[1] - tapped[1]) < 16);
      return asked;
    });
    const box = await readoutOf(page).boundingBox();
    assert.ok(x < box.x || x > box.x + box.width || y < box.y || y > box.y + box.height);
    assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= 320 && box.y + box.height <= 568);
  }
});

test('a show list without probe gives no z away', async () => {
  const page = await site.openHost('<perceptron-lab show="status transport judge"></perceptron-lab>');
  await runOf(page);
  await page.mouse.move(...(await placeIn(figureOf(page), 0.3, 0.2)));
  await page.locator('.handle').first().waitFor();
  await page.getByText('Confusion matrix').or(page.getByText('Accuracy')).first().waitFor();
  await figureOf(page).press('Enter');
  const givers = page.locator('.readout, .new-sample');
  assert.equal(await givers.count(), 0);
  await labOf(page).evaluate((lab) => lab.setAttribute('show', 'status transport judge probe'));
  await eventually(async () => assert.equal(await givers.count(), 2));
});

test('a typed sample is classified and marked, whatever its width, or refused with the reason', async () => {
  const page = await site.open();
  const run = await runOf(page);
  const panel = await openView(page, 'Judge');
  await panel.getByText('Classify a new sample').click();
  const result = panel.locator('.new-sample [aria-live]');
  await panel.getByLabel('Sepal length [cm]').fill('7');
  for (const [text, refusal] of [
    ['', /needs a number\./],
    ['long', /long.* is not one/],
    ['1,250', /either 1\.25 or 1250/],
    ['1e200', /must be between/],
    ['1,5', /Predicted:\s+Setosa/],
  ]) {
    await panel.getByLabel('Petal length [cm]').fill(text);
    await expectText(result, refusal);
  }
  assertNear((await zsIn(result))[0], netInput(run, [7, 1.5]));
  const figure = await readFigure(page, irisBox);
  assert.deepEqual([figure.tintAt(7, 1.5) === 'red', figure.tintAt(7.5, 0.8)], [false, 'red']);
  await expectAccessible(page);

  for (const width of [1, 256]) {
    const X = Array.from({ length: 8 }, (_, i) => Array.from({ length: width }, (_, j) => Math.sin(i * (j + 1.5))));
    await setExperiment(page, { data: { X, y: X.map(([x]) => (x > 0 ? 'A' : 'B')) }, view: { panel: 'judge' } });
    const model = await runOf(page);
    await panel.locator('.new-sample').getByRole('textbox').fill(X[1].join('\t'));
    await eventually(async () => assertNear((await zsIn(result))[0], netInput(model, X[1])));
  }
  await panel.locator('textarea').fill('1, 2, 3');
  await expectText(result, 'It takes 256 numbers, and this row has 3.');
});

test('a presenter’s arrow keys still step after a click on the figure', async () => {
  const page = await site.open('index.html?projector');
  await runOf(page);
  await page.mouse.click(...(await placeIn(figureOf(page), 0.3, 0.2)));
  await readoutOf(page).waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.waitForFunction(() => document.querySelector('perceptron-lab').experiment.view.position);
});
