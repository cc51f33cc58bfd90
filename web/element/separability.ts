import { type Separation, separationOf } from '../api/analyze.ts';
import type { Lab } from './lab.ts';
import { Study } from './study.ts';

const studies = new WeakMap<Lab, Study<Separation>>();

/** Of the first run's training rows. Nothing while it is being worked out, or unless there are two classes. */
export function separationIn(lab: Lab): Separation | undefined {
  const runs = lab.outcomes[0]?.training.runs;
  if (runs?.length !== 1) return undefined;
  const study = studies.get(lab) ?? new Study<Separation>(lab);
  studies.set(lab, study);
  return study.answer([lab.settings.standardize, lab.settings.useBias], () => separationOf(runs[0]));
}

/** Whether the perceptron can settle on those rows. Nothing while that is unknown, or does not apply. */
export function isSeparable(lab: Lab): boolean | undefined {
  const { separable, proof } = separationIn(lab) ?? {};
  const { settings, sample } = lab;
  // Without a bias, a proof may hold high points alone. A rule that gives ties to that class can leave them on the line.
  const tiesMaySettle = settings.update === 'error' && proof?.every((row) => sample.labels[row] === sample.present[1]);
  return tiesMaySettle ? undefined : (separable ?? undefined);
}
