import assert from 'node:assert/strict';
import { test } from 'node:test';
import { root } from '../../../tools/shell.mjs';
import { serveFolder } from '../../../tools/tasks/serve.mjs';
import { expectAccessible, expectText, experimentOf, press, runOf, useBrowser } from '../../support/browser.mjs';
import { asFile, check, feedbackOf, linkTo, saved, taskOf } from '../../support/exercises/pages.mjs';
import { assignment, readJson } from '../../support/exercises/support.mjs';
import { drawPoint, expectValue, follow, secondTab, startDrawing } from '../../support/storage/pages.mjs';

const site = useBrowser();
const iris = { ...assignment('iris-updates'), stepwise: false };
const titleOf = (page) => page.getByLabel('Title', { exact: true });
const thoughtOf = (page) => taskOf(page, 4).getByRole('textbox');
const numberOf = (page) => taskOf(page, 1).getByRole('textbox');

async function rename(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Tab');
}

/** For `addInitScript`: a tab that the browser has frozen hears nothing of the others. */
const deafen = () => addEventListener('storage', (event) => event.stopImmediatePropagation(), true);

for (const hears of [true, false])
  test(`a second tab that ${hears ? 'hears' : 'hears nothing'} of the first keeps its answers`, async () => {
    const first = await site.open(await linkTo(iris));
    const second = await secondTab(first, first.url(), hears ? undefined : deafen);
    await numberOf(second).waitFor();
    await numberOf(first).fill('50');
    await check(first, 1);
    await first.close();
    await second.waitForFunction(() => Object.values(localStorage).join().includes('"checked":[true'));
    await press(second, 'Step back');
    await thoughtOf(second).fill('Mine');
    await expectText(feedbackOf(second, 1), /Right/);
    await second.reload();
    await expectText(feedbackOf(second, 1), /Right/);
    await expectValue(thoughtOf(second), 'Mine');
  });

test("opening last week's file in a second tab leaves the draft in the first", async () => {
  const first = await site.open('teacher.html');
  const second = await secondTab(first);
  await titleOf(second).waitFor();
  await titleOf(first).fill('This week');
  await second.locator('input[aria-label="Open a file"]').setInputFiles(asFile('a.json', assignment('xor')));
  await expectValue(titleOf(second), 'XOR and new features');
  for (const page of [first, second]) await page.reload();
  await expectValue(titleOf(first), 'This week');
  await expectValue(titleOf(second), 'XOR and new features');
  await first.close();
  await second.getByRole('combobox', { name: 'Earlier drafts' }).selectOption({ index: 1 });
  await expectValue(titleOf(second), 'This week');
  await press(second, 'Delete this draft');
  await expectValue(titleOf(second), '');
  assert.equal(await second.getByRole('combobox', { name: 'Earlier drafts' }).count(), 0);
  await press(second, 'Bring back the earlier draft');
  await press(second, 'Bring back the earlier draft');
  await expectValue(titleOf(second), 'This week');
});

test('a large draft pushes no other out', async () => {
  const page = await site.open('teacher.html');
  await titleOf(page).fill('Small');
  const X = Array.from({ length: 9000 }, (_, row) => [Math.sin(row), Math.cos(row)]);
  for (const title of ['One', 'Two', 'Three']) {
    const json = {
      title,
      experiment: { data: { X, y: X.map(([x]) => +(x > 0)) } },
      tasks: [{ kind: 'text', text: '?' }],
    };
    await page.locator('input[aria-label="Open a file"]').setInputFiles(asFile('a.json', json));
    await expectValue(titleOf(page), title);
  }
  await page.reload();
  await expectText(page.getByRole('combobox', { name: 'Earlier drafts' }), /Small/);
});

test("a drawing, and a link that was only opened, are there again after the header's links", async () => {
  const page = await site.open();
  await startDrawing(page);
  for (const at of [0.3, 0.6]) await drawPoint(page, at, 0.5);
  const drawing = await experimentOf(page);
  for (const away of ['Lessons', 'For teachers']) {
    await follow(page, away);
    await follow(page, 'Lab');
    assert.deepEqual(await experimentOf(page), drawing);
  }
  await page.goto(site.url + (await linkTo({ version: 1, data: { name: 'xor' } }, 'index.html?lang=en')));
  await runOf(page);
  await follow(page, 'Lessons');
  await follow(page, 'Lab');
  assert.equal((await experimentOf(page)).data.name, 'xor');
});

