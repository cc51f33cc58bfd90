import { count } from '../count.ts';

export default {
  title: 'Why does my code disagree?',
  instructions:
    'Set the lab to your data, rule and η. Then paste the updates, losses or weights that your program printed.',
  theseAre: 'These numbers are',
  guess: 'Work it out',
  quantities: {
    updates: 'Updates',
    errors: 'Misclassified counts',
    loss: 'Losses',
    weights: 'Weights by epoch',
    finalWeights: 'Final weights',
  },
  searching: 'Trying other conventions',
  agrees: 'Your program agrees with the lab.',
  sameWeights: 'The final weights match to the last digit that you printed.',
  sameThroughout: (what: string, epochs: number) =>
    `${what} match in ${epochs === 1 ? 'the one epoch' : `all ${count(epochs)} epochs`}.`,
  errorsAreNotUpdates:
    'These count the points that are wrong at the end of each epoch. The books’ errors_ counts updates instead.',
  firstDiffers: (what: string, epoch: number) => `${what} first differ in epoch ${count(epoch)}.`,
  finalWeightsDiffer: (epochs: number) => `The weights after epoch ${count(epochs)} differ.`,
  yours: 'Yours',
  ours: 'The lab’s',
  overflow: 'too large to hold',
  explainedBy: 'The lab gets exactly your numbers if your program:',
  conventions: {
    'raschka-2022':
      'follows Machine Learning with PyTorch and Scikit-Learn: labels 0 and 1, small random weights, mean squared error.',
    'raschka-2019':
      'follows Python Machine Learning, 2nd or 3rd edition: labels −1 and +1, small random weights and bias, half the sum of squares.',
    'raschka-2015':
      'follows Python Machine Learning, 1st edition: labels −1 and +1, a zero start, half the sum of squares.',
    hagan: 'follows Neural Network Design: a zero start, and the samples in their given order.',
    classic: 'follows most lecture notes: a zero start, and w += ηtx whenever tz ≤ 0.',
    lostRow: 'loses the first row, probably by reading it as a header. In pandas, pass header=None.',
    lostRowAndOneMore: 'reads the first row as a header, and so trains on rows 2 to 101. In pandas, pass header=None.',
    fisher:
      'uses Fisher’s Iris, as scikit-learn, R and seaborn have it. The books use UCI’s, which differs in rows 35 and 38.',
    standardized: 'standardizes the features.',
    notStandardized: 'does not standardize the features.',
    shuffled: 'shuffles the samples in each epoch.',
    notShuffled: 'does not shuffle the samples.',
    zeroStart: 'starts from zero weights.',
    swappedClasses: 'has the two classes the other way round.',
  },
  showMine: 'Show that run',
  unexplained:
    'No convention that the lab knows explains this. Check η, the seed and the starting weights, and then follow that epoch in the Steps view.',
  needsTwoClasses: 'This compares runs on two classes.',
  noNumbers: 'There are no numbers in this text.',
  wrongShape:
    'These numbers do not have that shape. Paste one thing at a time: a number for each epoch, or a row of weights for each epoch.',
  abridged: 'The printout skips some values (…), so only those before the gap were compared.',
  tooLong: (limit: number) => `This text is too long: the limit is ${count(limit)} characters.`,
};
