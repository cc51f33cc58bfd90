import type { Experiment } from '../experiment/experiment.ts';
import { toFragment } from './link.ts';

/** An experiment and its fragment, of which one that is too large for a link has none. */
type Packed = { experiment: Experiment; fragment?: string };

/** Follows an experiment that changes. Packing takes a moment, during which it gives the one before, if there was one. */
export function latestFragment(refresh: () => void): (experiment: Experiment) => Packed | undefined {
  let wanted: Experiment | undefined;
  let packed: Packed | undefined;

  async function pack(experiment: Experiment): Promise<void> {
    wanted = experiment;
    const fragment = await toFragment(experiment);
    if (experiment !== wanted) return;
    packed = { experiment, fragment };
    refresh();
  }

  return (experiment) => {
    if (experiment !== wanted) pack(experiment);
    return packed;
  };
}
