export default {
  sets: 'Choose the data',
  openData: 'Open your own data…',
  close: 'Close',
  examples: 'Start from an example',
  exampleNames: {
    randomStart: 'Perceptron: small random weights, η 0.1',
    zeroStart: 'Perceptron: zero start, η 0.01',
    givenStart: 'Perceptron: start at (0.6, 0.1)',
    quadrants: 'Perceptron: two quadrants, integer start, η 0.2',
    tooFast: 'Adaline: η 0.1, too large',
    tooSlow: 'Adaline: η 0.0001, too small',
    batch: 'Adaline: standardized, batch',
    stochastic: 'Adaline: standardized, stochastic',
    pocket: 'Pocket: species that overlap',
    xor: 'XOR, solved by a new feature',
    threeSpecies: 'All three Iris species',
  },
};
