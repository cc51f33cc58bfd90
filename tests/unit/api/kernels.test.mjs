import assert from 'node:assert/strict';
import { test } from 'node:test';
import { core } from '../../../web/api/core.ts';
import { train, trainOneVsRest } from '../../../web/api/index.ts';
import { choices } from '../../../web/api/settings.ts';
import { rules } from '../../../web/rules/rules.ts';
import { forSeeds } from '../../support/problems.mjs';

/** All that the API says of a run. Lazy fields are read here, while the switch still stands. */
function runWith(kernels, data, settings, preparation) {
  core().useKernels(kernels);
  try {
    const twoClasses = new Set(data.y).size === 2;
    const result = (twoClasses ? train : trainOneVsRest)(data, settings, preparation);
    const neurons = (result.runs ?? [result]).map((run) => ({
      ...run.history,
      status: run.status,
      convergedAt: run.convergedAt,
      netInputs: run.netInput(data.X),
    }));
    return { neurons, predicted: result.predict(data.X) };
  } finally {
    core().useKernels(true);
  }
}

/** Nearly separable, so that long stretches need no update, and on a grid of tenths, so that there are ties. */
function problemOf(roll, width, classes) {
  const rows = roll.pick([37, 130, 400]);
  const X = Array.from({ length: rows }, () => Array.from({ length: width }, () => roll.between(-20, 20) / 10));
  const classOf = (x) => Math.min(classes - 1, Math.floor(((x[0] + x.at(-1) + 4) / 8) * classes));
  const y = X.map((x, row) => (row < classes || row % 50 === 0 ? row % classes : classOf(x)));
  return { X, y, ...(roll.pick([true, false, false]) && { joinsAt: X.map((_, row) => (row > rows / 2 ? 2 : 0)) }) };
}

function assertAlike(actual, expected, path) {
  if (typeof expected === 'object' && expected) {
    assert.deepEqual(Object.keys(actual), Object.keys(expected), path);
    for (const key of Object.keys(expected)) assertAlike(actual[key], expected[key], `${path}.${key}`);
  } else if (actual !== expected) {
    assert.ok(Math.abs(actual - expected) <= 1e-9 * Math.max(1, Math.abs(expected)), `${path}: ${actual}, ${expected}`);
  }
}

for (const [rule, { orders, descends }] of Object.entries(rules)) {
  for (const order of orders) {
    test(`${rule} in the order '${order}' gives the same runs with and without the kernels`, () => {
      let differing = 0;
      forSeeds(4, (roll) => {
        for (const width of [1, 2, 5, 40]) {
          const data = problemOf(roll, width, roll.pick([2, 2, 3]));
          const settings = {
            rule,
            order,
            textbook: roll.pick(choices.textbook),
            eta: descends ? 0.1 / width / data.y.length : 0.1,
            epochs: 12,
            seed: roll.between(0, 1000),
            batchSize: roll.pick([1, 1, 8]),
            useBias: roll.pick([true, true, false]),
            // Batch descent from zero could end a first epoch with a tie, which rounding would then decide.
            ...(descends && { init: 'normal' }),
          };
          const preparation = { testShare: roll.pick([0, 0.2]) };
          const [fast, plain] = [true, false].map((kernels) => runWith(kernels, data, settings, preparation));
          if (descends) assertAlike(fast, plain, JSON.stringify(settings));
          else assert.deepEqual(fast, plain, JSON.stringify(settings));
          if (JSON.stringify(fast) !== JSON.stringify(plain)) differing++;
        }
      });
      // Descent's kernels add up in another order, so a last bit that differs shows that the switch works.
      assert.equal(differing > 0, descends);
    });
  }
}

test('new points get the same net inputs, and the same refusals, with and without the kernels', () => {
  const answerOf = (kernels, run, X) => {
    core().useKernels(kernels);
    try {
      return run.netInput(X);
    } catch (error) {
      return error.message;
    } finally {
      core().useKernels(true);
    }
  };
  const seen = new Set();
  forSeeds(200, (roll) => {
    const width = roll.pick([1, 2, 3, 7]);
    const init = { weights: roll.list(width, () => roll.pick([0, -1, 0.3, 1e80, 1e200])), bias: roll.pick([-0, 0.1]) };
    const run = train({ X: new Float64Array(2 * width), y: [0, 1] }, { epochs: 0, init });
    const X = Float64Array.from({ length: width * roll.between(1, 40) }, () => roll.pick([0, roll.signed()]));
    X[roll.between(0, X.length - 1)] = roll.pick([1, 1e99, -1e100, 1.000001e100, -Infinity, Number.NaN]);
    const plain = answerOf(false, run, X);
    assert.deepEqual(answerOf(true, run, X), plain);
    seen.add(typeof plain);
  });
  assert.deepEqual([...seen].sort(), ['object', 'string']);
});
