// The second pass: reads the chosen columns of every row, or says why it leaves the row out.
import { type Cell, type DecimalMark, isGap, isNumber, isPlaceholder, readNumber, tidy } from './cells.ts';
import { Sections, withoutClassSummaries } from './class-summaries.ts';
import { type Column, mostSpellings } from './column.ts';
import { limits } from './limits.ts';
import { because, excerpt, fail, type Reason } from './notices.ts';
import type { Pace } from './pace.ts';
import { type Row, usedLength } from './rows.ts';
import { marksTotal, renames } from './summaries.ts';
import type { Survey } from './survey.ts';

export interface Skipped extends Reason {
  line: number;
}

export interface Choice {
  label: Column;
  features: Column[];
  /** The decimal mark of each feature. */
  marks: DecimalMark[];
  /** Keeps a row that has a number in any feature, with NaN in the others. */
  keepGaps: boolean;
}

export interface Extract {
  /** Row after row. */
  cells: Float64Array;
  /** For each row, an index into `spellings`. */
  labels: Uint16Array;
  lines: Uint32Array;
  spellings: Cell[];
  /** The rows of each spelling. */
  counts: number[];
}

function whyNoNumber({ index, title }: Column, cells: Cell[]): Reason {
  const cell = cells[index] ?? '';
  return isGap(cell) || isPlaceholder(cell) ? because('gap', title) : because('notNumber', title, excerpt(cell));
}

export async function extract(
  survey: Survey,
  { label, features, marks, keepGaps }: Choice,
  skipped: Skipped[],
  pace: Pace,
): Promise<Extract> {
  const { grid, layout, columns, summaries } = survey;
  const values = new Float64Array(survey.rowCount * features.length);
  const labels = new Uint16Array(survey.rowCount);
  const lines = new Uint32Array(survey.rowCount);
  const spellings = new Map<Cell, number>();
  const counts: number[] = [];
  const labelIsNumeric = label.kind === 'number';
  // A row may leave off closing remarks. If it lacks more, nobody knows which of its cells is missing.
  const needed =
    grid.delimiter === ' '
      ? columns.length
      : columns.findLastIndex((column) => column === label || column.kind === 'number') + 1;
  const sections = new Sections(columns, label);
  let kept = 0;
  let lastLine = 0;
  /** The line on which a second table begins, below a blank one. */
  let secondTable: number | undefined;

  function checkShape(row: Row, cells: Cell[]): Reason | undefined {
    if (summaries.size > 0 && summaries.has(row.line)) return because('summaryRow', excerpt(summaries.get(row.line)));
    if (!grid.delimiter || (cells.length >= needed && usedLength(cells) <= columns.length)) return undefined;
    const numbers = cells.filter(isNumber).length;
    if (numbers === 0) return because('notData');
    if (cells.length < needed) return because('shortRow', cells.length, columns.length);
    // A sentence below the table may have any length.
    if (numbers < layout.numericColumns && !isNumber(cells[features[0].index])) return because('notData');
    fail('longRow', row.line, usedLength(cells), columns.length);
  }

  function readFeatures(line: number, cells: Cell[]): Reason | undefined {
    let gaps = 0;
    for (let j = 0; j < features.length; j++) {
      const column = features[j];
      const value = readNumber(cells[column.index] ?? '', marks[j]);
      if (Number.isNaN(value) && !keepGaps) return whyNoNumber(column, cells);
      if (Number.isNaN(value) && ++gaps === features.length) return whyNoNumber(features[0], cells);
      if (Math.abs(value) > limits.magnitude) fail('hugeNumber', line, column.title, limits.magnitude);
      values[kept * features.length + j] = value;
    }
    lines[kept] = line;
    return undefined;
  }

  function readLabel(cell: Cell): Reason | undefined {
    let index = spellings.get(cell);
    if (index === undefined) {
      if (isGap(tidy(cell)) || (labelIsNumeric && isPlaceholder(cell))) return because('gap', label.title);
      if (marksTotal(cell, label)) return because('summaryRow', excerpt(cell));
      if (spellings.size >= mostSpellings) fail('tooManyClasses', label.title, limits.classes);
      index = counts.push(0) - 1;
      spellings.set(cell, index);
    }
    counts[index]++;
    labels[kept++] = index;
    return undefined;
  }

  function read(row: Row): Reason | undefined {
    const cells = survey.align(row);
    if (kept > 0 && row.line > lastLine + 1 && !survey.isComment(row) && renames(row, features))
      secondTable ??= row.line;
    lastLine = row.line;
    if (secondTable) return because('secondTable', secondTable);
    if (!survey.isComment(row))
      return checkShape(row, cells) ?? readFeatures(row.line, cells) ?? readLabel(cells[label.index] ?? '');
    // It is listed only if it could be data.
    return cells.length >= needed && features.some(({ index }) => isNumber(cells[index]))
      ? because('comment')
      : undefined;
  }

  for await (const { rows, share } of grid.batches()) {
    for (const row of rows) {
      if (row.line < layout.firstLine) continue;
      const before = kept;
      const reason = read(row);
      sections.add(row, before, kept > before);
      if (reason) skipped.push({ line: row.line, ...reason });
    }
    if (skipped.length > limits.rows) fail('tooManyRows', limits.rows);
    await pace(share);
  }
  const table = {
    cells: values.subarray(0, kept * features.length),
    labels: labels.subarray(0, kept),
    lines: lines.subarray(0, kept),
    spellings: [...spellings.keys()],
    counts,
  };
  return withoutClassSummaries(table, sections, skipped);
}
