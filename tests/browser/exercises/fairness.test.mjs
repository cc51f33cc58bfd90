// What a student is shown, and what is printed, agrees with what is marked.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unpack } from '../../../web/sharing/fragment.ts';
import { choose, expectAccessible, expectText, press, useBrowser } from '../../support/browser.mjs';
import { asFile, check, feedbackOf, linkTo, saved, taskOf } from '../../support/exercises/pages.mjs';
import { assignment, hagan, markOf, run, sheetOf } from '../../support/exercises/support.mjs';

const site = useBrowser();
const card = (page, n) => page.getByRole('group', { name: `Task ${n}`, exact: true });
const field = (within, name) => within.getByLabel(name, { exact: true });
const ready = (page) => expectText(page.locator('[role=status][aria-busy=false]'), /Ready to hand out/);
const epochsOf = (page) => page.getByRole('spinbutton', { name: 'Epochs' }).first();
const converge = { kind: 'goal', text: 'Converge', conditions: [{ quantity: 'converged', is: true }] };
const short = { title: 'Short', experiment: run({ epochs: 2 }), unlock: ['epochs'] };

async function handedIn(page) {
  await page.getByLabel('Your name').fill('A');
  await press(page, 'Copy a code');
  return unpack(await page.getByLabel('Hand-in code').inputValue());
}

async function studentLink(page) {
  await ready(page);
  await press(page, 'Hand out');
  return page.getByRole('textbox', { name: 'Link for students' }).inputValue();
}

test('without self-checking, an improved figure replaces a poor saved one, and a good saved one stays', async () => {
  const page = await site.open(await linkTo({ ...short, selfCheck: false, tasks: [converge] }));
  const handedEpochs = async () => (await handedIn(page)).answers[0].runs[0].settings.epochs;
  await epochsOf(page).fill('3');
  await check(page, 1);
  await expectText(feedbackOf(page, 1), /Saved\. If it does not meet the goal, the figure as you leave it/);
  await epochsOf(page).fill('9');
  assert.equal(await handedEpochs(), 9);
  await check(page, 1);
  await epochsOf(page).fill('1');
  assert.equal(await handedEpochs(), 9);
});

test('a goal that is reached but not checked counts as answered, and playing a figure does not', async () => {
  const page = await site.open(await linkTo({ ...short, tasks: [converge, { kind: 'text', text: 'Why?' }] }));
  await press(page, 'Step back');
  await expectText(page.locator('.card'), /Answered: 0 of 2/);
  await epochsOf(page).fill('9');
  await expectText(page.locator('.card'), /Answered: 1 of 2/);
  await press(page.getByRole('group', { name: 'Still to check or put right' }), 'Task 2');
  assert.ok(await taskOf(page, 2).evaluate((task) => task.matches(':focus')));
});

test('a figure that two goals share counts for the second once the first has its own experiment', async () => {
  const page = await site.open(
    await linkTo({ ...short, selfCheck: false, tasks: [converge, { ...converge, text: 'Again' }] }),
  );
  await epochsOf(page).fill('9');
  await expectText(taskOf(page, 1), /Several goals share this figure/);
  await expectText(page.locator('.card'), /Answered: 0 of 2/);
  await check(page, 1);
  await expectText(page.locator('.card'), /Answered: 2 of 2/);
});

test('a shuffled sheet lists the order in which the run takes its points', async () => {
  const experiment = run({ order: 'shuffle', eta: 1, init: 'zeros', epochs: 2 }, { data: { name: 'xor' } });
  const answer = [5, 6, 7, 8].map((sample) => ({ quantity: 'row', sample }));
  const json = { title: 'Order', experiment, tasks: [{ kind: 'number', text: '?', answer, labels: [...'abcd'] }] };
  const page = await site.open(await linkTo(json, 'teacher.html'));
  await press(page, 'Print');
  await expectText(page.locator('.paper'), new RegExp(`Rows in epoch 2\\s*${sheetOf(json).keys[0].right.join(', ')}`));
});

test('a lesson with a wrong prediction leads back to it', async () => {
  const page = await site.open('lessons.html#iris');
  await taskOf(page, 1).getByRole('radio').first().check();
  await check(page, 1);
  for (const [n, answer] of [
    [2, '50'],
    [3, '6'],
  ]) {
    await taskOf(page, n).getByRole('textbox').fill(answer);
    await check(page, n);
  }
  await expectText(page.locator('.standing'), /2 of 3/);
  const open = page.getByRole('group', { name: 'Still to check or put right' });
  assert.deepEqual(await open.getByRole('button').allTextContents(), ['Task 1']);
  await press(open, 'Task 1');
  await taskOf(page, 1).getByRole('radio').nth(2).check();
  await check(page, 1);
  await expectText(page.locator('.standing'), /finished this lesson/);
  assert.equal(await open.count(), 0);
});

