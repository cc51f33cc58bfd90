import type { RateAdvice } from '#core';
import type { Job } from '../api/job.ts';
import type { ResolvedSettings } from '../api/settings.ts';
import { withTraining } from '../api/training.ts';
import { traitsOf } from '../rules/rules.ts';
import type { Experiment } from './experiment.ts';
import { recipeFor } from './outcome.ts';
import { pausingIfLarge, sampling } from './sample.ts';

function* askCore(experiment: Experiment, settings: ResolvedSettings): Job<RateAdvice | undefined> {
  try {
    yield* sampling(experiment.data);
    return yield* withTraining(recipeFor(experiment, settings), function* (training) {
      if (traitsOf(settings).fullBatch) yield* training.gatherMoments(0);
      return training.run.adviseRate();
    });
  } catch {
    return undefined; // Training will fail in the same way, and say why.
  }
}

/** Nothing, if the rule takes any η or the run cannot be trained. It pauses only for large data. */
export function* rateAdvice(experiment: Experiment, settings: ResolvedSettings): Job<RateAdvice | undefined> {
  if (!traitsOf(settings).descends) return undefined;
  return yield* pausingIfLarge(experiment.data, askCore(experiment, settings));
}
