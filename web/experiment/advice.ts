import type { RateAdvice } from '#core';
import { complete, type Job } from '../api/job.ts';
import type { ResolvedSettings } from '../api/settings.ts';
import { gatherMoments, Training } from '../api/training.ts';
import { traitsOf } from '../rules/rules.ts';
import type { Experiment } from './experiment.ts';
import { recipeFor } from './outcome.ts';
import { isLarge, sampling } from './sample.ts';

type Answer = RateAdvice | undefined;

/** Set while `inSlices` tries a change. It answers for `rateAdvice`, or throws the job that will. */
let adviser: ((job: Job<Answer>) => Answer) | undefined;

function* advising(experiment: Experiment, settings: ResolvedSettings): Job<Answer> {
  let training: Training | undefined;
  try {
    yield* sampling(experiment.data);
    training = new Training(recipeFor(experiment, settings));
    const [run] = training.runs;
    yield 0;
    if (traitsOf(settings).fullBatch) yield* gatherMoments(run, 0);
    return run.adviseRate();
  } catch {
    return undefined; // Training will fail in the same way, and say why.
  } finally {
    training?.dispose();
  }
}

/** Nothing, if the run is not Adaline's or cannot be trained. */
export function rateAdvice(experiment: Experiment, settings: ResolvedSettings): Answer {
  if (!traitsOf(settings).descends) return undefined;
  return ((isLarge(experiment.data) && adviser) || complete)(advising(experiment, settings));
}

/**
 * Works out a change, and the sample that it needs. It pauses only for large data: where `make` asks for advice on that,
 * it is broken off, and run again once the answer is known. So `make` must ask the same questions each time.
 */
export function* inSlices(make: () => Experiment): Job<Experiment> {
  const answers: Answer[] = [];
  for (;;) {
    let asked = 0;
    let wanted: Job<Answer> | undefined;
    adviser = (job) => {
      if (asked < answers.length) return answers[asked++];
      wanted = job;
      throw job;
    };
    let after: Experiment | undefined;
    try {
      after = make();
    } catch (error) {
      if (!wanted) throw error;
    } finally {
      adviser = undefined;
    }
    if (wanted) {
      answers.push(yield* wanted);
      yield 0;
    } else if (after) {
      yield* sampling(after.data);
      return after;
    }
  }
}
