import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import { iris } from '../../../web/api/index.ts';
import { examples } from '../../../web/experiment/examples.ts';
import { fromJson } from '../../../web/experiment/json.ts';
import { readData } from '../../../web/import/reader/index.ts';
import { dataCsv, historyCsv } from '../../../web/sharing/tables.ts';
import { outcomeOf } from '../../support/sharing/experiments.mjs';

const rowsOf = (text) => Papa.parse(text.trimEnd(), { header: true, dynamicTyping: true }).data;

test('exported data reads back as it was', async () => {
  const { X, y, featureNames } = await readData(new TextEncoder().encode(dataCsv(fromJson({}))));
  const expected = iris();
  assert.deepEqual([[...X].flat(), y, featureNames], [expected.X.flat(), expected.y, expected.featureNames]);
});

test('names are never formulas', () => {
  const data = { X: [[-1.5], [2]], y: ['@A', '-1'], featureNames: ['=1+1'] };
  assert.equal(dataCsv(fromJson({ data })), '\ufeff"\'=1+1",class\r\n-1.5,"\'@A"\r\n2,-1\r\n');
});

test('the history has the start and every epoch', () => {
  const experiment = fromJson(examples.zeroStart);
  const rows = rowsOf(historyCsv(experiment, [outcomeOf(experiment)]));
  assert.deepEqual(
    rows.map((row) => row.updates),
    [null, 2, 2, 3, 2, 1, 0, 0, 0, 0, 0],
  );
  const last = rows.at(-1);
  const learned = [last['w(sepal length)'], last['w(petal length)'], last.bias].map((value) => value.toFixed(8));
  assert.deepEqual([last.epoch, last.misclassified, ...learned], [10, 0, '-0.06800000', '0.18200000', '-0.04000000']);
});

test('the history tells runs, classes and products apart', () => {
  const runs = [{ settings: { epochs: 1 } }, { settings: { rule: 'adaline-gd', epochs: 2 } }];
  const experiment = fromJson({ data: { groups: [[0], [1], [2]] }, features: ['x1^2'], runs });
  const outcomes = [0, 1].map((run) => outcomeOf(experiment, run));
  const rows = rowsOf(historyCsv(experiment, outcomes));
  assert.equal(rows.length, 3 * 2 + 3 * 3);
  const last = rows.at(-1);
  const weight = outcomes[1].histories[2].weights.at(-1);
  assert.deepEqual([last.run, last.class, last.epoch, last['w(x1^2)']], [2, 'Iris-virginica', 2, weight]);
});
