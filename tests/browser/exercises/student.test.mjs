import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pack, unpack } from '../../../web/sharing/fragment.ts';
import { expectText, press, useBrowser } from '../../support/browser.mjs';
import { asFile, check, feedbackOf, linkTo, saved, storageFaults, taskOf } from '../../support/exercises/pages.mjs';
import { assignment } from '../../support/exercises/support.mjs';

const site = useBrowser();
const iris = assignment('iris-updates');

async function solveFirst(page) {
  await page.getByLabel('Answer').fill('５０');
  await check(page, 1);
  await expectText(feedbackOf(page, 1), /Right.*moves the line/s);
}

test('a student is turned back, gets there by keyboard, and finds it all again after a reload', async () => {
  const page = await site.open(await linkTo(iris));
  await page.getByLabel('Answer').fill('2');
  assert.equal(await page.locator('form.task').count(), 1);
  await page.keyboard.press('Enter');
  await expectText(feedbackOf(page, 1), /Not yet.*Those are the updates/s);
  for (const key of ['Backspace', '5', '0', 'Enter', 'Tab', 'Tab', 'Space', 'Tab', 'Enter', 'Tab', 'Enter'])
    await page.keyboard.press(key);
  await expectText(feedbackOf(page, 2), /Right/);
  await expectText(feedbackOf(page, 3), /Misclassified \(after epoch 2\): 50/);
  await page.getByLabel('Standardize', { exact: true }).check();
  await check(page, 3);
  await taskOf(page, 4).getByRole('textbox').fill('Half a thought');
  await page.reload();
  for (const n of [1, 2, 3]) await expectText(feedbackOf(page, n), /Right/);
  assert.equal(await taskOf(page, 4).getByRole('textbox').inputValue(), 'Half a thought');
  assert.ok(await page.getByLabel('Standardize', { exact: true }).isChecked());

  await press(page, 'Clear my work…');
  await press(page, 'Clear my name and all answers');
  await page.reload();
  assert.equal(await page.getByLabel('Answer').inputValue(), '');
});

for (const [name, fault] of Object.entries(storageFaults)) {
  test(`${name} storage costs only the saved work, and says so`, async () => {
    const page = await site.open(await linkTo(iris));
    await page.addInitScript(fault);
    await page.reload();
    await solveFirst(page);
    await expectText(page.getByRole('alert'), /will not survive a reload/);
    await page.getByLabel('Your name').fill('A');
    assert.deepEqual(JSON.parse((await saved(page, 'Save a file')).text).answers[0], ['５０']);
  });
}

test('without self-checking nothing gives the answer away, and an unsaved goal is still handed in', async () => {
  const page = await site.open(await linkTo({ ...iris, selfCheck: false, stepwise: false }));
  await page.getByLabel('Answer').fill('50');
  await check(page, 1);
  await expectText(feedbackOf(page, 1), /^\s*Saved\.\s*$/);
  await page.getByLabel('Standardize', { exact: true }).check();
  await press(page, 'Copy a code');
  await expectText(page.getByRole('status'), /Fill in your name/);
  await page.getByLabel('Your name').fill('A');
  await press(page, 'Copy a code');
  const { score, answers } = await unpack(await page.getByLabel('Hand-in code').inputValue());
  assert.deepEqual([score, answers[0], answers[2].runs[0].settings.standardize], [undefined, ['50'], true]);
});

test('the tag loads its part on demand, from a file or from packed text', async () => {
  const page = await site.openHost('<perceptron-lab></perceptron-lab>');
  await page.route('**/homework.json', (route) => route.fulfill({ json: iris }));
  assert.equal(await page.evaluate(() => customElements.get('perceptron-exercise-view')), undefined);
  const solved = page.evaluate(() => {
    document.querySelector('main').innerHTML = '<perceptron-exercise src="homework.json"></perceptron-exercise>';
    return new Promise((resolve) => addEventListener('solved', (event) => resolve(event.detail)));
  });
  await solveFirst(page);
  assert.deepEqual(await solved, { solved: 1, total: 4, task: 0 });
  const set = (name, value) =>
    page.locator('perceptron-exercise').evaluate((tag, pair) => tag.setAttribute(...pair), [name, value]);
  await set('src', 'missing.json');
  await expectText(page.getByRole('alert'), /could not be fetched/);
  await set('exercise', await pack(assignment('xor')));
  await set('lang', 'ja');
  await expectText(page.getByRole('heading', { level: 2 }), /XOR/);
  await expectText(page.getByRole('button'), /答え合わせ/);
});

test('a dictionary that does not arrive is named, and can be tried again', async () => {
  const page = await site.openHost(`<perceptron-exercise exercise="${await pack(iris)}"></perceptron-exercise>`);
  await page.getByLabel('Answer').fill('50');
  await page.route('**/parts/ja-*', (route) => route.fulfill({ status: 503 }));
  await page.locator('perceptron-exercise').evaluate((tag) => tag.setAttribute('lang', 'ja'));
  await expectText(page.getByRole('alert'), /読み込めませんでした/);
  await page.unrouteAll();
  await press(page, '再試行');
  assert.equal(await page.getByLabel('答え', { exact: true }).inputValue(), '50');
});

test('a sandboxed frame can check answers, and hands in by code', async () => {
  const page = await site.openHost(
    `<iframe title="x" sandbox="allow-scripts" width="900" height="700" src="${await linkTo(iris)}"></iframe>`,
  );
  const frame = page.frameLocator('iframe');
  await solveFirst(frame);
  assert.ok(await frame.locator('header').isHidden());
  await frame.getByLabel('Your name').fill('A');
  await press(frame, 'Save a file');
  assert.equal((await unpack(await frame.getByLabel('Hand-in code').inputValue())).student, 'A');
});

test('a damaged link says so, and a file opens in its place and survives a reload', async () => {
  const page = await site.open((await linkTo(iris)).slice(0, -30));
  await expectText(page.getByRole('alert'), /cannot be opened. It is damaged/);
  await page.locator('input[type=file]').setInputFiles(asFile('a.json', assignment('xor')));
  await page.waitForFunction(() => location.hash.endsWith('z'));
  await page.reload();
  await expectText(page.getByRole('heading', { level: 1 }), /XOR and new features/);
});

test("an author's markup is MathML or plain text, never HTML", async () => {
  const text = '<img src=x onerror="throw 1"> $\\text{<b>} w_1$';
  const tasks = [
    {
      kind: 'choice',
      text,
      options: [
        { text, hint: text },
        { text, correct: true },
      ],
    },
  ];
  const page = await site.open(await linkTo({ title: text, text, tasks }));
  await page.getByRole('radio').first().check();
  await check(page, 1);
  await expectText(feedbackOf(page, 1), /<img src=x/);
  assert.equal(await page.locator('main img').count(), 0);
  assert.ok(
    await page
      .locator('msub')
      .first()
      .evaluate((node) => node instanceof MathMLElement),
  );
});
