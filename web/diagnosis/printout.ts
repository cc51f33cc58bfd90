import { type Label, readLabel } from './labels.ts';
import { hasWords, isWhole, type Line, readLines } from './lines.ts';
import { plainLines } from './normalize.ts';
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

type RawField = Omit<Field, 'rows'> & { rows: string[][]; listed: boolean };

function fieldsOf(lines: Line[]): RawField[] {
  const fields = new Map<string, RawField>();
  const isCounted = lines.filter((line) => line.counter !== undefined && line.items.length > 0).length > 1;
  let counter: number | undefined;
  for (const line of lines) {
    counter = line.counter ?? counter;
    const numbered = line.counter !== undefined;
    const seen = new Map<string, number>();
    let last: RawField | undefined;
    for (const { label: text, texts, listed, numpy } of line.items) {
      const label = readLabel(text);
      // What is printed before the first epoch describes the setup, not the training.
      if (isCounted && counter === undefined) label.kind = 'other';
      seen.set(label.key, (seen.get(label.key) ?? 0) + 1);
      // A number without a label is known by what it follows.
      const knownBy = label.key || last?.name.match(/\p{L}+/u);
      const key = [knownBy, seen.get(label.key), numbered, label.kind ?? texts.length].join();
      const name = text.slice(-36).replace(/^[^\p{L}]+|[^\p{L}\d_]+$/gu, '') || `${texts.slice(0, 3).join(' ')} …`;
      const isNextRow =
        last?.listed && listed && !hasWords(text) && !text.includes(']') && last.rows[0].length === texts.length;
      const empty: RawField = { ...label, key, name, rows: [], counters: [], numbered, numpy, listed, neuron: 0 };
      const field: RawField = (isNextRow ? last : fields.get(key)) ?? empty;
      field.rows.push(texts);
      field.counters.push(counter);
      fields.set(field.key, field);
      last = field;
    }
  }
  return [...fields.values()];
}

/** An unlabelled table holds a series in each column, unless its rows have the shape of weights. */
function splitColumns(field: RawField, width: number): RawField[] {
  const { kind, listed, rows, key } = field;
  const size = rows[0].length;
  if (kind || listed || rows.length < 2 || size < 2 || size > width + 3 || size === width + 1) return [field];
  const columns = rows[0].map((_, column) => rows.map((row) => [row[column]]));
  if (size === width && !columns.some((column) => column.flat().every(isWhole))) return [field];
  return columns.map((rows, column) => ({
    ...field,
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
    const isWeights = last?.kind === 'weights' && field.kind === 'weights';
    const isBeside = isWeights && last.final === field.final && last.numbered === field.numbered;
    if (isBeside && last.rows.length === field.rows.length && last.rows[0].length + field.rows[0].length <= width + 1) {
      last.rows = last.rows.map((row, index) => [...row, ...field.rows[index]]);
      last.name += `, ${field.name}`;
    } else joined.push(field);
  }
  return joined;
}

/** Finds the labelled series and vectors in what a program printed, for a neuron with so many weights. */
export function readPrintout(pasted: string, width: number): Printout {
  const { lines: texts, abridged } = plainLines(pasted);
  const fields = fieldsOf(readLines(texts, width))
    .flatMap((field) => splitColumns(field, width))
    .map(({ rows, listed, ...rest }) => ({ ...rest, rows: readNumbers(rows, listed) }));
  return { fields: joinWeights(fields, width), abridged };
}
