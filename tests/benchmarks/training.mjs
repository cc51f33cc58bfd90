// The rules against scikit-learn, NumPy and JavaScript, from small data to large and from narrow to wide.
import { compare } from './support/compare.mjs';

const headline = { rows: 100_000, width: 2 };
const shapes = [
  { rows: 100, width: 2 },
  { rows: 1000, width: 2 },
  { rows: 10_000, width: 2 },
  headline,
  { rows: 1_000_000, width: 2 },
  { rows: 30_000, width: 4 },
  { rows: 100_000, width: 10 },
  { rows: 10_000, width: 25 },
  { rows: 1000, width: 60 },
  { rows: 100_000, width: 60 },
];

const perceptron = { shapes, settings: () => ({ eta: 0.1 }), javascript: 'perceptron', python: 'perceptron' };
const stochastic = { shapes, javascript: 'stochastic', python: 'stochastic' };
await compare('One sample at a time', 'scikit-learn', [
  { ...perceptron, name: 'Perceptron, clean labels', flipped: 0 },
  { ...perceptron, name: 'Perceptron, 5% flipped' },
  { ...stochastic, name: 'Adaline SGD, in order', settings: () => ({ rule: 'adaline-sgd', eta: 0.001 }) },
  // The formula for an epoch neither needs convergence, nor comes in time for a very short run.
  {
    ...stochastic,
    name: 'The same, far from converging',
    shapes: [headline],
    settings: () => ({ rule: 'adaline-sgd', eta: 1e-8 }),
  },
  {
    ...stochastic,
    name: 'The same, a short run',
    shapes: [headline],
    settings: () => ({ rule: 'adaline-sgd', eta: 0.001, epochs: 5 }),
  },
  {
    ...stochastic,
    name: 'Adaline SGD, shuffled',
    settings: () => ({ rule: 'adaline-sgd', eta: 0.001, order: 'shuffle' }),
    tolerances: { python: 0.1 },
  },
]);

const batch = { name: 'Adaline batch', javascript: 'batch', python: 'batch' };
await compare('Batch descent', 'NumPy', [
  { ...batch, shapes, settings: ({ rows }) => ({ rule: 'adaline-gd', eta: 0.5 / rows }) },
  { ...batch, shapes: [headline], settings: ({ rows }) => ({ rule: 'adaline-gd', eta: 0.5 / rows, epochs: 1000 }) },
]);