test('after a goal has changed the figure, a number task shows the figure that it means', async () => {
  const updates = { kind: 'number', text: 'Updates?', answer: { quantity: 'updates' } };
  const longer = {
    ...updates,
    text: 'In 9 epochs?',
    answer: { quantity: 'updates', with: { settings: { epochs: 9 } } },
  };
  const page = await site.open(await linkTo({ ...short, tasks: [converge, updates, longer] }));
  await epochsOf(page).fill('9');
  await expectText(taskOf(page, 2), /starts from the figure as it was given/);
  assert.doesNotMatch(await taskOf(page, 3).textContent(), /as it was given/);
  await press(page, 'Show it as it was given');
  await expectText(page.locator('.figure').nth(1), /For task 2/);
  const epochs = await page
    .locator('perceptron-lab')
    .evaluateAll((labs) => labs.map((lab) => lab.experiment.runs[0].settings.epochs));
  assert.deepEqual(epochs, [9, 2]);
  assert.equal((await handedIn(page)).answers[0].runs[0].settings.epochs, 9);
  await expectAccessible(page);
});

test('a ticked option is about the figure as written, whatever the variant', async () => {
  const options = [{ text: '5' }, { text: '6', correct: true }];
  const epoch = { kind: 'number', text: 'And yours?', answer: { quantity: 'convergedAt' } };
  const json = {
    title: 'When',
    variants: { vary: ['data'] },
    tasks: [{ kind: 'choice', text: 'Of {{rows}} flowers?', options }, epoch],
  };
  const student = [...Array(40).keys()].map(String).find((name) => sheetOf(json, name).keys[1].right[0] !== 6);
  const page = await site.open(await linkTo(json));
  await page.getByLabel('Your name').fill(student);
  await page.keyboard.press('Enter');
  const common = page.locator('.figure', { hasText: 'Task 1 is the same for everyone' });
  await common.scrollIntoViewIfNeeded();
  await expectText(common, /Converged in epoch 6/);
  await expectText(taskOf(page, 1), /Of 100 flowers/);

  const teacher = await site.open(await linkTo(json, 'teacher.html'));
  await expectText(card(teacher, 1), /shows everyone the figure as you set it up/);
  for (const [at, { text }] of options.entries()) {
    const option = teacher.getByRole('group', { name: `Option ${at + 1}`, exact: true });
    await field(option, 'Depends on the run').check();
    await field(option, 'Value').fill(text);
  }
  await ready(teacher);
  await press(teacher, 'Hand out');
  const tied = JSON.parse((await saved(teacher, 'Save the exercise')).text);
  for (const name of ['1', '2', '3', student]) {
    const { keys } = sheetOf(tied, name);
    assert.deepEqual(keys[0].right, [keys[1].right[0] - 5]);
  }
});

test('a new choice has nothing ticked, and "choose all that apply" wants exactly the ticked ones', async () => {
  const page = await site.open('teacher.html');
  await field(page, 'Title').fill('Ticks');
  for (const [at, kind] of ['Choice', 'Choose all that apply'].entries()) {
    await press(page, kind);
    await press(card(page, at + 1), 'Add an option');
    await field(card(page, at + 1), 'Question').fill(kind);
    for (const n of [1, 2, 3])
      await card(page, at + 1)
        .getByRole('textbox', { name: `Option ${n}` })
        .fill(`${at}${n}`);
    await expectText(page.getByRole('status'), /None of the options is right/);
    await field(card(page, at + 1), 'Right')
      .nth(1)
      .check();
  }
  await field(card(page, 2), 'Right').nth(2).check();
  const student = await site.open(await studentLink(page));
  await field(student, '01').check();
  await check(student, 1);
  await expectText(feedbackOf(student, 1), /Not yet/);
  for (const [option, verdict] of [
    ['12', /Not yet. More of them apply/],
    ['11', /Not yet.\s*$/],
    ['13', /Not yet.\s*$/],
    ['11', /Right/],
  ]) {
    await field(student, option).click();
    await check(student, 2);
    await expectText(feedbackOf(student, 2), verdict);
  }
  await expectAccessible(student);
  assert.deepEqual((await handedIn(student)).answers, [0, [1, 2]]);
});

