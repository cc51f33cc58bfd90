import { format, inspect } from 'node:util';

// How languages other than Python print a history, which is a list of { w, b, updates, loss }.

const last = (history) => history.at(-1);
const row = ({ w, b }) => [...w, b];

/** R gives a vector as many decimals as its numbers need for seven significant digits. */
function inR(values) {
  const needed = (value) => {
    const [mantissa, exponent] = Number(value.toPrecision(7)).toExponential().split('e');
    return (mantissa.split('.')[1]?.length ?? 0) - Number(exponent);
  };
  const decimals = Math.max(0, ...values.map(needed));
  const cells = values.map((value) => (decimals > 12 ? value.toExponential(6) : value.toFixed(decimals)));
  const width = Math.max(...cells.map((cell) => cell.length));
  return cells.map((cell) => cell.padStart(width));
}

const rVector = (values) =>
  inR(values)
    .map((cell, index) => (index % 5 === 0 ? `\n${`[${index + 1}]`.padStart(4)} ${cell}` : ` ${cell}`))
    .join('');

/** MATLAB's `format short`: whole numbers as they are, and otherwise four decimals, with a factor if need be. */
function inMatlab(name, rows) {
  const values = rows.flat();
  const size = Math.floor(Math.log10(Math.max(...values.map(Math.abs))));
  const whole = values.every(Number.isInteger);
  const power = whole || (size >= -3 && size < 3) ? 0 : size;
  const factor = `   1.0e${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')} *\n\n`;
  const cell = (value) => ` ${(whole || value === 0 ? String(value) : (value / 10 ** power).toFixed(4)).padStart(9)}`;
  return `${name} =\n\n${power === 0 ? '' : factor}${rows.map((each) => each.map(cell).join('')).join('\n')}\n\n`;
}

/** `series` is `updates` or `loss`. */
export const printersFor = (series) => ({
  'Node, a list': (history) => inspect(history.map((epoch) => epoch[series])),
  'Node, a typed array': (history) => inspect(Float64Array.from(row(last(history)))),
  'Node, objects': (history) => history.map(({ w, b }, epoch) => inspect({ epoch, w, b })).join('\n'),
  'Node, arguments': (history) => history.map(({ w, b }, epoch) => format('epoch', epoch + 1, ...w, b)).join('\n'),
  'JavaScript, joined': (history) => `weights: ${last(history).w} bias: ${last(history).b}`,
  JSON: (history) => JSON.stringify({ weights: last(history).w, bias: last(history).b }, null, 2),
  CSV: (history) =>
    [
      ['epoch', series, ...history[0].w.map((_, j) => `w${j + 1}`), 'b'],
      ...history.map((epoch, index) => [index + 1, epoch[series], ...row(epoch)]),
    ].join('\n'),
  'R, a series': (history) => rVector(history.map((epoch) => epoch[series])),
  'R, weights': (history) => history.map(({ w, b }) => rVector([b, ...w])).join(''),
  'R, a list': (history) => `$w${rVector(last(history).w)}\n\n$b${rVector([last(history).b])}`,
  'R, a matrix': (history) => {
    const columns = row(history[0]).map((_, j) => inR(history.map((epoch) => row(epoch)[j])));
    const lines = history.map((_, i) => `[${i + 1},] ${columns.map((column) => column[i]).join(' ')}`);
    return [`     ${columns.map((_, j) => `[,${j + 1}]`).join('  ')}`, ...lines].join('\n');
  },
  'MATLAB, a column': (history) =>
    inMatlab(
      'w',
      last(history).w.map((weight) => [weight]),
    ) + inMatlab('b', [[last(history).b]]),
  'MATLAB, a matrix': (history) => inMatlab('W', history.map(row)),
  'MATLAB, a series': (history) => inMatlab(series, [history.map((epoch) => epoch[series])]),
});
