import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import {
  eventually,
  expectAccessible,
  expectText,
  experimentOf,
  labOf,
  openView,
  press,
  runOf,
  setExperiment,
  useBrowser,
} from '../../support/browser.mjs';
import { linkTo } from '../../support/exercises/pages.mjs';
import { open } from '../../support/import/page.mjs';
import { netInput } from '../../support/page/plain-model.mjs';

const site = useBrowser();
const textsOf = async (rows) => (await rows.allInnerTexts()).map((text) => text.trim().split(/\s+/).join(' '));
const expectRows = (rows, expected) => eventually(async () => assert.deepEqual(await textsOf(rows), expected));

async function saved(page, name = 'Save as CSV') {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  const lines = (await readFile(await download.path(), 'utf8')).trim().split('\r\n');
  return { name: download.suggestedFilename(), lines };
}

/** The worked example of Neural Network Design, chapter 4. */
const hagan = {
  data: {
    X: [
      [1, 2],
      [-1, 2],
      [0, -1],
    ],
    y: [1, 0, 0],
  },
  runs: [{ settings: { eta: 1, epochs: 2, useBias: false, init: { weights: [1, -0.8], bias: 0 } } }],
};

test('the table has a worked example’s updates, follows the timeline and leads it, and is saved', async () => {
  const page = await site.open();
  await setExperiment(page, hagan);
  const panel = await openView(page, 'All updates');
  const updates = ['1 1 1 2 1 −0.6 0 1 2 1.2 0', '2 2 −1 2 0 0.4 1 −1 3 −0.8 0', '3 3 0 −1 0 0.8 1 −1 3 0.2 0'];
  await expectRows(panel.locator('.step'), ['0 Starting weights 1 −0.8 0', ...updates]);
  await expectRows(panel.locator('[aria-current]'), [updates[2]]);
  await panel.getByRole('button', { name: 'Go to update 2' }).press('Enter');
  await expectRows(panel.locator('[aria-current]'), [updates[1]]);
  assert.deepEqual((await experimentOf(page)).view.position, { epoch: 0, sample: 2 });
  const { name, lines } = await saved(page);
  assert.deepEqual(
    [name, lines[0], lines[2], lines.length],
    [
      'own-data-perceptron-updates.csv',
      'update,epoch,row,x(x1),x(x2),target,z,output,error,w(x1),w(x2),bias',
      `1,1,1,1,2,1,${1 - 1.6},0,1,2,1.2,0`,
      5,
    ],
  );

  await panel.getByRole('checkbox', { name: 'Show every sample' }).check();
  await labOf(page).evaluate((lab) => lab.seek({ epoch: 1, sample: 1 }));
  await expectRows(panel.locator('[aria-current]'), ['– 1 1 2 1 3.4 1 0 3 0.2 0']);
  await expectAccessible(page);
  for (const step of ['Share', 'Download']) await press(page, step);
  assert.deepEqual((await saved(page, 'Save as CSV: Table of updates')).lines, lines);
});

test('a run of millions of updates is paged, and its file is refused with the limit', async () => {
  const page = await site.open();
  const runs = [{ settings: { rule: 'adaline-sgd', epochs: 1000 } }];
  await setExperiment(page, { data: { name: 'overlap', size: 2000 }, runs, view: { panel: 'updates' } });
  await press(page, 'Last page');
  await expectText(page.locator('.step[aria-current]'), /^\s*2,000,000/);
  await labOf(page).evaluate((lab) => lab.seek({ epoch: 600, sample: 77 }));
  await expectText(page.locator('.step[aria-current]'), /^\s*1,200,077/);
  await press(page, 'Save as CSV');
  await expectText(page.locator('.updates [role=alert]'), /2,000,001 rows.* 500,000/);
});

test('a run that overflows in its first epoch is not said to have made no update', async () => {
  const page = await site.open();
  await setExperiment(page, { runs: [{ settings: { rule: 'adaline-sgd', eta: 10 } }], view: { panel: 'updates' } });
  await expectText(page.locator('.updates'), /too large in epoch 1,/);
});

