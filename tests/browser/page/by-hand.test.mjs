import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  eventually,
  expectAccessible,
  expectStatus,
  experimentOf,
  labOf,
  openView,
  press,
  runOf,
  setExperiment,
  useBrowser,
} from '../../support/browser.mjs';
import { readFigure } from '../../support/figure.mjs';
import { figureOf, irisBox, netInput, phone, placeIn } from '../../support/page/pointing.mjs';
import { numbersOf } from '../../support/page/screen.mjs';

const site = useBrowser();
const startOf = async (page) => (await experimentOf(page)).runs[0].settings.init;
const undoSteps = (page) => labOf(page).evaluate(({ lab }) => lab.undoSteps);
const handle = (page, grip) => page.locator(`.handle[data-grip="${grip}"]`);
const heightAt = ({ weights, bias }, x) => -(weights[0] * x + bias) / weights[1];
const slopeOf = (model) => heightAt(model, 1) - heightAt(model, 0);

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
}

test('the line is moved by its middle and turned by an end, a step each, and can be given back', async () => {
  const page = await site.open();
  const run = await runOf(page);
  const figure = await readFigure(page, irisBox);
  const frame = await figureOf(page).boundingBox();
  await page.mouse.click(...(await figure.screenAt(5, heightAt(run, 5))));
  await handle(page, 0).waitFor();
  assert.equal(await undoSteps(page), 0);

  await drag(page, await figure.screenAt(5, heightAt(run, 5)), await figure.screenAt(5, 4));
  await page.mouse.up();
  await expectStatus(page, /^This is your line\. Play learns from it\. \d+ of 100 flowers are misclassified/);
  const moved = await startOf(page);
  assert.ok(Math.abs(slopeOf(moved) - slopeOf(run)) < 1e-6 && Math.abs(heightAt(moved, 5) - 4) < 0.03);

  const pivot = await placeIn(handle(page, 0));
  await drag(page, await placeIn(handle(page, 1)), await figure.screenAt(7, 1));
  assert.ok(Math.abs(heightAt(await startOf(page), 7) - 1) < 0.04);
  assert.deepEqual(await placeIn(handle(page, 0)), pivot);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  assert.deepEqual([await startOf(page), await undoSteps(page)], [moved, 1]);
  assert.deepEqual(await figureOf(page).boundingBox(), frame);

  await page.keyboard.press('Tab');
  await handle(page, 'middle').press('ArrowDown');
  assert.ok(heightAt(await startOf(page), 5) < heightAt(moved, 5) - 0.03);
  await page.keyboard.press('Shift+ArrowLeft');
  assert.ok(slopeOf(await startOf(page)) > slopeOf(moved) + 0.01);
  await expectAccessible(page);
  await press(page, 'Discard my line');
  await expectStatus(page, 'Converged in epoch 6, after 10 updates.');
});

test('the line keeps its sides on swapped axes, and without a bias turns about the origin', async () => {
  const page = await site.open();
  await setExperiment(page, { data: { plotted: [1, 0] }, view: { panel: 'weights' } });
  await handle(page, 'middle').press('ArrowRight');
  await expectStatus(page, /This is your line.* All 100 flowers/);

  await setExperiment(page, { runs: [{ settings: { useBias: false } }], view: { panel: 'weights' } });
  await runOf(page);
  const figure = await readFigure(page, irisBox);
  await drag(page, await placeIn(handle(page, 'middle')), await figure.screenAt(5, 4));
  const turned = await startOf(page);
  assert.ok(turned.bias === 0 && Math.abs(heightAt(turned, 5) - 4) < 0.05 && netInput(turned, [4, 6]) > 0);
});

