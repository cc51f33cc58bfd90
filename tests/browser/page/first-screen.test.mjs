import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lessonNames } from '../../../web/classroom/course/syllabus.ts';
import {
  chooseData,
  eventually,
  expectAccessible,
  expectText,
  experimentOf,
  galleryButton,
  labOf,
  openView,
  press,
  runOf,
  setExperiment,
  useBrowser,
} from '../../support/browser.mjs';
import { readFigure } from '../../support/figure.mjs';

const site = useBrowser();
const phone = { width: 375, height: 667 };
const part = (page, name) => labOf(page).locator(`[part=${name}]`);

async function open(viewport, query = '') {
  const page = await site.open(`index.html${query}`, { viewport });
  await runOf(page);
  await page.locator('nav a').first().waitFor();
  return page;
}

/** Whether all of an element is on the screen, with nothing over its top or its bottom. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 1, bottom - 1].every((y) =>
      element.contains(element.getRootNode().elementFromPoint(left + width / 2, y)),
    );
  });

for (const language of ['en', 'ja', 'ko']) {
  test(`on a phone in ${language}, the figure starts in the top third, with Play and lesson 1 in sight`, async () => {
    const page = await open(phone, `?lang=${language}`);
    assert.ok((await part(page, 'figure').boundingBox()).y < phone.height / 3);
    for (const selector of ['[part=caption]', '[part=figure]', '.primary', '[part=status]', '.begin'])
      assert.ok(await isInSight(page.locator(selector)), selector);
  });
}

test('on a phone, Steps shows the figure, the step buttons and the arithmetic together', async () => {
  const page = await open(phone);
  await setExperiment(page, { view: { position: { epoch: 0, sample: 1 } } });
  const panel = await openView(page, 'Steps');
  for (const point of ['Point 51', 'Point 1 ']) {
    await press(page, 'Step forward');
    await expectText(panel, point);
    for (const shown of [part(page, 'figure'), part(page, 'transport'), panel.locator('.formulas')])
      assert.ok(await isInSight(shown), `${shown}`);
  }
});

for (const [width, height] of [
  [1366, 768],
  [1920, 1080],
]) {
  test(`at ${width} × ${height} the lab fills the screen, with few controls that each have a word`, async () => {
    const page = await open({ width, height });
    const [lab, figure] = [await labOf(page).boundingBox(), await part(page, 'figure').boundingBox()];
    assert.ok(lab.width > 0.9 * width && lab.y + lab.height <= height, JSON.stringify(lab));
    assert.ok(figure.width > 0.5 * width && figure.height > 0.55 * height, JSON.stringify(figure));
    const controls = page.locator('a, button, input, select, summary').filter({ visible: true });
    assert.ok((await controls.count()) <= 24, `${await controls.count()} controls`);
    assert.equal(await page.getByRole('button').filter({ hasNotText: /\S/ }).count(), 0);
  });
}

test('the figure and Play stay where they are, whatever the status says', async () => {
  for (const [viewport, query] of [
    [phone],
    [{ width: 1366, height: 768 }],
    [{ width: 1024, height: 768 }, '?projector'],
  ]) {
    const page = await open(viewport, query);
    const boxes = () => Promise.all(['figure', 'transport'].map((name) => part(page, name).boundingBox()));
    const before = await boxes();
    await press(page, 'Back to the start');
    for (const update of [1, 2]) {
      await press(page, 'Step forward');
      await expectText(part(page, 'status'), `Update ${update} `);
      assert.deepEqual(await boxes(), before, `${viewport.width} px`);
    }
  }
});

test('the boundary is in full ink, over pale fills', async () => {
  const page = await site.open();
  const { weights, bias } = await runOf(page);
  const figure = await readFigure(page, [3.3, 8, 0, 6.1]);
  const onLine = -(weights[0] * 7 + bias) / weights[1];
  assert.ok(Math.max(...figure.colourAt(7, onLine)) < 70, `${figure.colourAt(7, onLine)}`);
  for (const offset of [-0.3, 0.3]) assert.ok(Math.min(...figure.colourAt(7, onLine + offset)) > 220);
});

test('the caption follows the data, the terms are explained, and a link leads to the first lesson', async () => {
  const page = await site.open();
  await expectText(part(page, 'caption'), 'Each dot is a flower');
  await expectText(part(page, 'status'), /An epoch is one pass.*epoch 6 needed none/);
  await chooseData(page, 'Palmer penguins');
  await expectText(part(page, 'caption'), 'Each dot is a penguin');
  await chooseData(page, 'XOR');
  await expectText(part(page, 'caption'), 'Each dot is a sample');
  assert.doesNotMatch(await part(page, 'status').innerText(), /needed none/);
  await page.getByRole('link', { name: 'Start lesson 1' }).click();
  await eventually(() => assert.ok(page.url().endsWith(`lessons.html#${lessonNames[0]}`)));
});

test('the gallery draws each set from its points, and is accessible', async () => {
  const page = await open(phone);
  await galleryButton(page).click();
  const dots = (name) =>
    page
      .getByRole('dialog')
      .getByRole('button', { name, exact: true })
      .locator('path')
      .evaluateAll((paths) => paths.map((path) => path.getAttribute('d').split('M').length - 1));
  await page.getByRole('dialog').waitFor();
  assert.deepEqual(await Promise.all(['Iris flowers', 'AND', 'OR'].map(dots)), [
    [50, 50],
    [3, 1],
    [1, 3],
  ]);
  await expectAccessible(page);
});

test('the gallery offers only what show and lock allow', async () => {
  const page = await site.openHost('<perceptron-lab></perceptron-lab>');
  for (const [show, lock, offered] of [
    ['data examples', '', [1, 1]],
    ['data', '', [1, 0]],
    ['data examples', 'eta', [1, 0]],
    ['examples', '', [0, 1]],
  ]) {
    await labOf(page).evaluate(
      (lab, attributes) => {
        for (const [name, value] of Object.entries(attributes)) lab.setAttribute(name, value);
      },
      { show, lock },
    );
    await galleryButton(page).click();
    await page.getByRole('dialog').waitFor();
    const counts = ['Moons', 'All three Iris species'].map((name) => page.getByRole('button', { name }).count());
    assert.deepEqual(await Promise.all(counts), offered, `${show}; ${lock}`);
    await press(page, 'Close');
  }
  await labOf(page).evaluate((lab) => lab.setAttribute('lock', 'eta'));
  assert.ok(await galleryButton(page).isDisabled());
  assert.equal((await experimentOf(page)).data.name, 'iris');
});
