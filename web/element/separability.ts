import type { Run as CoreRun } from '#core';
import { type Separation, separationOf } from '../api/analyze.ts';
import type { Job } from '../api/job.ts';
import { cachedJobPerLab } from './cached-job.ts';
import type { Lab } from './lab.ts';

const separations = cachedJobPerLab<Separation[]>();

function* separationsOf(runs: CoreRun[]): Job<Separation[]> {
  const found: Separation[] = [];
  for (const run of runs) found.push(yield* separationOf(run));
  return found;
}

/** Of the training rows, for each neuron's class against the rest. Nothing while it is being worked out. */
export function separationsIn(lab: Lab): Separation[] | undefined {
  const runs = lab.outcomes[0]?.training.runs;
  return runs && separations(lab).answer([lab.settings.standardize, lab.settings.useBias], () => separationsOf(runs));
}

/** The label of the class that a neuron tells from the rest. */
export const highClass = ({ sample: { present } }: Lab, neuron: number): number =>
  present[present.length === 2 ? 1 : neuron];

/** Whether a neuron's perceptron can settle on those rows. Nothing while that is unknown. */
export function isSeparable(lab: Lab, neuron = 0): boolean | undefined {
  const { separable, proof } = separationsIn(lab)?.[neuron] ?? {};
  // Without a bias, a proof may hold high points alone. A rule that gives ties to that class can leave them on the line.
  const isHigh = (row: number): boolean => lab.sample.labels[row] === highClass(lab, neuron);
  return lab.settings.update === 'error' && proof?.every(isHigh) ? undefined : (separable ?? undefined);
}
