import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generate, iris, Trainer, train } from 'perceptron-lab';
import { assertClose } from '../../support/numbers.mjs';
import { dice, forSeeds, randomData, randomSettings, rules } from '../../support/problems.mjs';

const stateOf = ({ position, weights, bias, lastStep }) => ({ position, weights, bias, lastStep });

/** Every moment from here to the end, one sample at a time. */
function straightWalk(trainer) {
  const moments = [stateOf(trainer)];
  while (!trainer.done) moments.push(stateOf(trainer.step()));
  return moments;
}

function smallProblem(roll) {
  const data = randomData(roll, { rows: roll.between(2, 14) });
  return [data, { ...randomSettings(roll), epochs: roll.between(1, 6) }];
}

test('stepping equals training in one go', () => {
  forSeeds(150, (roll) => {
    const [data, settings] = smallProblem(roll);
    const { history } = train(data, settings);
    const moments = straightWalk(new Trainer(data, settings)).slice(1);
    assert.equal(moments.length, data.y.length * settings.epochs);
    for (let epoch = 0; epoch < settings.epochs; epoch++) {
      const turns = moments.splice(0, data.y.length);
      assertClose(turns.at(-1), { weights: history.weights[epoch], bias: history.bias[epoch] }, 0);
      assert.equal(turns.filter(({ lastStep }) => lastStep.updated).length, history.updates[epoch]);
    }
  });
});

test('any walk back and forth meets the moments of a straight run', () => {
  const landmarks = {
    sample: () => true,
    update: ({ lastStep }) => lastStep?.updated,
    epoch: ({ position }) => position.sample === 0,
  };
  forSeeds(150, (roll) => {
    const [data, settings] = smallProblem(roll);
    if (roll.uniform() < 0.3) data.joinsAt = data.y.map((_, row) => (row === 0 ? 0 : roll.between(0, 3)));
    const moments = straightWalk(new Trainer(data, settings));
    const trainer = new Trainer(data, settings);
    for (let move = 0, at = 0; move < 25; move++) {
      const [unit, count] = [roll.pick(Object.keys(landmarks)), roll.between(-1, 1) * roll.pick([1, 1, 2, 5, 40])];
      for (let left = Math.abs(count); left > 0 && moments[at + Math.sign(count)]; ) {
        at += Math.sign(count);
        if (landmarks[unit](moments[at])) left--;
      }
      assert.deepEqual(stateOf(trainer.step(count, unit)), moments[at]);
    }
  });
});

test('a long run can be entered anywhere, in any order', () => {
  const data = generate('overlap', { size: 3000 });
  for (const settings of [{}, { order: 'shuffle' }, { rule: 'adaline-sgd', batchSize: 7 }, { rule: 'adaline-gd' }]) {
    const { history } = train(data, { ...settings, epochs: 300 });
    const trainer = new Trainer(data, { ...settings, epochs: 300 });
    const roll = dice(1);
    for (const epoch of [299, ...roll.list(8, () => roll.between(0, 299))]) {
      const sample = roll.between(0, 2999);
      assert.deepEqual(trainer.seek({ epoch, sample }).step(3000 - sample).weights, history.weights[epoch]);
    }
  }
});

test('a step shows the numbers that made its update', () => {
  const trainer = new Trainer(iris(), { textbook: 'raschka-2015', eta: 0.01 });
  assert.equal(trainer.lastStep, null);
  assertClose(trainer.step().lastStep, {
    row: 0,
    inputs: [5.1, 1.4],
    target: -1,
    netInput: 0,
    prediction: 1,
    error: -2,
    updated: true,
    before: { weights: [0, 0], bias: 0 },
    after: { weights: [-0.102, -0.028], bias: -0.02 },
  });
  assertClose(trainer.step(1, 'update'), { position: { epoch: 0, sample: 51 }, lastStep: { row: 50, error: 2 } });
});

