import { type Kind, readLabel } from './labels.ts';
import { number } from './normalize.ts';

/** A list, or numbers that stand side by side. */
interface Item {
  label: string;
  texts: string[];
  listed: boolean;
  numpy: boolean;
}

export interface Line {
  counter?: number;
  items: Item[];
  text: string;
}

const counterForms = [
  /\b(?:epoch|iteration|iter|step|pass|round|update(?= ?#?\d+ ?:))[^\w[.,-]{0,4}(\d+)(?!\.\d)(?: ?(?:\/|of) ?\d+)?/, // Epoch 3/10
  /(?:\bepoch )?\[ ?(\d+)\/\d+\]/, // [3/10]
  /(?<![\w.])(\d+) ?(?:(?:epoch|iteration)s?\b(?![\s:=]*\d)|エポック|回目|번째|에포크)/, // after 3 epochs
  /(?:エポック|에포크|에폭)[\s:=]{0,3}(\d+)/,
];
const counterPattern = new RegExp(counterForms.map(({ source }) => source).join('|'), 'gi');
/** The "of 100" after a count. */
const totalPattern = /(?<=\d) ?(?:\/|of|out of) ?\d+/g;
/** A bracket that opens anything but a list of numbers, nan and infinity among them. */
const otherBracket = /\[(?=[^[\]]*\])(?!~?[-+.\d\s,;einfaty]*\])/gi;
const itemPattern = new RegExp(`(\\[~?[^[\\]]*\\]|${number.source}(?:[ \\t,;]+${number.source})*)`, 'gi');
export const isWhole = (text: string): boolean => /^\d+$/.test(text);
export const hasWords = (text: string): boolean => /[\p{L}%]/u.test(text);

function readLine(line: string): Line {
  let counter: number | undefined;
  const text = line
    .replace(counterPattern, (_, ...groups) => {
      counter ??= Number(groups.find((group) => group !== undefined));
      return '·'; // It separates two numbers, and is not a word.
    })
    .replace(totalPattern, '')
    .replace(otherBracket, '(');
  // Labels and items alternate.
  const parts = text.split(itemPattern);
  const items: Item[] = [];
  for (let at = 1; at < parts.length; at += 2) {
    let label = parts[at - 1];
    // In "2 errors, 50%" the labels follow their numbers.
    const following = /^(?:%|[\p{L} ]+(?=[,;|.:()·]*$|[,;|()]))/u.exec(
      parts[at + 1] + (at + 2 < parts.length ? '0' : ''),
    );
    if (following && (following[0] === '%' || !readLabel(label).kind) && hasWords(following[0])) {
      label += following[0];
      parts[at + 1] = parts[at + 1].slice(following[0].length);
    }
    const texts = parts[at].match(number);
    if (texts) items.push({ label, texts, listed: parts[at][0] === '[', numpy: parts[at][1] === '~' });
  }
  return { counter, items, text };
}

/** Lines that begin 1, 2, 3, … or 0, 10, 20, … are numbered, unless they are rows of whole weights. */
function findEpochNumbers(lines: Line[], width: number): void {
  const led = lines.filter(({ counter, items: [first, second] }) => {
    if (counter !== undefined || !first || first.listed || readLabel(first.label).kind) return false;
    return isWhole(first.texts[0]) && (second || first.texts.length > 1);
  });
  const counters = led.map(({ items }) => Number(items[0].texts[0]));
  const stride = counters[counters.length - 1] - counters[counters.length - 2];
  const steady = counters.every(
    (counter, row) => counter === counters[1] + (row - 1) * stride || (row === 0 && counter === 1),
  );
  const asWeights = led.every(
    ({ items: [{ texts }, second] }) =>
      !second && texts.length === width + 1 && texts.every((text) => !text.includes('.')),
  );
  if (!(stride > 0 && steady && counters[0] <= stride) || asWeights) return;
  for (const line of led) {
    line.counter = Number(line.items[0].texts.shift());
    if (line.items[0].texts.length === 0) line.items.shift();
  }
}

/** A line of words alone is a heading if it names one of these, ends in a colon, or follows a prompt. */
const headingKinds: (Kind | undefined)[] = ['weights', 'bias', 'loss'];

/** Gives the label of a heading such as `w =`, or of a matrix's first row, to the unlabelled numbers below it. */
function applyHeadings(lines: Line[]): void {
  let heading = '';
  let column: Item | undefined;
  let depth = 0;
  for (const [index, line] of lines.entries()) {
    const [first, second] = line.items;
    if (!first) {
      const isHeading =
        index === 0 || /[:=][\s[(]*$|^\s*[>$]/.test(line.text) || headingKinds.includes(readLabel(line.text).kind);
      if (isHeading && hasWords(line.text)) heading = line.text;
      column = undefined;
    } else if (hasWords(first.label)) {
      heading = '';
    } else if (heading) {
      first.label = heading;
      // A column of numbers under a heading is one vector.
      const alone = !second && !first.listed && first.texts.length === 1 && line.counter === undefined;
      if (alone && column) column.texts.push(...line.items.splice(0)[0].texts);
      else column = alone ? first : undefined;
    }
    const opened = line.text.split('[').length - line.text.split(']').length;
    if (depth <= 0 && opened > 0 && first)
      heading = line.items.findLast(({ label }) => hasWords(label))?.label ?? heading;
    if (depth > 0 && depth + opened <= 0) heading = '';
    depth += opened;
  }
}

/** Finds each line's epoch, and its numbers with their labels. A neuron has `width` weights. */
export function readLines(texts: string[], width: number): Line[] {
  const lines = texts.map(readLine);
  findEpochNumbers(lines, width);
  applyHeadings(lines);
  return lines;
}
