import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analyze, train } from 'perceptron-lab';
import { forSeeds } from '../../support/problems.mjs';

const batch = { rule: 'adaline-gd', standardize: true };
const statusAtHalfTheLimit = (data, settings = batch) =>
  train(data, { epochs: 500, ...settings, eta: analyze(data, settings).etaMax / 2 }).status;

/** By fraction-free elimination. No leading minor may be 0. */
function determinant(matrix) {
  let [rows, divisor] = [matrix, 1n];
  while (rows.length > 1) {
    const [top, ...rest] = rows;
    rows = rest.map((row) => row.slice(1).map((cell, j) => (cell * top[0] - row[0] * top[j + 1]) / divisor));
    divisor = top[0];
  }
  return rows[0][0];
}

/** The least mean squared error on whole numbers, as a ratio of two Gram determinants. */
function exactLeastLoss({ X, y }) {
  const gram = (rows) =>
    rows[0].map((_, i) => rows[0].map((_, j) => rows.reduce((sum, row) => sum + BigInt(row[i]) * BigInt(row[j]), 0n)));
  const [inputs, all] = [X.map((row) => [1, ...row]), X.map((row, i) => [1, ...row, y[i]])];
  return Number((determinant(gram(all)) * 10n ** 12n) / determinant(gram(inputs))) / 1e12 / y.length;
}

test('a start and an end time whose difference gives the class have a least loss of 0, which descent misses', () => {
  for (const unit of [1, 1e3, 1e6, 1e7]) {
    const X = [17e8, 173e7].flatMap((time) => [5, 10].map((length) => [time * unit, time * unit + length]));
    const data = { X, y: [0, 1, 0, 1] };
    for (const standardize of [true, false]) {
      const { optimum, conditionNumber } = analyze(data, { standardize });
      assert.ok(optimum.loss < 1e-4, `${optimum.loss} at ${unit}`);
      assert.ok(conditionNumber > 1e13);
      assert.equal(statusAtHalfTheLimit(data, { ...batch, standardize }), 'unfinished');
    }
  }
});

test('a run that starts at such an optimum has converged', () => {
  const data = { X: [17e8, 173e7].flatMap((time) => [5, 10].map((length) => [time, time + length])), y: [0, 1, 0, 1] };
  const { weights, bias } = analyze(data, batch).optimum;
  assert.equal(statusAtHalfTheLimit(data, { ...batch, init: { weights, bias } }), 'converged');
});

test('the least loss of nearly equal columns is that of exact arithmetic', () => {
  forSeeds(150, (roll) => {
    const [spread, copies] = [10 ** roll.between(2, 11), roll.between(1, 3)];
    const y = roll.list(roll.between(12, 300), (row) => row % 2);
    const X = y.map((label) => {
      const time = 17e11 + Math.round(spread * roll.uniform());
      return [time, ...roll.list(copies, () => time + roll.between(0, 20) + 10 * label), roll.between(0, 9)];
    });
    const settings = { ...batch, standardize: roll.pick([true, false]) };
    const [{ loss }, exact] = [analyze({ X, y }, settings).optimum, exactLeastLoss({ X, y })];
    assert.ok(Math.abs(loss - exact) < 1e-5, `${loss} for ${exact}`);
  });
});

test('a column that follows from the others on paper changes neither the least loss nor the verdict', () => {
  forSeeds(150, (roll) => {
    const y = roll.list(roll.between(5, 40), (row) => row % 2);
    const offset = roll.pick([0, 20, 1e6]);
    const X = y.map(() => roll.list(2, () => offset + roll.between(-99, 99) / 10));
    const derive = roll.pick([([a, b]) => a + b, ([a]) => 1.8 * a + 32, ([a, b]) => (a + b) / 3, ([, b]) => b / 2.54]);
    const wider = { X: X.map((row) => [...row, derive(row)]), y };
    const { optimum, conditionNumber } = analyze(wider, batch);
    assert.ok(Math.abs(optimum.loss - analyze({ X, y }, batch).optimum.loss) < 1e-8);
    assert.equal(conditionNumber, null);
    assert.equal(statusAtHalfTheLimit(wider), 'converged');
  });
});
