import type { Classifier } from '#core';
import { core, unwrap } from '../api/core.ts';
import type { OwnData } from './experiment.ts';

export type PartlyLabelled = OwnData & Required<Pick<OwnData, 'unlabelled'>>;

/** One row of an imported table that has no label. */
export interface UnlabelledRow {
  line: number;
  /** In the columns that are trained on. A gap is NaN. */
  values: Float64Array;
}

export type Prediction =
  /** `label` counts among the classes that are present. There is a net input for each neuron. */
  | { label: number; netInputs: number[] }
  /** The place of the first gap among the columns. */
  | { gap: number }
  | { tooLarge: true };

export function unlabelledRow({ unlabelled, width, columns }: PartlyLabelled, index: number): UnlabelledRow {
  const values = Float64Array.from(columns, (column) => unlabelled.cells[index * width + column]);
  return { line: unlabelled.lines[index], values };
}

/** Each neuron's z for one sample. Throws if the core refuses it. */
export const netInputsOf = (classifier: Classifier, cells: Float64Array): number[] =>
  classifier.models.map(
    (model) => unwrap(core().netInputs({ ...classifier, models: [model] }, { cells, width: cells.length }))[0],
  );

export function predict(classifier: Classifier, values: Float64Array): Prediction {
  const gap = values.findIndex(Number.isNaN);
  if (gap >= 0) return { gap };
  const labels = core().classify(classifier, { cells: values, width: values.length });
  return 'code' in labels ? { tooLarge: true } : { label: labels[0], netInputs: netInputsOf(classifier, values) };
}