test('a walk stops at either end, and where the weights would overflow', () => {
  for (const settings of [{ epochs: 0 }, { epochs: 3 }, { rule: 'adaline-gd', eta: 1e9 }, { eta: 1e308 }]) {
    const run = train(iris(), settings);
    const end = { position: { epoch: run.history.bias.length, sample: 0 }, weights: run.weights, done: true };
    for (const unit of ['sample', 'update', 'epoch']) {
      const trainer = new Trainer(iris(), settings);
      assertClose(trainer.step(Number.MAX_SAFE_INTEGER, unit), end, 0);
      assertClose(trainer.step(-Number.MAX_SAFE_INTEGER, unit), { position: { epoch: 0, sample: 0 }, lastStep: null });
      assertClose(trainer.seek({ epoch: 2 ** 40, sample: 2 ** 40 }), end, 0);
    }
  }
});

test('added rows leave the past as it was, and the run replays exactly', () => {
  forSeeds(120, (roll, seed) => {
    const data = randomData(roll, { rows: roll.between(6, 14), width: 2 });
    const settings = { ...randomSettings(roll, rules[seed % rules.length]), epochs: 8 };
    const preparation = roll.pick([{}, { testShare: 0.3 }, { products: ['x1*x2'] }]);
    const trainer = new Trainer(data, settings, preparation);
    const past = [stateOf(trainer), ...roll.list(roll.between(1, 30), () => stateOf(trainer.step()))];
    const { epoch, sample } = trainer.position;
    const more = randomData(roll, { rows: roll.between(1, 3), width: 2 });
    trainer.add(more);

    const joinsAt = [...data.y.map(() => 0), ...more.y.map(() => epoch + Math.sign(sample))];
    const stored = { X: [...data.X, ...more.X], y: [...data.y, ...more.y], joinsAt };
    const replay = straightWalk(new Trainer(stored, settings, preparation));
    const present = replay.findIndex(({ position }) => position.epoch === epoch && position.sample === sample);
    assert.deepEqual(replay.slice(0, present + 1), past.slice(0, present + 1));
    assert.deepEqual(straightWalk(trainer), replay.slice(present));
    assert.deepEqual(trainer.result().history, train(stored, settings, preparation).history);
  });
});

test('the past also stays where no row was marked as there from the start', () => {
  const data = generate('overlap', { size: 10 });
  const trainer = new Trainer({ ...data, joinsAt: data.y.map(() => 5) }, { rule: 'adaline-sgd' });
  const { weights } = trainer.step(2, 'epoch');
  assert.deepEqual(trainer.add({ X: [[3, 3]], y: [0] }).result().history.weights[1], weights);
});

test('a converged perceptron learns again from a row that arrives later', () => {
  const trainer = new Trainer(iris(), { eta: 0.1, epochs: 400 }).step(10, 'epoch');
  const flower = { X: [[4.5, 2.4]], y: ['Iris-setosa'] };
  assert.deepEqual(trainer.result().predict(flower.X), ['Iris-versicolor']);
  const run = trainer.add(flower).result();
  assert.deepEqual(run.predict(flower.X), flower.y);
  assert.ok(run.convergedAt > 11);
});

test('rows that are refused leave the trainer as it was', () => {
  const trainer = new Trainer(iris()).step(3);
  assert.throws(() => trainer.add({ X: [[1, 2]], y: ['rose'] }), /Row 1 has the label 'rose'/);
  assert.throws(() => trainer.add({ X: [[1, 2, 3]], y: ['Iris-setosa'] }), /Row 1 must be an array of 2/);
  assert.throws(() => trainer.add({ X: [[1, Number.NaN]], y: ['Iris-setosa'] }), /Row 1, column 2/);
  assert.deepEqual(stateOf(trainer.step(200)), stateOf(new Trainer(iris()).step(203)));
});

test('rows added at the end of a run are learned in one more epoch', () => {
  const trainer = new Trainer(iris(), { eta: 0.1, epochs: 10 }).step(10, 'epoch');
  assert.equal(trainer.add({ X: [[4, 2.4]], y: ['Iris-setosa'] }).done, false);
  assert.deepEqual(trainer.result().history.updates.slice(9), [0, 1]);
});
