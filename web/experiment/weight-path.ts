import type { Model } from '#core';
import type { Line } from '../api/core.ts';
import type { Job } from '../api/job.ts';
import { type Position, start } from '../api/navigation.ts';
import { traitsOf } from '../rules/rules.ts';
import type { Outcome } from './outcome.ts';

/** The weights, and then the bias. */
export type WeightPoint = number[];

export interface Waypoint extends Position {
  at: WeightPoint;
}

const mostUpdates = 300;
const mostReplayedCells = 500_000;
const mostEpochs = 1000;

export const toWeightPoint = ({ weights, bias }: Model | Line): WeightPoint => [...weights, bias];

/** Where a trained run's weights went: update by update if those are few, and otherwise epoch by epoch. */
export function* weightPath(outcome: Outcome): Job<Waypoint[]> {
  const path: Waypoint[] = [];
  const add = (position: Position, model: Model): number => path.push({ ...position, at: toWeightPoint(model) });
  add(start, outcome.modelAfter(0));

  const updates = outcome.run.totalUpdates(0);
  const few = updates <= mostUpdates && updates * outcome.recipe.points.cells.length <= mostReplayedCells;
  const { fullBatch, answer } = traitsOf(outcome.settings);
  // An answer that does not settle also moves between updates.
  if (few && !fullBatch && answer?.settles !== false) {
    const navigator = outcome.navigator();
    for (let position = start; path.length <= updates; yield 0) {
      position = yield* navigator.move(position, 'update', 1);
      add(position, (yield* navigator.stepAt(position))?.answer ?? outcome.modelAfter(0));
    }
    return path;
  }
  // A long run moves most in its first epochs, so the later ones are thinned out.
  for (let epoch = 0; epoch < outcome.epochs(0); yield 0) {
    epoch = Math.min(outcome.epochs(0), epoch + Math.ceil((epoch + 1) / mostEpochs) ** 2);
    add({ epoch, sample: 0 }, outcome.modelAfter(epoch));
  }
  return path;
}
