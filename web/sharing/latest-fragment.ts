import type { Experiment } from '../experiment/experiment.ts';
import { toFragment } from './link.ts';

/** An experiment and its fragment, of which one that is too large for a link has none. */
interface Packed {
  experiment: Experiment;
  fragment: string | undefined;
}

/** Keeps a fragment in step with an experiment that changes. */
export class LatestFragment {
  #wanted: Experiment | undefined;
  #packed: Packed | undefined;

  constructor(private readonly refresh: () => void) {}

  /** Packing takes a moment, during which this returns the experiment before, if there was one. */
  latest(experiment: Experiment): Packed | undefined {
    if (experiment !== this.#wanted) this.#pack(experiment);
    return this.#packed;
  }

  async #pack(experiment: Experiment): Promise<void> {
    this.#wanted = experiment;
    const fragment = await toFragment(experiment);
    if (experiment !== this.#wanted) return;
    this.#packed = { experiment, fragment };
    this.refresh();
  }
}
