import { number, plainLines } from './dialects.ts';
import { type Label, readLabel } from './labels.ts';
import { type Printed, readNumbers } from './precision.ts';

export const maxCharacters = 2_000_000;

/** All that one statement of a program printed for one variable. */
export interface Field extends Label {
  /** The label as it was written, or else the first numbers. */
  name: string;
  rows: Printed[][];
  /** For each row, the last epoch or iteration that the text had named by then. */
  counters: (number | undefined)[];
  /** Whether the rows have their counter on their own line. */
  numbered: boolean;
  /** Whether NumPy printed it, which shows eight decimals unless the program has rounded. */
  numpy: boolean;
  /** Which neuron it is about, where each class has one. */
  neuron: number;
}

export interface Printout {
  fields: Field[];
  abridged: boolean;
}

/** A list, or numbers that stand side by side. */
interface Item {
  label: string;
  texts: string[];
  listed: boolean;
  numpy: boolean;
}

interface Line {
  counter?: number;
  items: Item[];
  text: string;
}

const counterPattern =
  /\b(?:epoch|iteration|iter|step|pass|round|update(?= ?#?\d+ ?:))[^\w[.,-]{0,4}(\d+)(?!\.\d)(?: ?(?:\/|of) ?\d+)?|(?:\bepoch )?\[ ?(\d+)\/\d+\]|(?<![\w.])(\d+) ?(?:(?:epoch|iteration)s?\b(?![\s:=]*\d)|エポック|回目|번째|에포크)|(?:エポック|에포크|에폭)[\s:=]{0,3}(\d+)/gi;
const itemPattern = new RegExp(`(\\[~?[^[\\]]*\\]|${number.source}(?:[ \\t,;]+${number.source})*)`, 'gi');
const isWhole = (text: string): boolean => /^\d+$/.test(text);
const hasWords = (text: string): boolean => /[\p{L}%]/u.test(text);

function readLine(line: string): Line {
  let counter: number | undefined;
  const text = line
    .replace(counterPattern, (_, ...groups) => {
      counter ??= Number(groups.find((group) => group !== undefined));
      return ';;';
    })
    .replace(/(?<=\d) ?(?:\/|of|out of) ?\d+/g, '')
    .replace(/\[(?=[^[\]]*\])(?!~?[-+.\d\s,;einfaty]*\])/gi, '(');
  // Labels and items take turns.
  const parts = text.replaceAll(';;', ':').split(itemPattern);
  const items: Item[] = [];
  for (let at = 1; at < parts.length; at += 2) {
    let label = parts[at - 1];
    // In "2 errors, 50%" the labels follow their numbers.
    const following = /^(?:%|[\p{L} ]+(?=[,;|.:()]*$|[,;|()]))/u.exec(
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
function takeCounters(lines: Line[], width: number): void {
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

/** Gives the label of a heading such as `w =`, or of a matrix's first row, to the unlabelled numbers below it. */
function passLabelsDown(lines: Line[]): void {
  let heading = '';
  let column: Item | undefined;
  let depth = 0;
  for (const [index, line] of lines.entries()) {
    const [first, second] = line.items;
    if (!first) {
      const isHeading =
        index === 0 ||
        /[:=][\s[(]*$|^\s*[>$]/.test(line.text) ||
        /^(?:weights|bias|loss)$/.test(`${readLabel(line.text).kind}`);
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

type Draft = Omit<Field, 'rows'> & { rows: string[][]; listed: boolean };

function gather(lines: Line[]): Draft[] {
  const drafts = new Map<string, Draft>();
  const isCounted = lines.filter((line) => line.counter !== undefined && line.items.length > 0).length > 1;
  let counter: number | undefined;
  for (const line of lines) {
    counter = line.counter ?? counter;
    const numbered = line.counter !== undefined;
    const seen = new Map<string, number>();
    let last: Draft | undefined;
    for (const { label: text, texts, listed, numpy } of line.items) {
      const label = readLabel(text);
      // What comes ahead of the first epoch is the setting up.
      if (isCounted && counter === undefined) label.kind = 'other';
      seen.set(label.key, (seen.get(label.key) ?? 0) + 1);
      // A number without a label is known by what it follows.
      const key = [
        label.key || last?.name.match(/\p{L}+/u),
        seen.get(label.key),
        numbered,
        label.kind ?? texts.length,
      ].join();
      const name = text.slice(-36).replace(/^[^\p{L}]+|[^\p{L}\d_]+$/gu, '') || `${texts.slice(0, 3).join(' ')} …`;
      const isNextRow = last?.listed && listed && !hasWords(text) && last.rows[0].length === texts.length;
      const draft: Draft = (isNextRow ? last : drafts.get(key)) ?? {
        ...label,
        key,
        name,
        rows: [],
        counters: [],
        numbered,
        numpy,
        listed,
        neuron: 0,
      };
      draft.rows.push(texts);
      draft.counters.push(counter);
      drafts.set(draft.key, draft);
      last = draft;
    }
  }
  return [...drafts.values()];
}

/** An unlabelled table holds a series in each column, unless its rows have the shape of weights. */
function splitColumns(draft: Draft, width: number): Draft[] {
  const { kind, listed, rows, key } = draft;
  const size = rows[0].length;
  if (kind || listed || rows.length < 2 || size < 2 || size > width + 3 || size === width + 1) return [draft];
  const columns = rows[0].map((_, column) => rows.map((row) => [row[column]]));
  if (size === width && !columns.some((column) => column.flat().every(isWhole))) return [draft];
  return columns.map((rows, column) => ({
    ...draft,
    rows,
    key: `${key},${column}`,
    name: `${rows.slice(0, 3).join(' ')} …`,
  }));
}

/** Joins w0, w1, w2 to one field. */
function joinWeights(fields: Field[], width: number): Field[] {
  const joined: Field[] = [];
  for (const field of fields) {
    const last = joined.at(-1);
    const fits = last?.kind === 'weights' && field.kind === 'weights' && last.rows.length === field.rows.length;
    if (
      fits &&
      last.rows[0].length + field.rows[0].length <= width + 1 &&
      last.final === field.final &&
      last.numbered === field.numbered
    ) {
      last.rows = last.rows.map((row, index) => [...row, ...field.rows[index]]);
      last.name += `, ${field.name}`;
    } else joined.push(field);
  }
  return joined;
}

/** Finds the labelled series and vectors in what a program printed, for a neuron with so many weights. */
export function readPrintout(pasted: string, width: number): Printout {
  const { lines: texts, abridged } = plainLines(pasted);
  const lines = texts.map(readLine);
  takeCounters(lines, width);
  passLabelsDown(lines);
  const fields = gather(lines)
    .flatMap((draft) => splitColumns(draft, width))
    .map(({ rows, listed, ...rest }) => ({ ...rest, rows: readNumbers(rows, listed) }));
  return { fields: joinWeights(fields, width), abridged };
}
