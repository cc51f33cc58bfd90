import { readLabel } from './labels.ts';

// Rewrites what Python, NumPy, pandas, PyTorch, JavaScript, R and MATLAB print as lines of labels, numbers and lists.

/** Not part of a name, such as the 64 of float64 or the 1 of w1. */
export const number = /(?<![\w.θ])[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|nan\b|inf(?:inity)?\b)/gi;
const cellPattern = new RegExp(`\\[[^[\\]]*\\]|${number.source}`, 'gi');
const holdsOnlyNumbers = (text: string): boolean => /^[\s,;]*$/.test(text.replace(number, ''));

const decorations = [
  /^.*Warning:.*(?:\n {2}\S.*)?/gm,
  /\b(?:shape=\([^)]{0,40}\)|dtype[=:] ?[\w.]+|grad_fn=<\w+>|requires_grad=\w+|device='[\w:]+')/g,
  /\bOut ?\[\d*\]:?|(?:\b\w*Array)?\(\d+\) ?(?=\[)|\b\d+-element \w+\{\w+\}/g,
  /\b(?:np\.|numpy\.)?(?:float|int)\d\d(?=\()|\btensor(?=\()|\bans =/g,
  /\[ ?,\d+\]|\[\d+,\]/g, // R's column and row numbers
  /\b(?:class|neuron|sample|row) ?#? ?\d+\b(?!\.\d)|\b\d\d?:\d\d:\d\d[.,\d]*|\b\d{4}-\d\d-\d\d/gi,
];

/** MATLAB prints a factor such as `1.0e+03 *` above an array, and a long row in parts. */
const withoutMatlab = (text: string): string =>
  text
    .replace(/\s{0,9}Columns? \d+(?: (?:through|and) \d+)?:?\s*/g, ' ')
    .replace(/1\.0+(e[-+]\d+) \*([-\d.\s]*)/g, (_, exponent, block) => block.replace(number, `$&${exponent}`));

/** Java and C# follow the locale, and may print "loss: 0,25". */
const withDecimalPoints = (text: string): string =>
  /[:=] ?-?\d+,\d\d/.test(text) && !/\d\.\d|\d,-?\d+,-?\d/.test(text) ? text.replace(/(?<=\d),(?=\d)/g, '.') : text;

/** R begins each line of a vector with the index of its first item. */
const withoutR = (text: string): string =>
  text.replace(/\n *\[(?!1\])\d+\](?= +[-\d])/g, ' ').replace(/^ *\[\d+\](?= +\S)/gm, '');

/** Puts each list of numbers in square brackets on one line, and each tuple or object on its own. `~` marks one that NumPy printed. */
function withPlainLists(text: string, noteGap: () => void): string {
  const list = (whole: string, inside: string): string => {
    const [kept, afterGap] = inside.split('...', 2);
    if (!holdsOnlyNumbers(kept)) return whole;
    if (afterGap !== undefined) noteGap();
    // NumPy pads no number with zeros, and shows −0. only for what has been rounded.
    const isNumpy = (whole.startsWith('array') || !kept.includes(',')) && !/\.\d*0(?![\de])|-0\.(?!\d)/.test(kept);
    return `[${isNumpy ? '~' : ''}${kept.replace(/\s+/g, ' ')}]`;
  };
  return text
    .replace(/(?<=\[)(?:\[[ ]*[-+.\w]+ *\][,\s]*){2,}(?=\])/g, (column) => column.replace(/[[\]]/g, ' '))
    .replace(/(?:array\(\[?)?\[([^[\]]*)(?:\]|$)/g, (whole, inside) =>
      whole.startsWith('array([[') ? `[${list(whole, inside)}` : list(whole, inside),
    )
    .replace(/(?<=[)}]), *(?=[({])/g, '\n');
}

/** Writes a table's headings into its rows. A first column without a heading is an index. */
function withoutTables(lines: string[]): string[] {
  let headings: string[] = [];
  return lines.map((line) => {
    const cells = line.match(cellPattern);
    if (!cells && /\p{L}/u.test(line)) {
      const spaced = line.split(/[,;|\t]| {2}/).filter((cell) => cell.trim());
      const words = line.trim().split(' ');
      const known = words.filter((word) => readLabel(word).kind || /^(?:epoch|iter)/i.test(word));
      headings = /[:=]/.test(line) ? [] : spaced.length > 1 ? spaced : known.length > 1 ? words : [];
    }
    if (!cells || headings.length === 0 || !holdsOnlyNumbers(line.replace(/[|[\]~]/g, ' '))) return line;
    const index = cells.length - headings.length;
    if (index !== 0 && index !== 1) return line;
    return headings.map((heading, column) => `${heading.trim()}=${cells[column + index]}`).join(', ');
  });
}

/** `abridged` tells that some values were left out, as `...`. Only those before the gap are kept. */
export function plainLines(pasted: string): { lines: string[]; abridged: boolean } {
  const normalized = pasted
    .normalize('NFKC')
    .replaceAll('−', '-')
    .replace(/\r\n?/g, '\n')
    .replace(/ {3,}/g, '  ')
    .replace(/^In \[\d*\]:/gm, '>')
    .replace(/\b(w|weights?|theta)_?[[(](\d+)[\])](?= ?[=:])/gi, '$1$2');
  const [head, ...afterGap] = normalized.split(/^ *\.{2,3}(?:[ ,]+\.{2,3})*,? *$/m);
  let abridged = afterGap.length > 0;
  const undecorated = decorations.reduce((text, pattern) => text.replace(pattern, ' '), head);
  const text = withPlainLists(withoutR(withoutMatlab(withDecimalPoints(undecorated))), () => {
    abridged = true;
  });
  return { lines: withoutTables(text.split('\n').filter((line) => line.trim())), abridged };
}
