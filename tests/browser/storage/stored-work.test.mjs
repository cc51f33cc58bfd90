import assert from 'node:assert/strict';
import { test } from 'node:test';
import { expectText, press, useBrowser } from '../../support/browser.mjs';
import { feedbackOf, linkTo, saved, taskOf } from '../../support/exercises/pages.mjs';
import { readJson } from '../../support/exercises/support.mjs';
import { expectValue } from '../../support/storage/pages.mjs';

// Version 2 of the browser's storage. One student has done the stored exercise, and a second name has just been typed.
// A teacher has an unfinished draft, and a copy of the exercise from which a task has been removed.

const site = useBrowser();
const stored = readJson('tests/stored/browser-storage-2.json');
const exercise = readJson('tests/stored/exercise-1.json');
const work = stored['perceptron-lab:work:["stored","学生12-3"]:4gwc18'];

function openWithStorage(path) {
  const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value: JSON.stringify(value) }));
  return site.open(path, {
    storageState: { cookies: [], origins: [{ origin: new URL(site.url).origin, localStorage }] },
  });
}

test('stored homework opens with its variant, answers, marks and figure', async () => {
  const page = await openWithStorage(await linkTo(exercise));
  await expectValue(page.getByLabel('Your name'), '학생 4');
  await press(page, 'Yes, copy those answers');
  await expectValue(taskOf(page, 4).getByRole('textbox'), 'One direction is steep.');

  await page.getByLabel('Your name').fill('学生 12-3');
  await page.keyboard.press('Enter');
  for (const [index, verdict] of [/Right/, /Right/, /Right/, /Saved/, /Right/, /Right/, /Not yet/].entries())
    await expectText(feedbackOf(page, index + 1), verdict);
  assert.ok(await page.getByLabel('Standardize', { exact: true }).isChecked());
  const { variant, questions, answers } = JSON.parse((await saved(page, 'Save a file')).text);
  assert.deepEqual([variant, questions, answers], [work.variant, work.questions, work.answers]);
});

test('stored drafts open, with the copy from before a removal', async () => {
  const page = await openWithStorage('teacher.html');
  const title = page.getByLabel('Title', { exact: true });
  const expectHandedOut = async (tasks) => {
    await press(page, 'Hand out');
    assert.deepEqual(JSON.parse((await saved(page, 'Save the exercise')).text), {
      ...exercise,
      title: 'Week 2',
      tasks,
    });
    await press(page, 'Write');
  };
  await expectValue(title, 'Week 2');
  await expectHandedOut(exercise.tasks.toSpliced(3, 1));
  await press(page, 'Bring back the earlier draft');
  await expectHandedOut(exercise.tasks);
  await page.getByRole('combobox', { name: 'Earlier drafts' }).selectOption({ index: 1 });
  await expectValue(title, 'Week 1');
  await expectValue(page.getByRole('textbox', { name: 'Option 1' }), 'Half written');
});
