import type { Model } from '#core';
import type { Job } from '../api/job.ts';
import type { Experiment } from '../experiment/experiment.ts';
import type { Outcome } from '../experiment/outcome.ts';
import { sampleOf } from '../experiment/sample.ts';
import { type ListedStep, StepList } from '../experiment/step-list.ts';
import { traitsOf } from '../rules/rules.ts';
import { type Cell, longCsv } from './csv.ts';
import { fileStem } from './file-names.ts';
import type { TableFile } from './table-saver.ts';

/** About 70 MB of text. */
const mostCells = 6_000_000;

const numbersOf = ({ weights, bias }: Model): number[] => [...weights, bias];

/** The first run's table of updates, neuron after neuron. Each begins with its starting weights, as update 0. */
export function updatesFile(experiment: Experiment, outcome: Outcome, everySample = false): TableFile {
  const { classes, present, featureNames } = sampleOf(experiment.data);
  const { settings, neurons } = outcome;
  const lists = outcome.neuronIndexes.map((neuron) => new StepList(outcome, neuron, everySample));
  const { ofBatches } = lists[0];
  const { answer } = traitsOf(settings);
  const each = (symbol: string): string[] =>
    [...featureNames, ...experiment.features].map((name) => `${symbol}(${name})`);
  const learned = [...each('w'), 'bias'];
  const causes = ofBatches
    ? ['samples', ...each('sum of error*x'), ...(settings.useBias ? ['sum of error'] : [])]
    : ['row', ...each('x'), 'target', 'z', 'output', 'error'];
  const answers = answer ? learned.map((name) => `${answer.name} ${name}`) : [];
  const headings = [...(neurons > 1 ? ['class'] : []), 'update', 'epoch', ...causes, ...learned, ...answers];

  function causeOf({ batch, batchSums, row = 0, inputs, target, netInput, prediction, error }: ListedStep): Cell[] {
    if (ofBatches) return [batch, ...numbersOf(batchSums)].slice(0, causes.length);
    return [row + 1, ...inputs, target, netInput, prediction, error];
  }

  function* rowAt(place: number): Job<Cell[]> {
    let [neuron, index] = [0, place];
    while (index > lists[neuron].length) index -= lists[neuron++].length + 1;
    const owner = neurons > 1 ? [classes[present[neuron]]] : [];
    const results = (after: Model, kept: Model): number[] => [...numbersOf(after), ...(answer ? numbersOf(kept) : [])];
    if (index === 0) {
      const first = outcome.modelAfter(0, neuron);
      return [...owner, 0, 0, ...causes.map(() => null), ...results(first, first)];
    }
    const step = yield* lists[neuron].at(index - 1);
    return [...owner, step.number, step.epoch, ...causeOf(step), ...results(step.after, step.answer)];
  }

  const rows = lists.reduce((sum, { length }) => sum + length + 1, 0);
  return {
    name: `${fileStem(experiment, lists[0].everySample ? 'samples' : 'updates', { run: 0 })}.csv`,
    rows,
    mostRows: Math.floor(mostCells / headings.length),
    write: () => longCsv(headings, rows, rowAt),
  };
}