test('a new exercise gives no answer away, until the teacher asks', async () => {
  const page = await site.open('teacher.html');
  await field(page, 'Title').fill('Count');
  await epochsOf(page).fill('12');
  await press(page, 'Number');
  await field(page, 'Question').fill('How many?');
  await choose(card(page, 1), 'Quantity', 'Updates so far');
  await choose(card(page, 1), 'When', 'At the end');
  await expectText(card(page, 1), /= 10/);
  const shownAt = async (link) => {
    const student = await site.open(link);
    await expectText(student.locator('perceptron-lab'), /of 12/);
    return student.locator('main').ariaSnapshot();
  };
  assert.doesNotMatch(await shownAt(await studentLink(page)), /\b10\b|onverged/);
  await press(page, 'Write');
  await page.getByText('What students see').click();
  await field(page, 'The finished run, on opening').check();
  await field(page, 'The sentence about the run').check();
  assert.match(await shownAt(await studentLink(page)), /after 10 updates/);
});

test('mending a slip in the name of a personal exercise leaves nothing of the other figure, and no note', async () => {
  const json = assignment('learning-rate');
  const page = await site.open(await linkTo(json));
  const rename = async (name) => {
    await page.getByLabel('Your name').fill(name);
    await page.keyboard.press('Enter');
  };
  await rename('Stdent 1');
  await field(page, 'Standardize').check();
  await check(page, 3);
  await taskOf(page, 4).getByRole('textbox').fill('My thoughts');
  await rename('Student 1');
  await press(page, 'Yes, copy those answers');
  const file = await saved(page, 'Save a file');
  assert.deepEqual(JSON.parse(file.text).answers, [null, null, null, 'My thoughts']);
  const teacher = await site.open(await linkTo(json, 'teacher.html'));
  await press(teacher, 'Mark');
  await teacher.locator('input[aria-label="Choose files"]').setInputFiles(asFile(file.name, file.text));
  assert.equal(await teacher.locator('td.note').textContent(), '');
});

test('a printed key is marked right, and a sheet has all that the run depends on', async () => {
  const settings = { rule: 'adaline-sgd', eta: 0.0123456, epochs: 3, batchSize: 2, order: 'given' };
  const data = { X: [1, 2, 3, 4, 5, 6, 7, 8].map((x) => [x + 0.1234567, x % 3]), y: [0, 0, 0, 0, 1, 1, 1, 1] };
  const json = {
    title: 'Fine',
    experiment: run(settings, { data, split: { testShare: 0.25, seed: 7 }, view: { threshold: 0.4 } }),
    tasks: [
      { kind: 'number', text: 'w?', answer: { quantity: 'weight' }, tolerance: 0.00001 },
      { kind: 'number', text: 'b?', answer: { quantity: 'bias' }, tolerance: 0 },
    ],
  };
  const page = await site.open(await linkTo(json, 'teacher.html'));
  await press(page, 'Print');
  for (const pattern of [
    /Batch size\s*2/,
    /25% of the points, split seed 7/,
    /The threshold\s*0\.4/,
    /w = \(0\.0162434536/,
    /1\.1234567/,
  ])
    await expectText(page.locator('.paper'), pattern);
  assert.equal(await page.getByRole('cell', { name: 'Held back for testing' }).count(), 2);
  await press(page, 'Answer key');
  await page.locator('.key').first().waitFor();
  const keys = await page.locator('.key').allTextContents();
  assert.deepEqual(
    keys.map((key, index) => markOf(sheetOf(json), index, [key.trim().split(' ')[0]]).verdict),
    ['right', 'right'],
  );
});

test('a task that rests on a tie, or has a broken formula, is not handed out, but can still be marked', async () => {
  const weight = (epoch) => ({ kind: 'number', text: 'w?', answer: { quantity: 'weight', epoch } });
  const and = (eta, task) => ({
    title: 'AND',
    experiment: run({ init: 'zeros', eta }, { data: { name: 'and' } }),
    tasks: [task],
  });
  for (const json of [and(0.1, weight(3)), and(1, weight(4))])
    await ready(await site.open(await linkTo(json, 'teacher.html')));
  for (const [json, cause] of [
    [and(0.1, weight(4)), /Task 1: .*rounding may decide/],
    [
      { title: 'TeX', experiment: hagan, tasks: [{ kind: 'text', text: '$\\nosuch{x}$' }] },
      /nosuch.* cannot be shown as a formula/,
    ],
  ]) {
    const page = await site.open(await linkTo(json, 'teacher.html'));
    for (const tab of ['Write', 'Hand out', 'Print']) {
      await press(page, tab);
      await expectText(page.getByRole('status'), cause);
    }
    await press(page, 'Mark');
    await page.locator('.drop').waitFor();
  }
});
