import { count } from './count.ts';

export default {
  stepBy: 'Step by',
  units: { sample: 'Sample', update: 'Update', epoch: 'Epoch' },
  speed: 'Playback speed',
  neuronFor: 'Neuron for',
  sampleOf: (seen: number, rows: number) => `Sample ${count(seen)} of ${count(rows)}`,
  parts: { sum: 'net input', step: 'step function' },
  neurons: {
    perceptron: 'The perceptron takes its error after the step function',
    adaline: 'Adaline takes its error before the step function',
  },
  againstTheRest: (name: string) => `${name} against the rest: `,
  point: (row: number, name: string) => `Point ${count(row)} (${name})`,
  right: 'is classified correctly, so nothing changes.',
  rightButAnswerMoves: 'is classified correctly, so these weights stay.',
  wrong: 'is misclassified, so the weights move.',
  notOnItsSide: 'is not strictly on its own side, so the weights move.',
  everySample: 'moves the weights, as every sample does in Adaline.',
  joinsBatch: 'adds its error to the batch. The weights wait for the batch to end.',
  batchEnds: (size: number) => `ends a batch of ${count(size)}, and their errors move the weights together.`,
  noMistakeLeft: 'No mistake is left to learn from.',
  brokenTie: (updates: boolean) =>
    `On paper z is exactly 0, a tie, and the weights ${updates ? 'would move' : 'would stay'}. Computers round decimals such as 0.1, so any program that does these sums breaks the tie as here.`,
  wholeRateAgrees: 'With η = 1, paper and program agree.',
  keptTie: 'On paper z is exactly 0. The rest is rounding, which changes nothing in this step.',
  closeCall: 'z is so near 0 that rounding may have decided this step.',
  /** For a rule that answers with other weights than it trains. Each is given the answer's weights. */
  answers: {
    pocket: (_weights: string) =>
      'These are the perceptron’s own weights. The shading and the count of errors are the pocket’s.',
    average: (weights: string) =>
      `These are the perceptron’s own weights. The shading and the count of errors are those of their mean so far: ${weights}.`,
  },
  atStart: 'These are the starting weights.',
  arrow: 'The arrow w points to the side of the high class.',
  replaying: 'Replaying the run…',
  nothingYet: 'There are steps to show once a run has been trained.',
  firstStep: 'Show the first step',
  dashedLine: 'Dashed: the line before this update.',
  equalScales: 'Equal scales',
  equalScalesHint: 'w looks perpendicular to the line only when both axes have the same scale',
};