test('a reload at once after a drag finds the point where it was dropped', async () => {
  const page = await site.open();
  await startDrawing(page);
  let at = await drawPoint(page, 0.3, 0.5);
  for (let time = 1; time <= 3; time++) {
    await page.mouse.move(at.x, at.y);
    await page.mouse.down();
    at = { x: at.x + 25, y: at.y };
    await page.mouse.move(at.x, at.y, { steps: 3 * time });
    await page.evaluate(() =>
      addEventListener('pointerup', () => {
        sessionStorage.dropped = JSON.stringify(document.querySelector('perceptron-lab').experiment.data.X);
        location.reload();
        // As the page's own change of address may, by chance.
        history.replaceState(history.state, '', `${location.hash}-`);
      }),
    );
    await Promise.all([page.waitForEvent('load'), page.mouse.up()]);
    await startDrawing(page, false);
    const dropped = JSON.parse(await page.evaluate(() => sessionStorage.dropped));
    assert.deepEqual([dropped.length, (await experimentOf(page)).data.X], [1, dropped]);
  }
});

test('each name has its own work, and a slip in a name costs nothing', async () => {
  const page = await site.open(await linkTo(iris));
  await thoughtOf(page).fill('By A');
  await page.getByLabel('Standardize', { exact: true }).check();
  await page.getByLabel('Your name').fill('A');
  await page.reload();
  await expectText(page.locator('.aside'), /This is the work of A/);
  await expectValue(thoughtOf(page), 'By A');

  await rename(page, 'B');
  await expectValue(thoughtOf(page), '');
  assert.equal(await page.getByLabel('Standardize', { exact: true }).isChecked(), false);
  await press(page, 'Save a file');
  await expectText(page.getByRole('status'), /no answers under this name/);
  await expectAccessible(page);
  await thoughtOf(page).fill('By B');
  await rename(page, ' a');
  await expectValue(thoughtOf(page), 'By A');
  for (const slip of ['AB', '', 'AA']) await rename(page, slip);
  await page.reload();
  await press(page, 'Yes, copy those answers');
  await expectValue(thoughtOf(page), 'By A');

  await page.reload();
  await press(page, 'I am someone else');
  await expectValue(thoughtOf(page), '');
  await thoughtOf(page).fill('Afresh');
  await rename(page, 'B');
  await expectValue(thoughtOf(page), 'By B');
  await press(page, 'Yes, copy those answers');
  await expectValue(thoughtOf(page), 'Afresh');
  await page.reload();
  await press(page, 'I am someone else');
  await expectValue(thoughtOf(page), '');
});

test("in another site's frame the student is led to save, and carries on from the file or the code", async (t) => {
  const link = site.url + (await linkTo(iris));
  const platform = await serveFolder(`${root}/examples/blog`);
  t.after(() => platform.server.close());
  const page = await site.open(`${platform.url}index.html`);
  await page.setContent(`<iframe title="x" width="900" height="700" src="${link}"></iframe>`);
  const frame = page.frameLocator('iframe');
  await numberOf(frame).fill('50');
  await frame.getByLabel('Standardize', { exact: true }).check();
  await expectText(frame.getByRole('alert'), /Some browsers forget/);
  await press(frame, 'Go to saving');
  await frame.getByLabel('Your name').fill('A');
  const [download] = await Promise.all([page.waitForEvent('download'), press(frame, 'Save a file')]);
  const code = await frame.getByLabel('Hand-in code').inputValue();
  assert.equal(await frame.locator('.alarm .notice').count(), 0);

  const path = await download.path();
  for (const resume of [
    (later) => later.locator('input[aria-label="Open my file"]').setInputFiles(path),
    (later) => later.getByLabel('Or paste the code').fill(code),
  ]) {
    const later = await site.open(await linkTo(iris));
    assert.equal(await later.locator('.alarm .notice').count(), 0);
    await later.getByText('Carry on from').click();
    await resume(later);
    for (const n of [1, 3]) await expectText(feedbackOf(later, n), /Right/);
    assert.ok(await later.getByLabel('Standardize', { exact: true }).isChecked());
    await expectValue(later.getByLabel('Your name'), 'A');
  }
});

