import { train } from 'perceptron-lab';
import { makeData } from './data.mjs';
import { startPython } from './python.mjs';
import { figure, isWanted, shapeName, table } from './table.mjs';
import { race, timerOf } from './timing.mjs';

/** @typedef {import('./data.mjs').Data} Data */
/** @typedef {{ rows: number, width: number }} Shape */
/**
 * @typedef {object} Work
 * @property {string} name
 * @property {Shape[]} shapes
 * @property {(shape: Shape) => object} settings Added to 50 epochs of `textbook: 'classic'`.
 * @property {number} [flipped] The share of wrong labels: 5% by default.
 * @property {(data: Data, settings: any) => () => ArrayLike<number>} [ours] Training, by default.
 * @property {(data: Data, settings: any) => ArrayLike<number>} [javascript]
 * @property {string} [python] A function of peers.py.
 * @property {number} [pythonTolerance] For a peer that shuffles in its own way.
 */

/** @type {NonNullable<Work['ours']>} */
const training = (data, settings) => () => {
  const { weights, bias } = train(data, settings);
  return [...weights, bias];
};

/** @type {(name: string, theirs: ArrayLike<number>, ours: ArrayLike<number>, tolerance?: number) => void} */
function checkAgreement(name, theirs, ours, tolerance = 1e-9) {
  for (let i = 0; i < Math.max(ours.length, theirs.length); i++)
    if (!(Math.abs(theirs[i] - ours[i]) <= tolerance * Math.max(1, Math.abs(ours[i]))))
      throw new Error(`${name} gives ${theirs[i]} at index ${i}, where perceptron-lab gives ${ours[i]}`);
}

/**
 * The core skips a perceptron's epochs after convergence, so nobody is asked for those.
 * @type {(work: Work, shape: Shape, data: Data) => { epochs: number }}
 */
function settingsFor(work, shape, data) {
  const settings = { textbook: 'classic', epochs: 50, ...work.settings(shape) };
  const idle = train(data, settings).history.updates.indexOf(0);
  return idle < 0 ? settings : { ...settings, epochs: idle + 1 };
}

/**
 * Checks that the peers agree with perceptron-lab on each work, times them all, and prints a table.
 * @param {string} title
 * @param {string} pythonHeading
 * @param {Work[]} works
 */
export async function compare(title, pythonHeading, works) {
  const rows = works.flatMap((work) => work.shapes.map((shape) => ({ work, shape })));
  const wanted = rows.filter(({ work, shape }) => isWanted(work.name, shapeName(shape)));
  if (wanted.length === 0) return;
  const python = await startPython();
  const print = table(title, ['Work', 'Data', 'Epochs', 'perceptron-lab', 'JavaScript', pythonHeading, 'Ratio']);
  for (const { work, shape } of wanted) {
    const data = makeData(shape, work.flipped ?? 0.05);
    const settings = settingsFor(work, shape, data);
    const ours = (work.ours ?? training)(data, settings);
    const timers = { ours: timerOf(ours) };
    if (work.javascript) {
      checkAgreement(`${work.name} in JavaScript`, work.javascript(data, settings), ours());
      timers.javascript = timerOf(() => work.javascript(data, settings));
    }
    if (work.python) {
      await python.load(data);
      checkAgreement(
        `${work.name} in Python`,
        await python.result(work.python, settings),
        ours(),
        work.pythonTolerance,
      );
      timers.python = python.timer(work.python, settings);
    }
    const times = await race(Object.values(timers));
    const cells = ['ours', 'javascript', 'python'].map((name) =>
      name in timers ? `${figure(times[Object.keys(timers).indexOf(name)])} ms` : '',
    );
    print([
      work.name,
      shapeName(shape),
      settings.epochs,
      ...cells,
      `${figure(Math.min(...times.slice(1)) / times[0])}×`,
    ]);
  }
  console.log(`\n${python.versions}`);
  python.stop();
}
