import type { History } from '#core';
import type { Job } from '../api/job.ts';
import { type Outcome, tally } from '../experiment/outcome.ts';
import { cachedJobPerLab } from './cached-job.ts';
import type { Lab } from './lab.ts';
import { thresholdOnScreen } from './threshold.ts';

const recounts = cachedJobPerLab<Uint32Array>();

function* errorsAt(outcome: Outcome, threshold: number): Job<Uint32Array> {
  const errors = new Uint32Array(outcome.epochs());
  for (const index of errors.keys()) {
    errors[index] = tally(outcome.snapshot({ epoch: index + 1, sample: 0 }, [], threshold).assessment.training).wrong;
    yield index / errors.length;
  }
  return errors;
}

/** The first run's histories, with errors counted at the threshold on the screen. Those are empty until they are known. */
export function historiesOnScreen(lab: Lab): History[] {
  const [outcome] = lab.outcomes;
  const threshold = thresholdOnScreen(lab);
  if (!outcome?.status || threshold === null) return outcome?.histories ?? [];
  const errors = recounts(lab).answer([outcome, threshold], () => errorsAt(outcome, threshold));
  return [{ ...outcome.histories[0], errors: errors ?? new Uint32Array(0) }];
}
