import type { Position } from '../api/navigation.ts';
import type { Experiment, ExperimentData } from '../experiment/experiment.ts';
import { runLooks } from '../figures/comparison.ts';

// Names are made only of the lab's own English words, so they are safe anywhere and give away nothing of a user's table.

/** What a file is of, beyond its subject. */
export interface Scope {
  /** One of the runs. By default it is of them all. */
  run?: number;
  /** The moment that it shows. The end goes without saying. */
  position?: Position | null;
}

export const dataWord = (data: ExperimentData): string =>
  data.name !== 'points' ? data.name : data.origin ? `${data.origin}-edited` : 'own-data';

function runWord({ runs }: Experiment, run?: number): string {
  if (runs.length === 1) return runs[0].settings.rule;
  return run === undefined ? 'comparison' : `${runLooks[run].letter.toLowerCase()}-${runs[run].settings.rule}`;
}

function momentWord({ epoch, sample }: Position): string {
  if (sample > 0) return `epoch-${epoch + 1}-sample-${sample}`;
  return epoch > 0 ? `epoch-${epoch}` : 'start';
}

/** Such as iris-perceptron-decision-regions-epoch-3, to which the caller adds the extension. */
export function fileStem(experiment: Experiment, subject: string, { run, position }: Scope = {}): string {
  const moment = position ? [momentWord(position)] : [];
  return [dataWord(experiment.data), runWord(experiment, run), subject, ...moment].join('-');
}

export const experimentFileName = (experiment: Experiment): string => `${fileStem(experiment, 'experiment')}.json`;
