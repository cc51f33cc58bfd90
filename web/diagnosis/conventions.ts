import { measuredSource } from '../api/datasets.ts';
import { select } from '../api/selection.ts';
import { choices, type Settings, type Textbook } from '../api/settings.ts';
import { withSettings } from '../experiment/changes.ts';
import { editable, erase, setCells } from '../experiment/edits.ts';
import type { Experiment, OwnData } from '../experiment/experiment.ts';
import { sampleOf } from '../experiment/sample.ts';

export type ConventionName =
  | 'lostRow'
  | 'lostRowAndOneMore'
  | 'fisher'
  | 'standardized'
  | 'notStandardized'
  | 'shuffled'
  | 'notShuffled'
  | 'zeroStart'
  | 'swappedClasses';

/** One way in which a correct program may differ from the lab. */
export interface Convention {
  name: ConventionName | Textbook;
  apply(experiment: Experiment): Experiment;
}

/** Where Fisher's table differs from UCI's: row, column and value, counted from 0. */
const fisherCells = [
  [34, 3, 0.2],
  [37, 1, 3.6],
  [37, 2, 1.4],
];

const setting = (name: Convention['name'], settings: Settings): Convention => ({
  name,
  apply: (experiment) => withSettings(experiment, { ...settings, eta: experiment.runs[0].settings.eta }),
});

const editing = (name: ConventionName, edit: (data: OwnData) => OwnData): Convention => ({
  name,
  apply: (experiment) => ({ ...experiment, data: edit(editable(experiment.data, null)) }),
});

function irisConventions({ data }: Experiment): { fisher: Convention[]; shifted: Convention[] } {
  if (data.name !== 'iris') return { fisher: [], shifted: [] };
  const { sourceRows } = sampleOf(data);
  const cells = fisherCells
    .map(([row, column, value]) => [sourceRows.indexOf(row), data.columns.indexOf(column), value])
    .filter((cell) => !cell.includes(-1));
  const fisher = editing('fisher', (copy) =>
    cells.reduce((all, [row, place, value]) => setCells(all, row, [[place, value]]), copy),
  );
  // Taking "the first 100 rows" after losing one reaches the first virginica, which is then labelled "not setosa".
  const shifted = editing('lostRowAndOneMore', (copy) => {
    const virginica = select(measuredSource('iris'), [[2]], data.columns).cells.subarray(0, copy.width);
    return {
      ...copy,
      cells: Float64Array.of(...copy.cells.subarray(copy.width), ...virginica),
      labels: Uint8Array.of(...copy.labels.subarray(1), 1),
    };
  });
  return {
    fisher: cells.length > 0 ? [fisher] : [],
    shifted: JSON.stringify(data.groups) === '[[0],[1]]' ? [shifted] : [],
  };
}

/** Every combination of conventions that could apply, the simplest first. */
export function combinationsFor(experiment: Experiment): Convention[][] {
  const { textbook, standardize, order, rule, init } = experiment.runs[0].settings;
  const { fisher, shifted } = irisConventions(experiment);
  const swapped: Convention = {
    name: 'swappedClasses',
    apply: (before) => ({ ...before, data: { ...before.data, groups: before.data.groups.toReversed() } }),
  };
  // At most one is taken from each list, and they are applied in this order.
  const alternatives: Convention[][] = [
    choices.textbook.filter((book) => book !== textbook).map((book) => setting(book, { textbook: book })),
    fisher,
    [...shifted, editing('lostRow', (copy) => erase(copy, [0]))],
    [setting(standardize ? 'notStandardized' : 'standardized', { standardize: !standardize })],
    rule === 'adaline-gd'
      ? []
      : [order === 'given' ? setting('shuffled', { order: 'shuffle' }) : setting('notShuffled', { order: 'given' })],
    init === 'zeros' ? [] : [setting('zeroStart', { init: 'zeros' })],
    [swapped],
  ];
  let combinations: Convention[][] = [[]];
  for (const options of alternatives)
    combinations = [...combinations, ...options.flatMap((option) => combinations.map((others) => [...others, option]))];
  return combinations.sort((a, b) => a.length - b.length);
}