test('an exercise has the table only if it names it', async () => {
  for (const [show, expected] of [
    [['panels', 'share'], 0],
    [['steps', 'updates'], 2],
  ]) {
    const tasks = [{ kind: 'text', text: 'Why?' }];
    const figure = { show, experiment: { view: { panel: 'steps' } } };
    const page = await site.open(
      await linkTo({ format: 'perceptron-lab exercise', version: 1, id: 't', title: 'T', ...figure, tasks }),
    );
    await page.getByRole('button', { name: 'Show the first step' }).waitFor();
    assert.equal(await page.getByText('All updates').count(), expected);
  }
});

test('rows are reordered by keyboard, a run starts at another, and each move is undone', async () => {
  const page = await site.open();
  const before = await experimentOf(page);
  const panel = await openView(page, 'Points');
  await press(page, 'Reorder');
  await panel.getByRole('button', { name: 'Move row 49 down' }).focus();
  for (const row of [50, 51]) {
    await page.keyboard.press('Enter');
    await panel.locator(`[aria-label="Move row ${row} down"]:focus`).waitFor();
  }
  await expectText(panel.getByRole('status'), /Row 50 is now row 51/);
  await press(page, 'Start here, row 52');
  const { X, y } = (await experimentOf(page)).data;
  assert.deepEqual(
    [X[0], y[0], X.slice(-3)],
    [
      [6.4, 4.5],
      'Iris-versicolor',
      [
        [5, 1.4],
        [7, 4.7],
        [5.3, 1.5],
      ],
    ],
  );
  await expectAccessible(page);
  for (let moves = 0; moves < 3; moves++) await press(page, 'Undo');
  assert.deepEqual((await experimentOf(page)).data, before.data);

  await labOf(page).evaluate((lab) => lab.setAttribute('order', 'shuffle'));
  await expectText(panel, /does not follow this order/);
  await press(page, 'Train in this order');
  assert.equal((await experimentOf(page)).runs[0].settings.order, 'given');
  await labOf(page).evaluate((lab) => lab.setAttribute('lock', 'points'));
  await panel.locator('.order-table').waitFor({ state: 'detached' });
});

test('rows with no label get predictions that follow the model and columns, are saved, and stay out of links', async () => {
  const page = await site.open();
  const lows = '1,2,5,=low\n2,1,3,=low\n1.25,1.75,,\n3,2,8,=low';
  const highs = '7,8,1,high\n8,9,4,high\n9,7,6,high\n8.25,8.75,2,';
  const panel = await open(page, `a,b,c,class\n${lows}\n${highs}\n,3.125,1,`);
  await panel.getByText('3 rows have no label').click();
  const table = panel.locator('.predictions tbody tr');
  await expectText(table.nth(2), /no number in column "a"/);
  const run = await runOf(page);
  const model = { weights: Object.values(run.weights), bias: run.bias };
  const [low, high] = [
    [1.25, 1.75],
    [8.25, 8.75],
  ].map((x) => netInput(model, x));
  await expectText(table.nth(1), new RegExp(`${Number(high.toPrecision(4))}\\s*high`));
  const { name, lines } = await saved(page);
  assert.equal(name, 'own-data-perceptron-predictions.csv');
  assert.deepEqual(lines, [
    'line,a,b,predicted class,z,note',
    `4,1.25,1.75,"'=low",${low},`,
    `9,8.25,8.75,high,${high},`,
    '10,,3.125,,,no number in a',
  ]);
  assert.doesNotMatch(JSON.stringify(await experimentOf(page)), /1\.75|3\.125|unlabelled/);
  await expectAccessible(page);

  await labOf(page).evaluate((lab) => lab.seek({ epoch: 0 }));
  await expectText(table.nth(1), /0\.08048/);
  await panel.getByRole('checkbox', { name: 'Train on c' }).check();
  await expectText(table.first(), /no number in column "c"/);
  await openView(page, 'Points');
  await panel.getByText('3 rows have no label').waitFor();
});
