import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readData } from '../../../web/import/reader/index.ts';
import { readWholeTable } from '../../../web/import/reader/table.ts';

async function unlabelledIn(text) {
  const { unlabelled } = (await readWholeTable(text, {})).data;
  return unlabelled && [[...unlabelled.lines], [...unlabelled.cells]];
}

const labelled = 'a,b,class\n1,2,x\n7,3,y\n2,9,x\n8,4,y\n';

test('the page keeps the numbers of rows that lack only their label', async () => {
  const text = `${labelled}3,4,\n5,,?\n6,7\n,,NA\n8,y\n9\n`;
  assert.deepEqual(await unlabelledIn(text), [
    [6, 7, 8],
    [3, 4, 5, Number.NaN, 6, 7],
  ]);
  assert.deepEqual(await unlabelledIn(`${labelled}6,7\n`.replaceAll(',', ' ')), [[6], [6, 7]]);
  assert.deepEqual(await unlabelledIn('class;a;b\nx;1,5;2\ny;7;3\n;2,5;4\nx;2;9\n'), [[4], [2.5, 4]]);
  const data = await readData(text);
  assert.deepEqual([data.y.length, data.skipped.map(({ line }) => line)], [4, [6, 7, 8, 9, 10, 11]]);
  assert.ok(!('unlabelled' in data));
});

test('a short row among numbered classes, or a row of totals, is not one of them', async () => {
  assert.equal(await unlabelledIn(`${labelled.replaceAll('x', '0').replaceAll('y', '1')}6,1\n`), undefined);
  assert.equal(await unlabelledIn(`${labelled}3,3,x\n9,5,y\n30,26,\n`), undefined);
});
