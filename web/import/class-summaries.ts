// Rows of statistics, one for each class. They bear the classes' own names, so only their place or their values tell.
import { type Cell, fold, isNumber } from './cells.ts';
import type { Column } from './column.ts';
import type { Extract, Skipped } from './extract.ts';
import { mentionsSummary } from './names.ts';
import { because, excerpt } from './notices.ts';
import type { Row } from './rows.ts';

/** Rows of data with no blank line or text between them. `start` counts the rows that were kept. */
interface Section {
  start: number;
  /** From the text above it. */
  caption?: Cell;
  /** Whether that speaks of means, totals or the like. */
  named: boolean;
}

/** Divides a table into sections, as its rows are read. */
export class Sections {
  readonly list: Section[] = [{ start: 0, named: false }];
  private lastLine = Number.NEGATIVE_INFINITY;
  /** Some files have a blank line after every row. */
  private spacing = Number.POSITIVE_INFINITY;

  constructor(
    private readonly columns: Column[],
    private readonly label: Column,
  ) {}

  /** `kept` is the number of rows that were kept before this one. */
  add({ line, cells }: Row, kept: number, isKept: boolean): void {
    const isText = !isKept && !cells.some(isNumber);
    const isApart = line - this.lastLine > this.spacing;
    [this.spacing, this.lastLine] = [Math.min(this.spacing, line - this.lastLine), line];
    if (!isText && !isApart) return;
    if (this.list[this.list.length - 1].start < kept) this.list.push({ start: kept, named: false });
    const section = this.list[this.list.length - 1];
    for (const [index, cell] of isText && !section.named ? cells.entries() : []) {
      // A repeated header may say "mean radius", and a row of gaps may be of the class "average".
      if (!fold(cell) || fold(cell) === fold(this.columns[index]?.name ?? '') || this.label.count(cell) > 0) continue;
      section.named ||= mentionsSummary(cell);
      section.caption ??= cell;
    }
  }
}

/** The rows from one on, in either direction, for as long as no class comes twice. */
function untilRepeat(labels: Uint16Array, from: number, end: number, step = 1): number[] {
  const rows: number[] = [];
  for (let row = from, seen = new Set<number>(); row !== end && !seen.has(labels[row]); row += step) {
    seen.add(labels[row]);
    rows.push(row);
  }
  return rows;
}

/** One column of one class. */
interface Tally {
  count: number;
  sum: number;
  least: number;
  most: number;
}

/** Half a unit in the last decimal place. */
function roundingOf(value: number): number {
  const [digits, exponent] = value.toExponential().split('e');
  return 0.5 * 10 ** Math.min(0, Number(exponent) - (digits.split('.')[1]?.length ?? 0));
}

/**
 * Gives a test of a row: roughly how likely an ordinary row is to be so near its class's means, or nothing if it is not
 * near them. A column is added up only when a row has matched all those before it.
 */
function meansTest({ cells, labels, spellings }: Extract, doubtful: Set<number>): (row: number) => number | undefined {
  const width = cells.length / labels.length;
  const columns: Tally[][] = [];
  function summarize(column: number): Tally[] {
    const classes = spellings.map(() => ({ count: 0, sum: 0, least: Infinity, most: -Infinity }));
    for (let row = 0; row < labels.length; row++) {
      const value = cells[row * width + column];
      if (Number.isNaN(value) || doubtful.has(row)) continue;
      const own = classes[labels[row]];
      own.count++;
      own.sum += value;
      own.least = Math.min(own.least, value);
      own.most = Math.max(own.most, value);
    }
    return classes;
  }
  return (row) => {
    const values = [...cells.subarray(row * width, (row + 1) * width).entries()];
    // Whole numbers match so easily that they come last, and prove nothing alone.
    const fractions = values.filter(([, value]) => Math.abs(value % 1) > 0);
    if (fractions.length === 0) return undefined;
    let chance = 1;
    for (const [column, value] of [...fractions, ...values.filter(([, each]) => Number.isInteger(each))]) {
      columns[column] ??= summarize(column);
      const { count, sum, least, most } = columns[column][labels[row]];
      const leeway = roundingOf(value) + 1e-12 * Math.abs(value);
      if (count < 3 || Math.abs(value - sum / count) > leeway) return undefined;
      chance *= Math.min(1, (6 * leeway) / (most - least));
    }
    return chance;
  };
}

/** The caption of each row that sums up its class. */
function findSummaries(table: Extract, sections: Section[]): Map<number, Cell> {
  const { labels, spellings, counts } = table;
  const blocks = sections.map((section, index) => {
    const end = sections[index + 1]?.start ?? labels.length;
    const rows = untilRepeat(labels, section.start, end);
    // One row for each class, and no more, where the classes have other rows too.
    const isList = section.start + rows.length === end && rows.some((row) => counts[labels[row]] > 1);
    return { ...section, rows, isList };
  });
  const lastRows = untilRepeat(labels, labels.length - 1, -1, -1);
  const test = meansTest(table, new Set(blocks.flatMap(({ rows, isList }) => (isList ? rows : []))));
  const found = new Map<number, Cell>();

  /** As many of the first rows as are means, unless that could well be chance. */
  function means(rows: number[], mostChance: number): number[] {
    let [count, chance] = [0, 1];
    for (const row of rows) {
      const own = test(row);
      if (own === undefined) break;
      [count, chance] = [count + 1, chance * own];
    }
    return chance < mostChance ? rows.slice(0, count) : [];
  }

  for (const { start, caption, named, rows, isList } of blocks) {
    // Deviations follow means, under a caption in whatever language.
    const isAnnounced = named || (caption !== undefined && found.has(start - 1));
    for (const row of isList && isAnnounced ? rows : means(rows, named ? 0.02 : 1e-5))
      found.set(row, caption ?? spellings[labels[row]]);
  }
  for (const row of means(lastRows, 1e-5)) if (!found.has(row)) found.set(row, spellings[labels[row]]);
  return found;
}

/** Moves such rows from the table to `skipped`. */
export function withoutClassSummaries(table: Extract, { list }: Sections, skipped: Skipped[]): Extract {
  const { cells, labels, lines, spellings } = table;
  const found = findSummaries(table, list);
  if (found.size === 0) return table;
  const width = cells.length / labels.length;
  // A name that only these rows have, such as "All", is no class.
  const counts = [...table.counts];
  for (const row of found.keys()) counts[labels[row]]--;
  const remaining = [...counts.keys()].filter((label) => counts[label] > 0);
  const renumbered = new Map(remaining.map((label, index) => [label, index]));
  let kept = 0;
  for (let row = 0; row < labels.length; row++) {
    const caption = found.get(row);
    if (caption !== undefined) skipped.push({ line: lines[row], ...because('summaryRow', excerpt(caption)) });
    else {
      if (kept < row) cells.copyWithin(kept * width, row * width, (row + 1) * width);
      labels[kept] = renumbered.get(labels[row]) as number;
      lines[kept++] = lines[row];
    }
  }
  skipped.sort((a, b) => a.line - b.line);
  return {
    cells: cells.subarray(0, kept * width),
    labels: labels.subarray(0, kept),
    lines: lines.subarray(0, kept),
    spellings: remaining.map((label) => spellings[label]),
    counts: remaining.map((label) => counts[label]),
  };
}
