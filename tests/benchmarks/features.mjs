// Features that have no peer, on small and large data: their cost should grow no faster than the data.
import { analyze, train, trainOneVsRest } from 'perceptron-lab';
import { makeData } from './support/data.mjs';
import { figure, isWanted, table } from './support/table.mjs';
import { race, timerOf } from './support/timing.mjs';

const sizes = [100, 10_000, 100_000];
const settings = { textbook: 'classic', epochs: 50 };
const curved = { products: ['x1*x2', 'x1^2', 'x2^2'] };
const inTenClasses = ({ X, y }) => ({ X, y: Array.from(y, (_, row) => row % 10) });

/** Each takes a number of rows, and returns the work to time. */
const works = {
  '`analyze`, 2 features, separable': (rows) => analyze.bind(null, makeData({ rows, width: 2 }, 0)),
  '`analyze`, 2 features, noisy': (rows) => analyze.bind(null, makeData({ rows, width: 2 }, 0.05)),
  '`analyze`, 60 features, separable': (rows) => analyze.bind(null, makeData({ rows, width: 60 }, 0)),
  '`trainOneVsRest`, ten classes at random': (rows) =>
    trainOneVsRest.bind(null, inTenClasses(makeData({ rows, width: 2 }, 0)), settings),
  'Three products, and their curved regions': (rows) => {
    const data = makeData({ rows, width: 2 }, 0.05);
    return () => train(data, settings, curved).decisionRegions({ x: [-3, 3], y: [-3, 3] });
  },
};

const print = table('Other features', ['Work', ...sizes.map((rows) => `${rows.toLocaleString('en')} rows`)]);
for (const [name, prepare] of Object.entries(works)) {
  if (!isWanted(name)) continue;
  const times = await race(Object.fromEntries(sizes.map((rows) => [rows, timerOf(prepare(rows))])));
  print([name, ...sizes.map((rows) => `${figure(times[rows])} ms`)]);
}
