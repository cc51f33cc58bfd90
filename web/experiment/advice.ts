import type { RateAdvice } from '#core';
import type { Job } from '../api/job.ts';
import { prepare } from '../api/problem.ts';
import type { ResolvedSettings } from '../api/settings.ts';
import { gatherMoments, Training } from '../api/training.ts';
import { traitsOf } from '../rules/rules.ts';
import type { Experiment } from './experiment.ts';
import { recipeFor } from './outcome.ts';
import { pausingIfLarge, sampling } from './sample.ts';

function* askCore(experiment: Experiment, settings: ResolvedSettings): Job<RateAdvice | undefined> {
  let training: Training | undefined;
  try {
    yield* sampling(experiment.data);
    const recipe = recipeFor(experiment, settings);
    training = new Training(recipe, yield* prepare(recipe));
    const [run] = training.runs;
    if (traitsOf(settings).fullBatch) yield* gatherMoments(run, 0);
    return run.adviseRate();
  } catch {
    return undefined; // Training will fail in the same way, and say why.
  } finally {
    training?.dispose();
  }
}

/** Nothing, if the rule takes any η or the run cannot be trained. It pauses only for large data. */
export function* rateAdvice(experiment: Experiment, settings: ResolvedSettings): Job<RateAdvice | undefined> {
  if (!traitsOf(settings).descends) return undefined;
  return yield* pausingIfLarge(experiment.data, askCore(experiment, settings));
}
