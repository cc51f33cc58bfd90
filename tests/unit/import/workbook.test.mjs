import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readData, readTable } from '../../../web/import/reader/index.ts';
import { assertRefused, workbook, workbookParts, zip } from '../../support/import/files.mjs';

const table = [
  ['p', 'q', 'kind'],
  [1.234, '2.5', 'a'],
  [3, '4', 'b'],
];
const X = [
  [1.234, 2.5],
  [3, 4],
];

test('the sheet with the table is found, and another can be chosen', async () => {
  const bytes = workbook({
    Notes: [['Read me'], ['Version', 2]],
    Data: table,
    More: [
      [7, 'u'],
      [8, 'v'],
    ],
    Empty: [],
  });
  const { preview, data } = await readTable(bytes);
  assert.deepEqual(
    [preview.sheet, preview.sheets, [...data.X]],
    ['Data', ['Notes', 'Data', 'More', 'Empty'], X.flat()],
  );
  for (const sheet of ['More', 2]) assert.deepEqual((await readData(bytes, { sheet })).y, ['u', 'v']);
  await assertRefused(readData(bytes, { sheet: 'Nope' }), 'unknownSheet', '"Data"');
  await assertRefused(readData(bytes, { sheet: 'Empty' }), 'empty');
});

test('a table that starts away from A1, under a title', async () => {
  const rows = [['Results'], [], ...[...table, [null, 5, 'a']].map((row) => [null, ...row])];
  for (const inline of [false, true]) {
    const data = await readData(workbook({ S: rows }, { inline }));
    assert.deepEqual([data.X, data.featureNames, data.ignored, data.skipped[0].line], [X, ['p', 'q'], [], 6]);
  }
});

test('dates, booleans, formulas, errors and sums beside the table', async () => {
  const date = { attributes: 's="1"', xml: '<v>45000</v>' };
  const formula = { attributes: '', xml: '<f>1+1</f><v>2</v>' };
  const error = { attributes: 't="e"', xml: '<v>#DIV/0!</v>' };
  const rows = [
    ['day', 'p', 'ok'],
    [date, formula, true, null, 99],
    [date, 5, false],
    [date, error, true],
  ];
  const data = await readData(workbook({ S: rows }));
  assert.deepEqual([data.X, data.y, data.skipped[0].line], [[[2], [5]], ['TRUE', 'FALSE'], 4]);
  assert.deepEqual(
    data.ignored.map(({ code }) => code),
    ['textColumn', 'sparseColumn'],
  );
});

test('a long sheet keeps its strings and row numbers across batches', async () => {
  const rows = Array.from({ length: 3000 }, (_, i) => [`name ${i}`, i / 4, `class ${Math.floor(i / 400)}`]);
  const data = await readData(workbook({ S: [...rows, [], ['last', null, 'class 0'], ['end', 1, null]] }));
  assert.deepEqual([data.X, data.y], [rows.map((row) => [row[1]]), rows.map((row) => row[2])]);
  assert.deepEqual(
    data.skipped.map(({ line }) => line),
    [3002, 3003],
  );
});

test('damaged and oversized workbooks are refused', async () => {
  const parts = workbookParts({ S: table });
  const sheet = 'xl/worksheets/sheet1.xml';
  await assertRefused(readData(zip(parts).subarray(0, 400)), 'damagedWorkbook');
  await assertRefused(readData(zip({ ...parts, [sheet]: parts[sheet].slice(0, -40) })), 'damagedWorkbook');
  await assertRefused(readData(zip({ ...parts, [sheet]: ' '.repeat(51 * 2 ** 20) })), 'tooLargeUnpacked', '50 MB');
});
