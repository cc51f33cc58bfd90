// The page never leaves the core alone for longer than one call, so the longest call decides whether a frame drops.
import { toPoints } from '../../web/api/points.ts';
import { recipeOf } from '../../web/api/train.ts';
import { Training } from '../../web/api/training.ts';
import { makeData } from './support/data.mjs';
import { figure, isWanted, shapeName, table } from './support/table.mjs';
import { typical } from './support/timing.mjs';

const works = [
  ['Perceptron', 100_000, {}],
  ['Perceptron, shuffled', 100_000, { order: 'shuffle' }],
  ['Pocket', 10_000, { rule: 'pocket', epochs: 1 }],
  ['Random mistake', 3000, { order: 'random-mistake', epochs: 1 }],
  ['Adaline SGD', 100_000, { rule: 'adaline-sgd' }],
  ['Mini-batches of 32', 100_000, { rule: 'adaline-sgd', batchSize: 32 }],
  ['Adaline batch', 100_000, { rule: 'adaline-gd' }],
];

/** For each kind of call, how long each one took on the way through a run. */
function timeCalls(recipe) {
  const training = new Training(recipe);
  const { run } = training;
  const last = { epoch: recipe.settings.epochs - 1, samples: 2 ** 32 - 1, updates: 2 ** 32 - 1, neuron: 0 };
  const calls = [() => run.advanceSlice(), () => run.scoreSlice(), () => run.judge(0), () => run.approach(last)];
  const times = calls.map((call) => {
    const taken = [];
    for (let done = false; !done; ) {
      const start = performance.now();
      done = call();
      taken.push(performance.now() - start);
    }
    return taken;
  });
  training.dispose();
  return times;
}

const print = table('The longest slice', ['Work', 'Data', '`advanceSlice`', '`scoreSlice`', '`judge`', '`approach`']);
for (const width of [2, 60]) {
  for (const [name, rows, settings] of works) {
    const shape = { rows, width };
    if (!isWanted(name, shapeName(shape))) continue;
    const recipe = recipeOf(toPoints(makeData(shape, 0.05)), { eta: 0.001, epochs: 4, ...settings });
    const runs = Array.from({ length: 5 }, () => timeCalls(recipe));
    // Runs are deterministic, so a call does the same work in each.
    const longest = runs[0].map((calls, kind) =>
      Math.max(...calls.map((_, i) => typical(runs.map((run) => run[kind][i])))),
    );
    print([name, shapeName(shape), ...longest.map((time) => `${figure(time)} ms`)]);
  }
}
