// The rules against scikit-learn, NumPy and JavaScript, on the headline size and on real data.
import { compare } from './support/compare.mjs';
import { breastCancer, digits, headline, iris } from './support/data.mjs';
import { batch, clean, noisy, sgd, shuffled, shuffledSgd } from './support/works.mjs';

await compare('Training', 'Python', [
  ...[clean, noisy, shuffled, sgd, shuffledSgd, batch].map((work) => ({ ...work, shapes: [headline] })),
  ...[noisy, shuffledSgd, batch].map((work) => ({ ...work, shapes: [iris, breastCancer, digits] })),
]);
