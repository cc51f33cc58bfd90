import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import { complete } from '../../../web/api/job.ts';
import { fromJson } from '../../../web/experiment/json.ts';
import { sampleOf } from '../../../web/experiment/sample.ts';
import { StepList } from '../../../web/experiment/step-list.ts';
import { updatesFile } from '../../../web/sharing/updates-file.ts';
import { netInput } from '../../support/page/plain-model.mjs';
import { outcomeOf } from '../../support/sharing/experiments.mjs';

const init = { weights: [0.0313, -0.0171], bias: 0.0077 };
const threeSpecies = { groups: [[0], [1], [2]] };

function savedRows(experiment, everySample) {
  const text = complete(updatesFile(experiment, outcomeOf(experiment), everySample).write());
  return Papa.parse(text.trimEnd(), { dynamicTyping: true }).data.slice(1);
}

/** The table of one neuron, by a loop that shares no code with the product. */
function byHand(X, high, { rule, eta, epochs, batchSize }, everySample) {
  const adaline = rule.startsWith('adaline');
  const size = rule === 'adaline-gd' ? X.length : adaline ? batchSize : 1;
  let [model, updates] = [[...init.weights, init.bias], 0];
  const ofBatches = size > 1 && !everySample;
  const rows = [[0, 0, ...Array(ofBatches ? 4 : 7).fill(null), ...model]];
  for (let epoch = 1; epoch <= epochs; epoch++) {
    let [sums, batch] = [[0, 0, 0], 0];
    for (const [i, x] of X.entries()) {
      const z = netInput({ weights: model, bias: model[2] }, x);
      const [y, output] = [+high[i], +(z >= (adaline ? 0.5 : 0))];
      const error = y - (adaline ? z : output);
      sums = sums.map((sum, j) => sum + error * (x[j] ?? 1));
      const ends = ++batch === size || i === X.length - 1;
      const moves = adaline ? ends : error !== 0;
      if (moves) model = model.map((weight, j) => weight + (adaline ? (2 * eta) / batch : eta) * sums[j]);
      const cause = ofBatches ? [batch, ...sums] : [i + 1, ...x, y, z, output, error];
      if (moves || everySample) rows.push([moves ? ++updates : null, epoch, ...cause, ...model]);
      if (ends) [sums, batch] = [[0, 0, 0], 0];
    }
  }
  return rows;
}

for (const given of [
  { rule: 'perceptron', eta: 0.1 },
  { rule: 'pocket', eta: 0.1 },
  { rule: 'averaged', eta: 0.1 },
  { rule: 'adaline-gd', eta: 0.001 },
  { rule: 'adaline-sgd', eta: 0.001 },
  { rule: 'adaline-sgd', eta: 0.001, batchSize: 33 },
])
  test(`the table of ${JSON.stringify(given)} is that of a plain loop`, () => {
    for (const data of [{}, threeSpecies])
      for (const everySample of [false, true]) {
        const experiment = fromJson({ data, runs: [{ settings: { ...given, init, order: 'given', epochs: 7 } }] });
        const { cells, labels, classes } = sampleOf(experiment.data);
        const X = Array.from(labels, (_, row) => [cells[2 * row], cells[2 * row + 1]]);
        const tableOf = (label) =>
          byHand(
            X,
            Array.from(labels, (each) => each === label),
            experiment.runs[0].settings,
            everySample,
          );
        const expected = data.groups
          ? classes.flatMap((name, label) => tableOf(label).map((row) => [name, ...row]))
          : tableOf(1);
        const rows = savedRows(experiment, everySample);
        assert.equal(rows.length, expected.length);
        for (const [i, row] of expected.entries())
          for (const [j, cell] of row.entries())
            assert.ok(
              cell === rows[i][j] || (cell !== null && Math.abs(cell - rows[i][j]) < 1e-9),
              `${rows[i]} is not ${row}`,
            );
      }
  });

test('with a drawn order, each update follows from the row that it names, and the last gives the result', () => {
  for (const order of ['shuffle', 'random-mistake']) {
    const experiment = fromJson({ split: { testShare: 0.3 }, runs: [{ settings: { order, rule: 'pocket' } }] });
    const { cells } = sampleOf(experiment.data);
    const rows = savedRows(experiment);
    assert.ok(rows.length > 2);
    for (const [i, [number, , row, x1, x2, , , , error, w1]] of [...rows.entries()].slice(1)) {
      assert.deepEqual([number, x1, x2], [i, cells[2 * row - 2], cells[2 * row - 1]]);
      assert.ok(Math.abs(rows[i - 1][9] + 0.1 * error * x1 - w1) < 1e-12);
    }
    const { weights, bias } = outcomeOf(experiment).modelAfter(10);
    assert.deepEqual(rows.at(-1).slice(-3), [...weights, bias], 'the pocket’s weights come last');
  }
});

test('any of millions of updates is found, and a file of them all is over the limit', () => {
  const settings = { rule: 'adaline-sgd', epochs: 1000 };
  const experiment = fromJson({ data: { name: 'overlap', size: 3000 }, runs: [{ settings }] });
  const outcome = outcomeOf(experiment);
  const list = new StepList(outcome, 0);
  assert.equal(list.length, 3_000_000);
  const step = complete(list.at(2_099_999));
  assert.deepEqual([step.number, step.epoch, step.after], [2_100_000, 700, outcome.modelAfter(700)]);
  assert.equal(list.indexAt(step.position, step), 2_099_999);
  const { rows, mostRows } = updatesFile(experiment, outcome);
  assert.deepEqual([rows, mostRows], [3_000_001, 500_000]);
});
