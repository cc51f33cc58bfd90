// The rules that every peer has, as the suites time them.
const perceptron = { javascript: 'perceptron', python: 'perceptron' };
const stochastic = { javascript: 'stochastic', python: 'stochastic' };

export const clean = { ...perceptron, name: 'Perceptron, clean labels', settings: () => ({ eta: 0.1 }), flipped: 0 };
export const noisy = { ...perceptron, name: 'Perceptron', settings: () => ({ eta: 0.1 }) };
export const shuffled = {
  name: 'Perceptron, shuffled',
  settings: () => ({ eta: 0.1, order: 'shuffle' }),
  javascript: 'perceptron',
};
export const sgd = {
  ...stochastic,
  name: 'Adaline SGD, in order',
  settings: () => ({ rule: 'adaline-sgd', eta: 0.001 }),
};
export const shuffledSgd = {
  ...stochastic,
  name: 'Adaline SGD, shuffled',
  settings: () => ({ rule: 'adaline-sgd', eta: 0.0001, order: 'shuffle' }),
  tolerances: { python: 0.1 },
};
export const batch = {
  name: 'Adaline batch',
  settings: ({ rows, real }) => ({ rule: 'adaline-gd', eta: (real ? 0.05 : 0.5) / rows }),
  javascript: 'batch',
  python: 'batch',
};
