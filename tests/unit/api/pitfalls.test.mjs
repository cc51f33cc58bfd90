// Faults that users have met in other tools of this kind.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { iris, Trainer, train } from 'perceptron-lab';
import { assertClose } from '../../support/numbers.mjs';
import { points } from '../../support/problems.mjs';

const plain = { textbook: 'raschka-2015', eta: 0.5 };

/** The least and greatest x of each class's region. */
const spans = (run, rectangle) =>
  run.decisionRegions(rectangle).map(({ polygons }) => {
    const xs = polygons.flat().map(([x]) => x);
    return xs.length > 0 ? [Math.min(...xs), Math.max(...xs)] : [];
  });

test('updates and misclassified samples are counted apart', () => {
  const { history } = train(points('1,1,A / 1,2,A / 2,1,A / 4,4,B'), { ...plain, epochs: 4 });
  assertClose(history, { updates: [2, 4, 2, 0], errors: [3, 3, 0, 0] });
});

test('training, counts and shading share one tie rule', () => {
  const data = points('-1,-2,A / 2,1,B');
  assertClose(train(data, { ...plain, epochs: 2 }), { weights: [1, 2], bias: -1, history: { updates: [1, 0] } }, 0);
  for (const [update, winner] of Object.entries({ error: 'B', margin: 'A' })) {
    const allTies = train(data, { ...plain, update, epochs: 0 });
    assert.deepEqual(allTies.predict(data.X), [winner, winner]);
    const shaded = allTies.decisionRegions({ x: [-3, 3], y: [-3, 3] }).filter(({ polygons }) => polygons.length > 0);
    assertClose(shaded, [{ label: winner }]);
  }
});

test('label values do not leak into the rule', () => {
  for (const y of [
    [0, 1],
    [1, 2],
    [-1, 1],
    ['no', 'yes'],
    ['9', '10'],
    [7, 42],
  ]) {
    const { X } = points('1,1,_ / 3,3,_');
    const run = train({ X, y }, { ...plain, epochs: 6 });
    assertClose(run, { classes: y, weights: [1, 1], bias: -3, history: { updates: [2, 1, 2, 1, 1, 0] } }, 0);
    assert.deepEqual(run.predict(X), y);
  }
});

test('a run that is out of epochs is unfinished', () => {
  const data = points('10,0,A / 11,0,B');
  assertClose(train(data, { ...plain, epochs: 100 }), { status: 'unfinished', convergedAt: null });
  assertClose(train(data, { ...plain, epochs: 200 }), { status: 'converged', convergedAt: 123 });
});

test('overflow keeps the finite part of the run, and a picture', () => {
  const data = points('150,40,A / 160,50,A / 180,80,B / 190,90,B');
  const run = train(data, { ...plain, rule: 'adaline-gd', eta: 0.01, epochs: 200 });
  assert.equal(run.status, 'diverged');
  assert.deepEqual(run.history.loss.slice(0, 2).map(Math.round), [2, 48682]);
  assert.ok(run.history.loss.length < 200 && run.history.loss.every(Number.isFinite));
  assert.deepEqual(run.weights, run.history.weights.at(-1));
  assert.deepEqual(spans(run, { x: [140, 200], y: [30, 100] }).flat(), [140, 200]);
});

test('a constant column becomes 0 when standardized', () => {
  const trainer = new Trainer(points('1,0.1,A / 2,0.1,A / 6,0.1,B'), { ...plain, standardize: true });
  for (let row = 0; row < 3; row++) assert.equal(trainer.step().lastStep.inputs[1], 0);
  assertClose(trainer.result(), { status: 'converged' });
});

test("Adaline's colour changes halfway between its targets", () => {
  const run = train(points('1,0,0 / 1,2,0 / 3,0,1 / 3,2,1'), { rule: 'adaline-gd', eta: 0.05, epochs: 3000 });
  assertClose(spans(run, { x: [0, 4], y: [-1, 3] }).flat(), [0, 2, 2, 4]);
  assert.deepEqual(run.predict(points('1.999,1,_ / 2.001,1,_').X), ['0', '1']);
});

test('a vertical line needs no division by zero', () => {
  const run = train(points('-2,0,A / 2,0,B'), plain);
  assertClose(spans(run, { x: [-3, 3], y: [-1, 1] }).flat(), [-3, 0.5, 0.5, 3]);
});

test('with no line at all there is one colour', () => {
  const run = train(points('1,1,A / 1,1,B'), plain);
  assert.deepEqual(run.weights, [0, 0]);
  assert.deepEqual(spans(run, { x: [0, 2], y: [0, 2] }), [[], [0, 2]]);
});

test('wide and narrow ranges take as few corners as any other', () => {
  for (const [text, rectangle] of [
    ['20000,1000,A / 480000,9000,B', { x: [0, 500_000], y: [0, 10_000] }],
    ['0.001,0.002,A / 0.002,0.001,A / 0.004,0.005,B', { x: [0, 0.005], y: [0, 0.006] }],
  ]) {
    const regions = train(points(text), { ...plain, standardize: true }).decisionRegions(rectangle);
    assert.equal(regions.flatMap(({ polygons }) => polygons.flat()).length, 8);
  }
});

test('a class keeps its place among the regions where it is never predicted', () => {
  const run = train({ X: points('0,0,_ / 1,1,_').X, y: [42, 7] }, { epochs: 0, init: { weights: [0, 0], bias: 1 } });
  assertClose(run.decisionRegions({ x: [0, 1], y: [0, 1] }), [{ label: 7, polygons: [] }, { label: 42 }]);
});

test('features that are not plotted are held at their means', () => {
  const run = train(points('1,1,0,A / 1,1,9,B'), { epochs: 0, init: { weights: [1, 0, -1], bias: 0 } });
  assertClose(spans(run, { x: [0, 9], y: [0, 2] }).flat(), [0, 4.5, 4.5, 9]);
  assertClose(spans(run, { x: [0, 9], y: [0, 2], features: [2, 1] }).flat(), [1, 9, 0, 1]);
});

test('going back to the start does not change a shuffled run', () => {
  const trainer = new Trainer(iris(), { rule: 'adaline-sgd', standardize: true, epochs: 3 });
  const played = trainer.step(3, 'epoch').weights;
  for (trainer.seek({ epoch: 0 }); !trainer.done; ) trainer.step();
  assert.deepEqual(trainer.weights, played);
});
