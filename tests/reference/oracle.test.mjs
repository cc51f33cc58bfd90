import assert from 'node:assert/strict';
import { test } from 'node:test';
import { train } from 'perceptron-lab';
import { assertClose } from '../support/numbers.mjs';
import { awkwardData, dice, forSeeds, randomData, randomSettings, rules } from '../support/problems.mjs';
import { evaluateInPython } from '../support/python.mjs';

const isAdaline = ({ rule }) => rule.startsWith('adaline');

/** A rate that is this share of one at which Adaline cannot diverge. */
function scaledRate({ X }, { standardize, loss, rule, batchSize = 1 }, share) {
  const longest = standardize ? 4 * X[0].length : Math.max(...X.map((row) => Math.hypot(...row) ** 2));
  const batch = rule === 'adaline-gd' ? X.length : Math.min(batchSize, X.length);
  return share / (longest + 1) / (loss === 'mse' ? 1 : batch / 2);
}

function problemOf(seed, makeData, rule) {
  const roll = dice(seed);
  const data = makeData(roll);
  const settings = randomSettings(roll, rule);
  if (isAdaline(settings)) {
    settings.loss ??= roll.pick(['mse', 'half-sse']);
    settings.eta = scaledRate(data, settings, roll.pick([0.03, 0.3, 0.9, 1.7, 4]));
    settings.epochs *= rule === 'adaline-gd' ? roll.pick([1, 10]) : 1;
  } else {
    // The last bit of a normal draw may differ from NumPy's, and these runs are compared to the last bit.
    settings.init = roll.pick(['zeros', 'integers', { weights: data.X[0].map(roll.signed), bias: roll.signed() }]);
    if (data.X.length > 100) settings.epochs = 2;
  }
  return [data, settings];
}

/** Only Adaline and the mean of the averaged perceptron add up in another order than the oracle. */
function assertAgrees(run, expected, settings) {
  const { history, ...summary } = expected;
  if (!isAdaline(settings) && settings.rule !== 'averaged') {
    assertClose(run, { ...summary, history: { ...history, loss: run.history.loss } }, 0);
    return assertClose(run.history.loss, history.loss);
  }
  const { errors: _, ...series } = history; // A point on the boundary may fall either way within the tolerance.
  assertClose(run, { ...summary, history: series });
}

const kinds = { 'ordinary data': randomData, ...awkwardData };
const problems = Object.values(kinds).map((makeData, kind) =>
  dice(0).list(kind === 0 ? 400 : 24, (index) => problemOf(1000 * kind + index, makeData, rules[index % rules.length])),
);
const answers = evaluateInPython('[[oracle.train(*problem) for problem in kind] for kind in given]', problems);

for (const [kind, name] of Object.keys(kinds).entries()) {
  test(`runs agree with the oracle on ${name}`, () => {
    forSeeds(problems[kind].length, (_, index) => {
      const [data, settings] = problems[kind][index];
      const expected = answers[kind][index];
      const run = train(data, settings);
      const overflowAt = expected.history.loss.indexOf(null);
      if (overflowAt < 0) return assertAgrees(run, expected, settings);
      assert.equal(run.status, 'diverged');
      assertClose(run.history.loss, expected.history.loss.slice(0, overflowAt));
    });
  });
}

test('those runs end in every way that their rule can', () => {
  const seen = new Set(problems[0].map(([, { rule }], index) => `${rule} ${answers[0][index].status}`));
  assert.equal(seen.size, 2 + 2 + 3 + 3 + 2);
});

test('the starts are those of NumPy', () => {
  const seeds = [0, 1, 7, 123456789, 2 ** 32 - 1];
  const drawn = evaluateInPython(
    '[[np.random.RandomState(s).normal(0, 0.01, 201), np.random.RandomState(s).randint(-10, 11, 201)] for s in given]',
    seeds,
  );
  const data = randomData(dice(1), { width: 200 });
  for (const [index, seed] of seeds.entries()) {
    const [normals, integers] = drawn[index];
    const start = (init, useBias) => {
      const { bias, weights } = train(data, { init, seed, useBias, epochs: 0 });
      return [bias, ...weights];
    };
    assertClose(start('normal'), [0, ...normals.slice(0, -1)], 1e-16);
    assertClose(start('normal-bias-first'), normals, 1e-16);
    assert.deepEqual(start('integers'), integers);
    assert.deepEqual(start('integers', false), [0, ...integers.slice(1)]);
  }
});
