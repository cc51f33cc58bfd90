import { limits } from '#core-constants';
import { optimumFor } from '../api/analyze.ts';
import { type Job, resultOfSlices } from '../api/job.ts';
import { wholeCore } from '../api/whole-core.ts';
import { traitsOf } from '../rules/rules.ts';
import type { Box } from './experiment.ts';
import type { Outcome } from './outcome.ts';
import { toWeightPoint, type Waypoint, type WeightPoint, weightPath } from './weight-path.ts';

/** Which two coordinates of a weight point are across and up. */
export type WeightAxes = readonly [number, number];

/** A slice of weight space, and a run's path through it. Outlines are x, y, x, y, … in weights. */
export interface Landscape {
  axes: WeightAxes;
  box: Box;
  /** The slice goes through Adaline's optimum, or through the perceptron's last weights. */
  through: WeightPoint;
  /** Adaline's least loss. */
  leastLoss?: number;
  /** Where the loss is below each of some rising levels. */
  levels: Float64Array[][];
  /** Where the perceptron makes no mistake. */
  solutions: Float64Array[];
  path: Waypoint[];
}

const farthest = limits.magnitude;
const reachOf = (distances: number[]): number => Math.min(farthest, Math.max(...distances.map(Math.abs)));

/** A square that holds the optimum, the start and 0, and as much of a diverging path as leaves those legible. */
function boxAround(optimum: WeightPoint, path: Waypoint[], axes: WeightAxes): Box {
  const away = (at: WeightPoint): number => reachOf(axes.map((axis) => at[axis] - optimum[axis]));
  const near = Math.max(away(path[0].at), reachOf(axes.map((axis) => optimum[axis]))) || 1;
  const reach = 1.35 * Math.min(3 * near, reachOf([near, ...path.map(({ at }) => away(at))]));
  const [x, y] = axes.map((axis) => optimum[axis]);
  return [x - reach, x + reach, y - reach, y + reach];
}

/** Holds the whole path and 0, with room around for the solutions, and above for the legend. */
function boxOver(path: Waypoint[], axes: WeightAxes): Box {
  const [[left, right], [bottom, top]] = axes.map((axis) => {
    const values = path.map(({ at }) => Math.max(-farthest, Math.min(farthest, at[axis])));
    return [Math.min(0, ...values), Math.max(0, ...values)];
  });
  const longer = Math.max(right - left, top - bottom) || 1;
  const [wide, tall] = [right - left, top - bottom].map((span) => 0.35 * (span || longer));
  return [left - wide, right + wide, bottom - tall, top + 2 * tall];
}

/** For a trained run on two classes. Without `heldBox`, the slice is cut to fit the path. */
export function* landscapeOf(outcome: Outcome, axes: WeightAxes, heldBox?: Box): Job<Landscape> {
  const path = yield* weightPath(outcome);
  const optimum = traitsOf(outcome.settings).descends ? yield* optimumFor(outcome.recipe) : undefined;
  const through = toWeightPoint(optimum ?? outcome.modelAfter(outcome.epochs()));
  const box = heldBox ?? (optimum ? boxAround(through, path, axes) : boxOver(path, axes));
  const [left, right, bottom, top] = box;
  const slice = { xFeature: axes[0], yFeature: axes[1], through: Float64Array.from(through), left, right, bottom, top };
  yield 0;
  // Ellipses of equal squared error from the inside out, or the perceptron's solutions and then its criterion's levels.
  const [solutions, ...levels] = optimum
    ? [
        [],
        ...wholeCore()
          .lossContours(outcome.run, slice)
          .map((ellipse) => [ellipse]),
      ]
    : yield* resultOfSlices(new (wholeCore().CriterionMap)(outcome.run, slice));
  return { axes, box, through, leastLoss: optimum?.loss, levels, solutions, path };
}
