import { nothing } from 'lit';
import { select } from '../element/fields.ts';
import type { Lab } from '../element/lab.ts';
import { classNames } from '../element/names.ts';

/** Of the classes that have points. With more than two, each has a neuron, in this order. */
export function presentNames(lab: Lab): string[] {
  const names = classNames(lab.t, lab.experiment.data);
  return lab.sample.present.map((label) => names[label]);
}

/** Chooses one of the neurons of a run with more than two classes. Every view follows the same one. */
export function neuronChoice(lab: Lab, label: string): { neuron: number; control: unknown } {
  const count = lab.outcomes[0].neurons;
  const neuron = Math.min(lab.timeline.stepping.neuron, count - 1);
  const options = [...presentNames(lab).entries()];
  const set = (chosen: number): void => lab.timeline.setStepping({ neuron: chosen });
  return { neuron, control: count > 1 ? select({ label, value: neuron, options, set }) : nothing };
}

/** For a view that needs two classes: where to choose them, if the reader can. */
export const classHint = (lab: Lab): string | false =>
  lab.shows('dataset') && !lab.locks.has('data') && lab.t.chooseTwoClasses;
