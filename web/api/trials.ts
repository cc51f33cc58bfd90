import { reads, traitsOf } from '../rules/rules.ts';
import { checkOptions, wholeNumber } from './checks.ts';
import { core } from './core.ts';
import { type Distribution, distributionOf } from './distribution.ts';
import { complete, type Job } from './job.ts';
import { type Data, toPoints } from './points.ts';
import { prepare } from './problem.ts';
import { type Preparation, preparationChecks, type Settings } from './settings.ts';
import { recipeOf, type Status } from './train.ts';
import { overall, type Recipe, Training } from './training.ts';

/** How one run ended. With more than two classes, `updates` and `loss` are totals over the neurons. */
export interface Trial {
  seed: number;
  eta: number;
  status: Status;
  convergedAt: number | null;
  updates: number;
  /** Training rows misclassified at the end. */
  errors: number;
  /** `null` if no rows are held back. */
  testErrors: number | null;
  /** Of the last epoch. `null` if there was none, or if the numbers overflowed before it. */
  loss: number | null;
}

export const measures = ['updates', 'convergedAt', 'errors', 'testErrors', 'loss'] as const;
export type Measure = (typeof measures)[number];

/** A measure is `null` where no trial has it. */
export interface SeedTrials extends Record<Measure, Distribution | null> {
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

function* trialOf(training: Training): Job<Trial> {
  const { settings } = training.recipe;
  // A rule that descends records its loss as it trains, so it can do without scoring.
  yield* training.train(!traitsOf(settings).descends);
  const { status, convergedAt = null } = overall(yield* training.judge());
  const assessment = training.assess(training.classifier());
  const test = core().scores(assessment.test);
  return {
    seed: settings.seed,
    eta: settings.eta,
    status,
    convergedAt,
    updates: training.run.totalUpdates(),
    errors: core().scores(assessment.training).wrong,
    testErrors: test.rows > 0 ? test.wrong : null,
    loss: training.run.lastLoss() ?? null,
  };
}

/** Trains one recipe after another, and keeps only how each ended. They may differ in seeds and in the rate. */
export function* trialsOf(recipes: readonly Recipe[]): Job<Trial[]> {
  const trials: Trial[] = [];
  let training: Training | undefined;
  try {
    for (const recipe of recipes) {
      // The last one is kept until now, so that the next can share its problem.
      const last = training;
      training = new Training(recipe, yield* prepare(recipe));
      last?.dispose();
      const job = trialOf(training);
      let slice = job.next();
      for (; !slice.done; slice = job.next()) yield (trials.length + slice.value) / recipes.length;
      yield trials.push(slice.value) / recipes.length;
    }
  } finally {
    training?.dispose();
  }
  return trials;
}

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
