import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pack } from '../../../web/sharing/fragment.ts';
import { eventually, expectText, press, useBrowser } from '../../support/browser.mjs';
import { answers } from '../../support/course/answers.mjs';
import { check, figuresOf, savedWork, solve, taskOf } from '../../support/course/student.mjs';

const site = useBrowser();
const phone = { viewport: { width: 375, height: 667 } };
const demonstration = (page) => page.locator('.demonstration perceptron-lab');
const again = (page) => page.getByRole('button', { name: 'Show it again' });
const biasIn = (lab) => lab.evaluate(({ experiment }) => experiment.runs[0].settings.init.bias);

async function expectInSight(locator) {
  const { y, height } = await locator.boundingBox();
  assert.ok(y >= 0 && y + height <= phone.viewport.height, `${locator} is from ${y} to ${y + height}`);
}

/** Runs the page's clock on until the demonstration ends, and returns the values that `read` has had. */
async function watch(page, read) {
  const seen = new Set();
  await eventually(async () => {
    await page.clock.fastForward(400);
    const ended = await again(page).isVisible();
    seen.add(await read(demonstration(page)));
    assert.ok(ended);
  });
  return [...seen];
}

async function openWithClock(path, options) {
  const page = await site.open('about:blank', options);
  await page.clock.install();
  await page.goto(site.url + path);
  return page;
}

for (const reducedMotion of ['no-preference', 'reduce'])
  test(`a prediction is shown happening in sight, and no work changes (reduced motion: ${reducedMotion})`, async () => {
    const page = await openWithClock('lessons.html#line', { ...phone, reducedMotion });
    await taskOf(page, 0).getByRole('radio').first().check();
    assert.equal(await demonstration(page).count(), 0);
    await check(taskOf(page, 0), 'wrong');
    await eventually(() => expectInSight(demonstration(page).locator('[part=figure]')));
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
    const work = await savedWork(page, 'line');
    await watch(page, biasIn);

    await again(page).click();
    const biases = await watch(page, biasIn);
    assert.deepEqual([biases[0], biases.at(-1)], [-1, 1]);
    assert.equal(biases.length > 2, reducedMotion !== 'reduce');
    assert.deepEqual(await savedWork(page, 'line'), work);
    assert.deepEqual(work.attempt.experiments, [null, null, null, null]);
    assert.equal(await biasIn(figuresOf(page).first()), -1);
    assert.equal(await taskOf(page, 0).getAttribute('data-verdict'), 'wrong');
  });

test('a demonstration steps through the run, can be skipped, and waits at its end after a reload', async () => {
  const page = await openWithClock('lessons.html#iris');
  const place = (lab) => lab.evaluate(({ experiment: { view } }) => `${view.position?.epoch}:${view.position?.sample}`);
  const expectEnd = () => eventually(async () => assert.equal(await place(demonstration(page)), '1:0'));
  await solve(taskOf(page, 0), answers.iris[0]);
  await press(page, 'Skip');
  await expectEnd();
  await again(page).click();
  assert.deepEqual((await watch(page, place)).slice(-4), ['0:0', '0:1', '0:51', '1:0']);
  await page.reload();
  await again(page).scrollIntoViewIfNeeded();
  await expectEnd();
});

test('a demonstration plays a run, but not where the student gets no verdicts, and a faulty one is refused', async () => {
  const open = async (scene, rest) => {
    const task = {
      kind: 'number',
      text: 'How many?',
      answer: 1,
      demonstration: { scenes: [{ text: 'So.', ...scene }] },
    };
    const page = await site.open(`exercise.html#${await pack({ title: 'Shown', tasks: [task], ...rest })}`);
    return page;
  };
  const page = await open({ action: 'play' });
  await solve(taskOf(page, 0), { type: [1] });
  await eventually(async () => assert.ok(await demonstration(page).evaluate(({ lab }) => lab.timeline.playing)));
  await press(page, 'Skip');
  await expectText(demonstration(page).locator('[part=status]'), /Converged in epoch 6/);

  const unmarked = await open({ action: 'play' }, { selfCheck: false });
  await taskOf(unmarked, 0).getByRole('textbox').fill('1');
  await press(unmarked, 'Save answer');
  await expectText(unmarked.locator('.feedback'), /Saved/);
  assert.equal(await demonstration(unmarked).count(), 0);

  const faulty = await open({ action: 'glide', with: { settings: { epochs: 20 } } });
  await expectText(faulty.getByRole('alert'), /Task 1: .*epochs/);
});
