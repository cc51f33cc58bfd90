import { reads } from '../rules/rules.ts';
import { checkOptions, wholeNumber } from './checks.ts';
import { type Distribution, distributionOf } from './distribution.ts';
import { complete, type Job } from './job.ts';
import { type Data, toPoints } from './points.ts';
import { type Preparation, preparationChecks, type Settings } from './settings.ts';
import { recipeOf } from './train.ts';
import type { Recipe } from './training.ts';
import { type Trial, trialsOf } from './trials.ts';

export const measures = ['updates', 'convergedAt', 'errors', 'testErrors', 'loss'] as const;

/** A measure is `null` where no trial has it. */
export interface SeedTrials extends Record<(typeof measures)[number], Distribution | null> {
  trials: Trial[];
}

export const usualTrials = 1000;
/** @internal */
export const aTrialCount = wholeNumber(1, 100_000);

/** After the largest seed comes 0. */
export const seedsFrom = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => (first + index) >>> 0);

/** Whether a run draws any random numbers. */
export const usesSeed = (settings: Recipe['settings']): boolean =>
  (typeof settings.init === 'string' && settings.init !== 'zeros') ||
  (settings.order !== 'given' && reads(settings, 'order'));

/** The first trial is the recipe's own run, unless some are skipped. With `resplit`, the split's seed counts up too. */
export function* seedTrialsJob(recipe: Recipe, resplit: boolean, count = usualTrials, skipped = 0): Job<SeedTrials> {
  const { settings, preparation } = recipe;
  const splitSeeds = seedsFrom(preparation.splitSeed + skipped, count);
  const trials = yield* trialsOf(
    seedsFrom(settings.seed + skipped, count).map((seed, index) => ({
      ...recipe,
      settings: { ...settings, seed },
      preparation: resplit ? { ...preparation, splitSeed: splitSeeds[index] } : preparation,
    })),
  );
  const distributions = measures.map((name) => [name, distributionOf(trials.map((trial) => trial[name]))]);
  return { trials, ...Object.fromEntries(distributions) };
}

/** Repeats a run with its seed and those after it. Unless `splitSeed` is given, each also holds back other rows. */
export function seedTrials(
  data: Data,
  settings?: Settings,
  options: Preparation & { trials?: number } = {},
): SeedTrials {
  const { trials, ...preparation } = checkOptions(options, { trials: aTrialCount, ...preparationChecks });
  const recipe = recipeOf(toPoints(data), settings, preparation);
  const resplit = preparation.splitSeed === undefined;
  if (resplit) recipe.preparation.splitSeed = recipe.settings.seed;
  return complete(seedTrialsJob(recipe, resplit, trials));
}
