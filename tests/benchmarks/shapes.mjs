// The same rules on generated data, from small to large and from narrow to wide.
import { compare } from './support/compare.mjs';
import { batch, clean, noisy, sgd, shuffledSgd } from './support/works.mjs';

const shapes = [
  { rows: 100, width: 2 },
  { rows: 1000, width: 2 },
  { rows: 10_000, width: 2 },
  { rows: 1_000_000, width: 2 },
  { rows: 30_000, width: 4 },
  { rows: 100_000, width: 10 },
  { rows: 10_000, width: 25 },
  { rows: 1000, width: 60 },
  { rows: 100_000, width: 60 },
];

await compare(
  'Other shapes',
  'Python',
  [clean, noisy, sgd, shuffledSgd, batch].map((work) => ({ ...work, shapes })),
);
