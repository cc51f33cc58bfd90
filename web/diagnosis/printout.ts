import { plainLines } from './dialects.ts';
import { type Label, readLabel } from './labels.ts';
import { hasWords, isWhole, type Line, readLines } from './lines.ts';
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
      const isNextRow =
        last?.listed && listed && !hasWords(text) && !text.includes(']') && last.rows[0].length === texts.length;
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
  const fields = gather(readLines(texts, width))
    .flatMap((draft) => splitColumns(draft, width))
    .map(({ rows, listed, ...rest }) => ({ ...rest, rows: readNumbers(rows, listed) }));
  return { fields: joinWeights(fields, width), abridged };
}
