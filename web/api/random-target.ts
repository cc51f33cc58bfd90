import { limits } from '#core-constants';
import { aSeed, checkOptions, wholeNumber } from './checks.ts';
import { type Line, toLine, unwrap } from './core.ts';
import { type Distribution, distributionOf } from './distribution.ts';
import { complete, type Job } from './job.ts';
import { toRows } from './points.ts';
import { aTrialCount, seedsFrom, usualTrials } from './seed-trials.ts';
import { wholeCore } from './whole-core.ts';

export interface TargetOptions {
  /** N, the number of points to learn from. */
  points?: number;
  seed?: number;
}

export interface TargetTrial {
  seed: number;
  updates: number;
  /** The share of the square in which the learned line and the target give different classes. */
  disagreement: number;
}

/** One trial, with all that it takes to draw it. */
export interface TargetExample extends TargetTrial {
  X: number[][];
  y: number[];
  target: Line;
  learned: Line;
}

export interface TargetTrials {
  trials: TargetTrial[];
  updates: Distribution;
  disagreement: Distribution;
}

const usual = { points: 10, seed: 1, trials: usualTrials };
const targetChecks = { points: wholeNumber(2, limits.scannedRows), seed: aSeed };

/** A random line labels random points of [−1, 1]², and the perceptron learns from them until it makes no mistake. */
export function randomTarget(options: TargetOptions = {}): TargetExample {
  const { points, seed } = { ...usual, ...checkOptions(options, targetChecks) };
  const { updates, disagreement, data, target, learned } = unwrap(wholeCore().targetTrial(points, seed));
  const [X, y] = [toRows(data.x.cells, data.x.width), Array.from(data.labels)];
  return { seed, updates, disagreement, X, y, target: toLine(target), learned: toLine(learned) };
}

export function* randomTargetJob(options: TargetOptions & { trials?: number } = {}): Job<TargetTrials> {
  const given = { ...usual, ...checkOptions(options, { ...targetChecks, trials: aTrialCount }) };
  const trials: TargetTrial[] = [];
  for (const seed of seedsFrom(given.seed, given.trials)) {
    const { updates, disagreement } = unwrap(wholeCore().targetTrial(given.points, seed));
    yield trials.push({ seed, updates, disagreement }) / given.trials;
  }
  const spread = (name: keyof TargetTrial): Distribution =>
    distributionOf(trials.map((trial) => trial[name])) as Distribution;
  return { trials, updates: spread('updates'), disagreement: spread('disagreement') };
}

/** Repeats `randomTarget` with its seed and those after it. */
export function randomTargetTrials(options?: TargetOptions & { trials?: number }): TargetTrials {
  return complete(randomTargetJob(options));
}