test('the line follows the hand on axes that Play has widened, and a press on it pauses Play', async () => {
  const page = await site.open('index.html', { reducedMotion: 'reduce' });
  await runOf(page);
  await figureOf(page).hover();
  await handle(page, 'middle').waitFor();
  await labOf(page).evaluate((lab) => {
    lab.seek({ epoch: 0 });
    lab.step();
  });
  await expectStatus(page, /Update 1 of/);
  // With no more frames, Play cannot move the line from under the pointer.
  await labOf(page).evaluate(async (lab) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    window.requestAnimationFrame = () => 0;
    lab.play();
  });
  assert.equal(await labOf(page).evaluate(({ lab }) => lab.timeline.playing), true);
  const target = await placeIn(figureOf(page), 0.3, 0.3);
  await page.mouse.move(...target);
  const values = (await page.locator('.readout dd').allTextContents()).flatMap(numbersOf);
  assert.ok(values[0] < irisBox[0], `${values} is on the usual axes`);
  await page.mouse.move(...(await placeIn(handle(page, 'middle'))));
  await page.mouse.down();
  assert.equal(await labOf(page).evaluate(({ lab }) => lab.timeline.playing), false);
  await page.mouse.move(...target);
  const line = await startOf(page);
  assert.ok(Math.abs(netInput(line, values)) / Math.hypot(...line.weights) < 0.1);
});

test('a finger drags a handle, and scrolls the page from anywhere else on the line', async () => {
  const page = await site.open('index.html', phone);
  const run = await runOf(page);
  const session = await page.context().newCDPSession(page);
  const swipeUp = async ([x, y]) => {
    const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x, y }]);
    for (const up of [20, 40, 60]) await touch('touchMove', [{ x, y: y - up }]);
    await touch('touchEnd', []);
  };
  await swipeUp(await placeIn(handle(page, 'middle')));
  await expectStatus(page, 'This is your line');
  const moved = await startOf(page);
  assert.ok(heightAt(moved, 5) > heightAt(run, 5) + 1);
  assert.equal(await page.evaluate(() => scrollY), 0);
  const [[x0, y0], [x1, y1]] = [await placeIn(handle(page, 0)), await placeIn(handle(page, 'middle'))];
  await swipeUp([(x0 + x1) / 2, (y0 + y1) / 2]);
  await page.waitForFunction(() => scrollY > 0);
  assert.deepEqual(await startOf(page), moved);
});

test('a locked line, or one that would lead nowhere, stays where it is', async () => {
  const page = await site.openHost('<perceptron-lab show="figure"></perceptron-lab>');
  const run = await runOf(page);
  assert.equal(await figureOf(page).getAttribute('role'), 'img');
  await labOf(page).evaluate((lab) => {
    lab.removeAttribute('show');
    lab.setAttribute('lock', 'init');
  });
  await figureOf(page).hover();
  await page.locator('.readout').waitFor();
  const figure = await readFigure(page, irisBox);
  await drag(page, await figure.screenAt(5, heightAt(run, 5)), await figure.screenAt(5, 4));
  assert.deepEqual([await page.locator('.handle').count(), await undoSteps(page)], [0, 0]);
});

test('a slider keeps its place and its range through a drag, which is one undo step', async () => {
  const page = await site.open('index.html', { viewport: { width: 320, height: 900 } });
  const run = await runOf(page);
  await openView(page, 'Weights');
  const slider = page.getByRole('slider', { name: 'Slider for w₁' });
  await slider.scrollIntoViewIfNeeded();
  const box = await slider.boundingBox();
  const slideTo = async (share) => {
    await page.mouse.move(box.x + share * box.width, box.y + box.height / 2);
    return (await startOf(page)).weights[0];
  };
  await drag(page, await placeIn(slider, 0.6), await placeIn(slider, 0.7));
  const seen = [await slideTo(0.8), await slideTo(1), await slideTo(0), await slideTo(0.8)];
  assert.deepEqual(seen.slice(1), [2, -2, seen[0]]);
  assert.deepEqual(await slider.boundingBox(), box);
  await page.mouse.up();
  assert.deepEqual([(await startOf(page)).weights[1], await undoSteps(page)], [run.weights[1], 1]);

  await page.getByRole('textbox', { name: 'b', exact: true }).fill('-400');
  await page.getByText('Bring the line here').click();
  await eventually(async () => assert.equal(await page.locator('.handle').count(), 3));
});
