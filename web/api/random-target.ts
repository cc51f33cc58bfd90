import { aSeed, type Check, checkOptions, wholeNumber } from './checks.ts';
import { core, limits } from './core.ts';
import { type Distribution, distributionOf } from './distribution.ts';
import { complete, type Job } from './job.ts';
import { once } from './lazy.ts';
import { aTrialCount, seedsFrom, usualTrials } from './trials.ts';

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
  target: { weights: number[]; bias: number };
  learned: { weights: number[]; bias: number };
}

export interface TargetTrials {
  trials: TargetTrial[];
  updates: Distribution;
  disagreement: Distribution;
}

const usual = { points: 10, seed: 1, trials: usualTrials };
const targetChecks = once(
  (): Record<keyof TargetOptions, Check> => ({
    points: wholeNumber(2, limits().scannedRows),
    seed: aSeed,
  }),
);

/** A random line labels random points of [−1, 1]², and the perceptron learns from them until it makes no mistake. */
export function randomTarget(options: TargetOptions = {}): TargetExample {
  const { points, seed } = { ...usual, ...checkOptions(options, targetChecks()) };
  const [updates, disagreement, ...rest] = core().targetTrial(points, seed);
  const [target, learned] = [rest.splice(0, 3), rest.splice(0, 3)].map(([w1, w2, bias]) => ({
    weights: [w1, w2],
    bias,
  }));
  const y = rest.splice(2 * points);
  return { seed, updates, disagreement, X: y.map((_, row) => [rest[row], rest[points + row]]), y, target, learned };
}

export function* randomTargetJob(options: TargetOptions & { trials?: number } = {}): Job<TargetTrials> {
  const given = { ...usual, ...checkOptions(options, { ...targetChecks(), trials: aTrialCount }) };
  const trials: TargetTrial[] = [];
  for (const seed of seedsFrom(given.seed, given.trials)) {
    const [updates, disagreement] = core().targetTrial(given.points, seed);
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
