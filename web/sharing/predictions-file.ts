import type { Lab } from '../element/lab.ts';
import { type PartlyLabelled, predict, unlabelledRow } from '../experiment/predictions.ts';
import { type Cell, longCsv } from './csv.ts';
import { fileStem } from './file-names.ts';
import { momentOf } from './picture-names.ts';
import type { TableFile } from './table-saver.ts';

/** What the model on screen predicts for the rows of an imported table that have no label. */
export function predictionsFile(lab: Lab): TableFile {
  const data = lab.experiment.data as PartlyLabelled;
  const { classes, present, featureNames } = lab.sample;
  const { classifier } = lab.timeline.snapshot(lab.outcomes[0]);
  const netInputs = present.length > 2 ? present.map((label) => `z(${classes[label]})`) : ['z'];
  const rows = data.unlabelled.lines.length;

  function rowAt(index: number): Cell[] {
    const { line, values } = unlabelledRow(data, index);
    const given = [line, ...Array.from(values, (value) => (Number.isNaN(value) ? null : value))];
    const prediction = predict(classifier, values);
    if ('label' in prediction) return [...given, classes[present[prediction.label]], ...prediction.netInputs, null];
    const reason = 'gap' in prediction ? `no number in ${featureNames[prediction.gap]}` : 'numbers too large';
    return [...given, null, ...netInputs.map(() => null), reason];
  }

  return {
    name: `${fileStem(lab.experiment, 'predictions', { run: 0, position: momentOf(lab) })}.csv`,
    rows,
    write: () => longCsv(['line', ...featureNames, 'predicted class', ...netInputs, 'note'], rows, rowAt),
  };
}
