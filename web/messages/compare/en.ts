import { count } from '../count.ts';

export default {
  mode: 'How to compare',
  modes: { apart: 'Side by side', overlaid: 'Overlaid', sweep: 'Sweep of η' },
  presets: 'Ready-made:',
  presetNames: { rates: 'η 0.1 and 0.0001', rules: 'Perceptron, pocket, Adaline', batches: 'Batch and stochastic' },
  invitation: 'Pick a ready-made comparison, or add a run of your own. All runs learn from the same data.',
  run: (letter: string) => `Run ${letter}`,
  add: 'Add a run',
  remove: (run: string) => `Remove ${run}`,
  convergedAt: (epoch: number) => `Converged in epoch ${count(epoch)}.`,
  statuses: { unfinished: 'Not converged.', diverged: 'Diverged.' },
  wrong: (wrong: number, rows: number) => `Misclassified: ${count(wrong)} of ${count(rows)}.`,
  loss: (loss: string) => `Loss: ${loss}.`,
  neuron: 'Curves of the neuron for',
  mixedLosses: 'Each rule’s own loss',
  curveFigure: (what: string) => `${what} by epoch.`,
  span: (run: string, first: string, last: string) => `${run} goes from ${first} to ${last}.`,
  table: 'The numbers as a table',

  sweptRun: 'Run to sweep',
  sweepIntro: (rule: string, epochs: number) =>
    `${rule}: each dot is the loss in epoch ${count(epochs)} of a whole run at that learning rate.`,
  sweepFigure: 'The final loss against the learning rate.',
  sweepOfPerceptron: 'For a perceptron, η does little more than rescale the weights. Try the sweep with Adaline.',
  leastLoss: (eta: string, loss: string) => `Of these rates, ${eta} ends with the least loss: ${loss}.`,
  edge: (eta: string) => `Above ${eta}, it diverges.`,
  firstDiverged: (eta: string) => `The first to diverge is ${eta}.`,
  diverged: 'diverged',
  ending: 'Result',
  endings: { converged: 'Converged', unfinished: 'Not converged', diverged: 'Diverged' },
  startAgain: 'Start again',
};
