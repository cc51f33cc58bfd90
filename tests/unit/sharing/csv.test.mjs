import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import Papa from 'papaparse';
import { toCsv } from '../../../web/sharing/csv.ts';

const cellsOf = (text) => Papa.parse(text.slice(0, -2), { delimiter: ',', newline: '\r\n' }).data;

test('a file starts with a byte-order mark, so that Excel reads UTF-8', () => {
  const text = toCsv([
    ['がく片', '꽃잎, cm'],
    [-1.5, null],
  ]);
  assert.equal(text, '\ufeffがく片,"꽃잎, cm"\r\n-1.5,\r\n');
});

test('formulas become text, and numbers stay numbers', () => {
  const formulas = ['=1+1', '+A1', '-1+1', '@SUM(A1)', '＝1+1', '  =1', '\t1', '-1\n=2'];
  assert.deepEqual(cellsOf(toCsv([formulas])), [formulas.map((text) => `'${text}`)]);
  assert.equal(toCsv([[-3, -1e-9, '-1', '+1', '-.5e-3']]), '\ufeff-3,-1e-9,-1,+1,-.5e-3\r\n');
});

test('any text comes back as one cell, which is never a formula', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@ \t\r\n",;1.eあ') });
  fc.assert(
    fc.property(text, (cell) => {
      const [[, read, last]] = cellsOf(toCsv([['first', cell, 'last']]));
      assert.ok([cell, `'${cell}`].includes(read) && last === 'last');
      assert.ok(!/^\s*[=+\-@]/.test(read) || !Number.isNaN(Number(read)));
    }),
    { seed: 4, numRuns: 500 },
  );
});
