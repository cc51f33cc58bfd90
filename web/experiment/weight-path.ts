import type { Model } from '#core';
import type { Job } from '../api/job.ts';
import { type Position, start } from '../api/navigation.ts';
import type { Outcome } from './outcome.ts';

/** The weights, and then the bias. */
export type WeightPoint = number[];

export interface Waypoint extends Position {
  at: WeightPoint;
}

const mostUpdates = 300;
const mostReplayedCells = 500_000;
const mostEpochs = 1000;

export const toWeightPoint = ({ weights, bias }: { weights: Iterable<number>; bias: number }): WeightPoint => [
  ...weights,
  bias,
];

/** Where a trained run's weights went: update by update if those are few, and otherwise epoch by epoch. */
export function* weightPath(outcome: Outcome): Job<Waypoint[]> {
  const { runs, recipe } = outcome.training;
  const [run] = runs;
  const path: Waypoint[] = [];
  const add = (position: Position, model: Model): number => path.push({ ...position, at: toWeightPoint(model) });
  add(start, run.modelAfter(0));

  const updates = outcome.histories[0].updates.reduce((sum, count) => sum + count, 0);
  const few = updates <= mostUpdates && updates * recipe.points.cells.length <= mostReplayedCells;
  if (few && outcome.settings.rule !== 'adaline-gd') {
    const navigator = outcome.navigator();
    for (let position = start; path.length <= updates; yield 0) {
      position = yield* navigator.move(position, 'update', 1);
      add(position, (yield* navigator.stepAt(position))?.answer ?? run.modelAfter(0));
    }
    return path;
  }
  // A long run moves most in its first epochs, so the later ones are thinned out.
  for (let epoch = 0; epoch < run.epochs(); yield 0) {
    epoch = Math.min(run.epochs(), epoch + Math.ceil((epoch + 1) / mostEpochs) ** 2);
    add({ epoch, sample: 0 }, run.modelAfter(epoch));
  }
  return path;
}
