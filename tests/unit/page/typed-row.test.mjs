import assert from 'node:assert/strict';
import { test } from 'node:test';
import { splitRow } from '../../../web/panels/judge/new-sample.ts';

test('a row of numbers is read as spreadsheets, files and Python write it', () => {
  for (const row of ['1.5,2,-3', '1.5, 2, -3\n', '1.5\t2\t-3', '[[1.5  2\n -3]]', '(1.5, 2, -3,)', '１．５、２、－３'])
    assert.deepEqual(splitRow(row, 3), ['1.5', '2', '-3'], row);
  for (const row of ['1,5;2;-3', '1,5 2 -3', '1,5\t2\t-3']) assert.deepEqual(splitRow(row, 3), ['1,5', '2', '-3'], row);
});

test('a gap in a row keeps its place, so that no value goes to another feature', () => {
  for (const row of ['1,,3', '1\t\t3', '1; ;3']) assert.deepEqual(splitRow(row, 2), ['1', '', '3'], row);
  assert.deepEqual(splitRow('\t2\t3', 2), ['', '2', '3']);
  assert.deepEqual(splitRow(' ', 3), []);
});
