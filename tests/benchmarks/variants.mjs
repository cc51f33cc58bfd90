// The other rules and orders, and what a run computes on demand.
import { train } from 'perceptron-lab';
import { compare } from './support/compare.mjs';

const shapes = [
  { rows: 1000, width: 2 },
  { rows: 100_000, width: 2 },
  { rows: 20_000, width: 60 },
];
// These rules look at every row at each update.
const scanned = [
  { rows: 100, width: 2 },
  { rows: 5000, width: 2 },
  { rows: 1000, width: 60 },
];
const descent = ({ rows }) => ({ rule: 'adaline-gd', eta: 0.5 / rows });

await compare('Other rules and results', 'NumPy', [
  {
    name: 'Pocket',
    shapes: scanned,
    settings: ({ rows }) => ({ rule: 'pocket', eta: 0.1, epochs: rows > 100 ? 5 : 50 }),
    javascript: 'pocket',
  },
  {
    name: 'Random mistake',
    shapes: scanned,
    settings: ({ rows }) => ({ order: 'random-mistake', eta: 0.1, epochs: rows > 100 ? 1 : 50 }),
    javascript: 'randomMistake',
  },
  {
    name: 'Mini-batches of 32, shuffled',
    shapes,
    settings: () => ({ rule: 'adaline-sgd', eta: 0.001, batchSize: 32, order: 'shuffle' }),
    javascript: 'batch',
  },
  {
    name: 'Standardizing, then one epoch',
    shapes,
    settings: (shape) => ({ ...descent(shape), standardize: true, epochs: 1 }),
    javascript: 'standardizedBatch',
    python: 'batch',
  },
  {
    name: 'Batch descent with `status`',
    shapes,
    settings: descent,
    ours: (data, settings) => () => [train(data, settings).convergedAt],
    python: 'converged_at',
  },
  {
    name: 'Batch descent with `history.errors`',
    shapes,
    settings: descent,
    ours: (data, settings) => () => train(data, settings).history.errors,
    javascript: 'batchErrors',
    python: 'errors',
  },
  {
    name: '`predict`',
    shapes,
    settings: ({ width }) => ({
      epochs: 0,
      init: { weights: Array.from({ length: width }, (_, j) => Math.cos(j)), bias: 0.1 },
    }),
    ours(data, settings) {
      const run = train(data, settings);
      return () => run.predict(data.X);
    },
    javascript: 'predict',
    python: 'predict',
  },
]);
