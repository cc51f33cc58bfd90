import type { Classifier, Model, Step } from '#core';
import type { Position } from '../api/navigation.ts';
import type { Outcome, Snapshot } from '../experiment/outcome.ts';
import { traitsOf } from '../rules/rules.ts';

/** A real state of a run, as the story shows it. */
export interface Shot {
  outcome: Outcome;
  position: Position;
  snapshot: Snapshot;
  /** The neuron that the story follows. */
  neuron: number;
  /** Its step that ends here, where that is known. */
  step?: Step;
  /** Whether that one step is what is being told. */
  single: boolean;
  /** Whether it passes too quickly for a sentence of its own to be read. */
  hurried?: boolean;
  /** Its weights as they are being trained, which a pocket or a mean are not. */
  trained: Model;
  /** Of each row, for a rule that descends. */
  errors?: Float64Array;
}

export function shotOf(given: Omit<Shot, 'trained' | 'errors'>): Shot {
  const { outcome, snapshot, neuron, step } = given;
  const trained = step?.after ?? snapshot.classifier.models[neuron];
  const errors = traitsOf(outcome.settings).descends ? outcome.run.errorsOf(trained, neuron) : undefined;
  return { ...given, trained, errors };
}

/** One model of the shot's run on its own, with the rule's own cut. */
export const alone = ({ outcome }: Shot, model: Model): Classifier => ({
  encoder: outcome.encoder,
  models: [model],
  cut: outcome.cut,
});

export const hasLine = ({ weights }: Model): boolean => weights.some(Boolean);
