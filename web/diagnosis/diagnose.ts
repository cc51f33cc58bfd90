import type { History } from '#core';
import { LabError } from '../api/errors.ts';
import type { Job } from '../api/job.ts';
import { isAdaline, maxEpochs } from '../api/settings.ts';
import { Training } from '../api/training.ts';
import { withSettings } from '../experiment/changes.ts';
import { type Experiment, inputCount } from '../experiment/experiment.ts';
import { recipeFor } from '../experiment/outcome.ts';
import { type Convention, combinationsFor } from './conventions.ts';
import type { Printout } from './printout.ts';
import { type Difference, firstDifference, type Quantity, type Reading, readingsOf } from './readings.ts';

export interface Diagnosis {
  reading: Reading;
  /** From the lab's own run. None if the two agree. */
  difference?: Difference;
  /** What gives exactly the student's numbers, if anything does. */
  explanation?: { conventions: Convention['name'][]; experiment: Experiment };
}

function* historyOf(experiment: Experiment, epochs: number, progress: number): Job<History | undefined> {
  let training: Training | undefined;
  try {
    training = new Training(recipeFor(experiment, { ...experiment.runs[0].settings, epochs }));
    for (const _ of training.work()) yield progress;
    return training.runs[0].history();
  } catch (error) {
    if (error instanceof LabError) return undefined; // Losing a row may leave one class.
    throw error;
  } finally {
    training?.dispose();
  }
}

/** The epochs that a history must have for a reading. Final weights are those after the experiment's own number. */
const epochsFor = ({ quantity, rows }: Reading, experiment: Experiment): number =>
  quantity === 'finalWeights' ? experiment.runs[0].settings.epochs : Math.min(rows.length, maxEpochs);

function* differences(
  experiment: Experiment,
  readings: Reading[],
  progress: number,
): Job<(Difference | undefined)[] | undefined> {
  const histories = new Map<number, History | undefined>();
  const found: (Difference | undefined)[] = [];
  for (const reading of readings) {
    const epochs = epochsFor(reading, experiment);
    const history = histories.get(epochs) ?? (yield* historyOf(experiment, epochs, progress));
    if (!history) return undefined;
    histories.set(epochs, history);
    found.push(firstDifference(reading, history, inputCount(experiment)));
  }
  return found;
}

/** Compares a printout with a two-class experiment. Nothing, if the numbers cannot be what `quantity` says. */
export function* diagnose(experiment: Experiment, printout: Printout, quantity?: Quantity): Job<Diagnosis | undefined> {
  const possible = readingsOf(printout, inputCount(experiment), isAdaline(experiment.runs[0].settings));
  const readings = possible.filter((reading) => !quantity || reading.quantity === quantity);
  const own = readings.length > 0 && (yield* differences(experiment, readings, 0));
  if (!own) return undefined;
  if (own.includes(undefined)) return { reading: readings[own.indexOf(undefined)] };

  const combinations = combinationsFor(experiment).slice(1);
  for (const [index, conventions] of combinations.entries()) {
    const varied = conventions.reduce((before, convention) => convention.apply(before), experiment);
    const match = (yield* differences(varied, readings, index / combinations.length))?.indexOf(undefined) ?? -1;
    if (match < 0) continue;
    const shown = withSettings(varied, { epochs: epochsFor(readings[match], experiment) });
    const explanation = { conventions: conventions.map(({ name }) => name), experiment: shown };
    return { reading: readings[match], difference: own[match], explanation };
  }
  // Of the ways to read a series, the one that agrees for longest is the likeliest.
  const agreeing = own.map((difference, index) =>
    readings[index].quantity === 'finalWeights' ? 1 : (difference?.epoch ?? 0),
  );
  const best = agreeing.indexOf(Math.max(...agreeing));
  return { reading: readings[best], difference: own[best] };
}
