import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  choose,
  expectAccessible,
  expectStatus,
  expectText,
  labOf,
  openView,
  press,
  runOf,
  setExperiment,
  useBrowser,
} from '../../support/browser.mjs';
import { points } from '../../support/problems.mjs';

const site = useBrowser();

async function openWhy(settings = {}, rest = {}, options = {}) {
  const page = await site.open('index.html', options);
  await runOf(page);
  await show(page, settings, rest);
  return [page, labOf(page).locator('[part=panel]')];
}

const show = (page, settings, rest) => setExperiment(page, { ...rest, runs: [{ settings }], view: { panel: 'why' } });

/** The dashed lines and the diamonds that the main figure draws. */
const overlayOf = (page) =>
  labOf(page)
    .locator('[part=figure]')
    .evaluate((figure) => {
      const [{ rect, shapes }] = figure.drawing({ width: 600, height: 400, theme: { fontSize: 13, colours: [] } });
      const heights = ({ lines }) =>
        lines[0].filter((_, k) => k % 2).map((y) => (rect.bottom - y) / (rect.bottom - rect.top));
      return {
        kerbs: shapes.filter((shape) => shape.dash).map(heights),
        diamonds: (shapes.find((shape) => shape.marker === 6)?.at.length ?? 0) / 2,
      };
    });

test('the street on Iris, and the mistake bound once the start is zero', async () => {
  const page = await site.open();
  const panel = await openView(page, 'Why');
  await expectText(panel, /It is 1\.1 wide/);
  assert.doesNotMatch(await panel.textContent(), /389/);
  const { kerbs, diamonds } = await overlayOf(page);
  // The petal axis runs from 0 to 6.1.
  assert.deepEqual(
    kerbs.flat().map((share) => (6.1 * share).toFixed(3)),
    ['1.900', '1.900', '3.000', '3.000'],
  );
  assert.ok(diamonds >= 2);
  await press(page, 'Start from zero');
  await expectText(panel, /Updates made/);
  assert.deepEqual(await panel.locator('dd').allTextContents(), ['10', '389.7', '8.522', '0.4317']);
  await expectAccessible(page);
});

test('without a bias there is a bound but no street, and a far point slows learning', async () => {
  const settings = { textbook: 'classic', useBias: false };
  const [page, panel] = await openWhy(settings, { data: points('-1,-1,B / 1,0,A / -1,1.5,B') });
  await expectText(panel, /widest street does not apply.*Updates made2Mistake/s);
  assert.deepEqual(await overlayOf(page), { kerbs: [], diamonds: 0 });
  await show(page, settings, { data: points('-1,-1,B / 1,0,A / -1,10,B') });
  await expectText(panel, /Updates made6Mistake bound \(R\/γ\)²101R/);
});

test('XOR never settles, nor do versicolor and virginica, and the pocket is offered', async () => {
  const [page, panel] = await openWhy({}, { data: { name: 'xor' } }, { colorScheme: 'dark' });
  await expectText(panel, /No line can separate.*points 1, 2, 3, 4\./s);
  await expectStatus(page, /never settle/);
  assert.deepEqual(await overlayOf(page), { kerbs: [], diamonds: 4 });
  await expectAccessible(page);

  await show(page, {}, { data: { groups: [[1], [2]] } });
  await expectStatus(page, /never settle.*100 flowers/);
  const last = (await runOf(page)).history.errors.at(-1);
  await panel.getByRole('button', { name: 'Use the pocket, shuffled and standardized' }).click();
  await expectText(panel, /the pocket keeps the best/);
  assert.ok((await runOf(page)).history.errors.at(-1) < last);
});

test('out of epochs is not taken for impossible', async () => {
  const settings = { textbook: 'raschka-2015', eta: 0.5, epochs: 100 };
  const [page, panel] = await openWhy(settings, { data: points('10,0,A / 11,0,B') });
  await expectStatus(page, /after 100 epochs, but the classes can be separated/);
  await expectText(panel, /only run out of epochs/);
  await panel.getByRole('button', { name: 'Train for 1,000 epochs' }).click();
  await expectStatus(page, /Converged in epoch 123/);
});

test('a rule that may rest with points on its line is not said never to settle', async () => {
  const data = points('1,0,B / -1,0,B / 0,-1,A');
  const [page, panel] = await openWhy({ useBias: false, init: 'zeros', eta: 1, epochs: 1 }, { data });
  await expectText(panel, /may still stop/);
  await expectStatus(page, /^Epoch 1 still made 1 update/);
  await show(page, { useBias: false, init: 'zeros', eta: 1 }, { data });
  await expectStatus(page, /^Converged/);
});

test("Adaline's edge on Iris, and what standardizing does to it", async () => {
  const [page, panel] = await openWhy({ rule: 'adaline-gd', eta: 0.0001 });
  await expectText(panel, /η above 0\.02469.*0\.0001 is far below/s);
  await show(page, { rule: 'adaline-gd', eta: 0.1 });
  await expectText(panel, /0\.1 is above that edge/);
  await expectStatus(page, /Diverged/);
  assert.deepEqual(await panel.locator('tbody td').allTextContents(), ['6274', '9.66', '0.02469', '0.5518']);
  await expectAccessible(page);
  await panel.getByRole('button', { name: 'Standardize the data' }).click();
  await expectText(panel, /η above 0\.5518.*0\.1 is below/s);
  await choose(page, 'Rule', 'Adaline, stochastic');
  await expectText(panel, /Only batch descent has an exact edge/);
  assert.doesNotMatch(await panel.textContent(), /0\.5518/);
});

test('where an explanation does not apply, it says so and shows no number', async () => {
  const [page, panel] = await openWhy();
  for (const [rest, sentence] of [
    [{ data: points('0,0,A / 1,0,B / 0,1,C') }, /about two classes/],
    [{ data: { columns: [0, 1, 2] } }, /only a slice/],
    [{ data: { name: 'xor' }, features: ['x1*x2'] }, /With curved features/],
    [{ data: { name: 'points' } }, /once two classes have points/],
    [{ data: { X: [[1], [1 + 2 ** -52]], y: [0, 1] } }, /rounding hides/],
  ]) {
    await show(page, { epochs: 100 }, rest);
    await expectText(panel, sentence);
    assert.doesNotMatch(await panel.textContent(), /\d/);
    assert.deepEqual(await overlayOf(page), { kerbs: [], diamonds: 0 });
  }
  await show(page, { rule: 'adaline-gd' }, { data: points('1,0.1,A / 2,0.1,A / 6,0.1,B') });
  await expectText(panel, /Condition numbernonenone.*floor is level/s);
  await show(page, {}, { data: { ...points('0,0,A / 4,0,B / 3,0,B'), joinsAt: [0, 0, 2] } });
  await expectText(panel, /It is 3 wide.*added during play/s);
});

test('a long analysis survives a change of η', async () => {
  const [page, panel] = await openWhy({ epochs: 1 }, { data: { name: 'ring', size: 100_000 } });
  await page.getByRole('textbox', { name: 'Learning rate η' }).fill('0.2');
  await expectText(panel, /No line can separate/);
});

test('it speaks Japanese and Korean', async () => {
  for (const [locale, sentence] of [
    ['ja', /道幅は1\.1/],
    ['ko', /폭은 1\.1/],
  ]) {
    const [, panel] = await openWhy({}, {}, { locale });
    await expectText(panel, sentence);
  }
});