test('the answers that a hand-in replaces are offered back, and a wrong file replaces none', async () => {
  const page = await site.open(await linkTo(iris));
  await thoughtOf(page).fill('First');
  await page.getByLabel('Your name').fill('A');
  const old = await saved(page, 'Save a file');
  await thoughtOf(page).fill('Second');
  const open = (file) => page.locator('input[aria-label="Open my file"]').setInputFiles(file);
  await open(asFile('old.json', old.text));
  await expectText(page.getByRole('status'), /Your saved work is open/);
  await expectValue(thoughtOf(page), 'First');
  await page.reload();
  await press(page, 'Use those instead');
  await open(asFile('other.json', readJson('tests/stored/hand-in-1.json')));
  await expectText(page.getByRole('status'), /cannot be opened here. It is for another exercise/);
  await expectValue(thoughtOf(page), 'Second');
});

test("a student's answers follow their tasks into an edited exercise, and stay in the old one", async () => {
  const page = await site.open(await linkTo(iris));
  await numberOf(page).fill('50');
  await thoughtOf(page).fill('Mine');
  await page.goto(site.url + (await linkTo({ ...iris, title: 'Edited', tasks: [iris.tasks[3], iris.tasks[1]] })));
  await expectValue(taskOf(page, 1).getByRole('textbox'), 'Mine');
  await page.getByRole('radio').first().check();
  await page.goBack();
  await expectValue(numberOf(page), '50');
});

test("next week's exercise, typed over last week's, starts blank and leaves that work alone", async () => {
  const week = (n) => ({ id: 'same', title: `Week ${n}`, tasks: [{ kind: 'text', text: `Essay ${n}` }] });
  const page = await site.open(await linkTo(week(1)));
  await numberOf(page).fill('First');
  await page.goto(site.url + (await linkTo(week(2))));
  await expectValue(numberOf(page), '');
  await numberOf(page).fill('Second');
  await page.goBack();
  await expectValue(numberOf(page), 'First');
});

test("a tab that is playing takes up another's change, and does not undo it", async () => {
  const first = await site.open(await linkTo({ ...iris, experiment: { runs: [{ settings: { epochs: 500 } }] } }));
  const second = await secondTab(first);
  const epochsOf = (page) => page.getByRole('spinbutton', { name: 'Epochs' });
  await press(second, 'Play');
  await epochsOf(first).fill('7');
  await expectValue(epochsOf(second), '7');
  await second.reload();
  for (const page of [second, first]) await expectValue(epochsOf(page), '7');
});

test('a removal is undone in its own draft, for good, and a copy is another exercise', async () => {
  const page = await site.open(await linkTo(iris, 'teacher.html'));
  await titleOf(page).fill('Oldest');
  await press(page, 'Copy as a new exercise');
  await expectValue(titleOf(page), 'Oldest (copy)');
  await press(page, 'Hand out');
  assert.notEqual(JSON.parse((await saved(page, 'Save the exercise')).text).id, iris.id);
  await press(page, 'Write');
  await page.getByRole('combobox', { name: 'Earlier drafts' }).selectOption({ index: 1 });
  await page.getByRole('button', { name: 'Remove the task' }).first().click();
  await press(page, 'Bring back the earlier draft');
  const later = await secondTab(page, `${site.url}teacher.html`);
  await expectValue(titleOf(later), 'Oldest');
  assert.equal(await later.getByRole('button', { name: 'Remove the task' }).count(), 4);
});

test('homework and drafts that the first release stored still open', async () => {
  const localStorage = Object.entries(readJson('tests/stored/browser-storage-1.json')).map(([name, value]) => ({
    name,
    value: JSON.stringify(value),
  }));
  const storageState = { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] };
  const page = await site.open(await linkTo(readJson('tests/stored/exercise-1.json')), { storageState });
  for (let time = 0; time < 2; time++) {
    await expectText(feedbackOf(page, 1), /Right/);
    await expectValue(taskOf(page, 2).getByRole('textbox'), '0.5');
    await expectValue(page.getByLabel('Your name'), '学生 12-3');
    assert.ok(await page.getByLabel('Standardize', { exact: true }).isChecked());
    await page.reload();
  }
  await follow(page, 'For teachers');
  await page.reload();
  await expectValue(titleOf(page), 'Week 2');
  await press(page, 'Bring back the earlier draft');
  await expectValue(titleOf(page), 'Week 1');
});
