import assert from 'node:assert/strict';
import { test } from 'node:test';
import Papa from 'papaparse';
import { iris, Trainer, train, trainOneVsRest } from '../../web/api/index.ts';
import { fromJson } from '../../web/experiment/json.ts';
import { fromFragment, toFragment } from '../../web/sharing/link.ts';
import { historyCsv } from '../../web/sharing/tables.ts';
import { assertFinds, check } from '../support/diagnosis/support.mjs';
import { run, sheetOf } from '../support/exercises/support.mjs';
import { assertClose } from '../support/numbers.mjs';
import { dice, randomData } from '../support/problems.mjs';
import { evaluateInPython } from '../support/python.mjs';
import { outcomeOf } from '../support/sharing/experiments.mjs';

const averaged = { rule: 'averaged', textbook: 'classic' };

/** `[weights, bias, updates]` for each problem, from variants.py. */
const references = (problems) =>
  evaluateInPython(
    '[variants.two_classes(np.array(X), np.array(y), **settings) for X, y, settings in given]',
    problems.map(([{ X, y }, { rule = 'averaged', eta, epochs, useBias = true }]) => [
      X,
      y,
      { rule, eta, epochs, use_bias: useBias },
    ]),
  );

const randomProblem = (seed, classes) => {
  const roll = dice(seed);
  const settings = { eta: roll.pick([0.01, 0.1, 1]), epochs: roll.between(1, 30), useBias: roll.pick([true, false]) };
  return [randomData(roll, { classes, rows: roll.pick([5, 40, 300]) }), settings];
};

test('runs agree with variants.py on random sets', () => {
  const problems = dice(0).list(100, (seed) => randomProblem(seed, 2));
  for (const [index, [weights, bias, updates]] of references(problems).entries()) {
    const [data, settings] = problems[index];
    assertClose(train(data, { ...averaged, ...settings }), { weights, bias, history: { updates } }, 1e-12, `${index}`);
  }
});

test('so does each neuron of one-vs-rest', () => {
  const [data, settings] = randomProblem(1, 3);
  const expected = references([0, 1, 2].map((high) => [{ ...data, y: data.y.map((y) => +(y === high)) }, settings]));
  const { runs } = trainOneVsRest(data, { ...averaged, ...settings });
  assertClose(
    runs.map(({ weights, bias, history }) => [weights, bias, history.updates]),
    expected,
    1e-12,
  );
});

test('a run that has converged can misclassify, and its mean goes on changing', () => {
  const data = { X: [[5], [6], [7], [1]], y: [1, 1, 1, 0] };
  // The only update is at the fourth sample, from (4, 0) to (1, −3).
  const run = train(data, { ...averaged, eta: 3, epochs: 3, init: { weights: [4], bias: 0 } });
  const history = { updates: [1, 0, 0], errors: [1, 1, 0], weights: [[13 / 4], [17 / 8], [21 / 12]] };
  assertClose(run, { status: 'converged', convergedAt: 2, history });
});

test('with random mistakes, only the samples that are drawn count as seen', () => {
  const settings = { ...averaged, eta: 1, epochs: 3, order: 'random-mistake' };
  const { weights, bias, history } = train(iris(), settings);
  assert.deepEqual(history.updates.slice(1), [0, 0]);
  const trainer = new Trainer(iris(), settings);
  const seen = dice(0).list(history.updates[0], () => trainer.step(1, 'update').lastStep.after);
  const mean = (read) => seen.reduce((sum, model) => sum + read(model), 0) / seen.length;
  assertClose(
    { weights, bias },
    { weights: [0, 1].map((j) => mean((model) => model.weights[j])), bias: mean((model) => model.bias) },
  );
});

const flowers = { X: iris().X, y: iris().y.map((name) => +(name === 'Iris-versicolor')) };
const settings = { ...averaged, eta: 0.5, epochs: 8 };
const byEpoch = (rule) => references(dice(0).list(8, (index) => [flowers, { ...settings, rule, epochs: index + 1 }]));
const means = byEpoch('averaged');

test('Check my code knows the mean, and a program that prints the current weights instead', () => {
  const printed = (epochs) =>
    epochs.map(([w, b], index) => `Epoch ${index + 1}: w = [${w.map((each) => each.toFixed(8))}], b = ${b.toFixed(8)}`);
  assertFinds(check(printed(means).join('\n'), { settings }), { verdict: 'agrees' });
  assertFinds(check(printed(byEpoch('perceptron')).join('\n'), { settings }), {
    verdict: 'differs',
    at: 1,
    causes: ['average'],
  });
});

test('a link keeps the rule, and the history’s CSV lists the means', async () => {
  const experiment = await fromFragment(await toFragment(fromJson(run(settings))));
  const csv = historyCsv(experiment, [outcomeOf(experiment)]);
  const [, ...rows] = Papa.parse(csv.trimEnd(), { header: true, dynamicTyping: true }).data;
  assertClose(
    rows.map((row) => [row['w(sepal length)'], row['w(petal length)'], row.bias, row.updates]),
    means.map(([weights, bias, updates]) => [...weights, bias, updates.at(-1)]),
  );
});

test('an exercise’s weights are the mean, and its updates are the perceptron’s', () => {
  const answers = [
    { quantity: 'weight', feature: 2, epoch: 3 },
    { quantity: 'bias' },
    { quantity: 'epochUpdates', epoch: 2 },
  ];
  const { keys } = sheetOf({
    experiment: run(settings),
    tasks: answers.map((answer) => ({ kind: 'number', text: '?', answer })),
  });
  assertClose(
    keys.map(({ right }) => right[0]),
    [means[2][0][1], means[7][1], means[7][2][1]],
  );
});
