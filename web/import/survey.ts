import { type Cell, isBlank, isNumber } from './cells.ts';
import { Column } from './column.ts';
import type { Layout } from './layout.ts';
import { limits } from './limits.ts';
import { fail } from './notices.ts';
import type { Pace } from './pace.ts';
import { type Grid, looksLikeComment, type Row, usedLength } from './rows.ts';
import { summaryCaption } from './summaries.ts';

const mostSummaryRows = 8;

/** The table in a grid, and what the first pass over it finds. */
export class Survey {
  readonly columns: Column[] = [];
  /** The rows that hold a number. */
  rowCount = 0;
  /** The rows of totals or means that end the table: their captions, by line. */
  readonly summaries = new Map<number, Cell>();

  constructor(
    readonly grid: Grid,
    readonly layout: Layout,
  ) {
    this.widen(layout.width);
  }

  isComment(row: Row): boolean {
    return this.layout.hasComments && looksLikeComment(row);
  }

  /** The row's cells, without the empty ones that doubled tabs leave. */
  align({ cells }: Row): Cell[] {
    const { width } = this.layout;
    if (this.grid.delimiter !== '\t' || cells.length <= width || usedLength(cells) <= width) return cells;
    const filled = cells.filter((cell) => !isBlank(cell));
    return filled.length === width ? filled : cells;
  }

  /** Reads the whole grid. If that fails, the columns still describe the rows before the fault. */
  async run(maxRows: number, pace: Pace): Promise<void> {
    // The last rows wait, since totals must not count as data.
    let waiting: Row[] = [];
    try {
      for await (const { rows, share } of this.grid.batches()) {
        for (const row of rows) if (this.holdsData(row)) waiting.push(row);
        for (const row of waiting.slice(0, -mostSummaryRows)) this.add(row);
        waiting = waiting.slice(-mostSummaryRows);
        if (this.rowCount > maxRows) break;
        await pace(share);
      }
      this.removeSummaries(waiting);
    } finally {
      for (const row of waiting) this.add(row);
    }
    if (this.rowCount > maxRows) fail('tooManyRows', maxRows);
  }

  holdsData(row: Row): boolean {
    return row.line >= this.layout.firstLine && !this.isComment(row) && row.cells.some(isNumber);
  }

  add(row: Row): void {
    const cells = this.align(row);
    if (!this.grid.delimiter) this.widen(cells.length);
    // Such a row's cells may be in the wrong columns. The second pass reports it.
    const isMisfit =
      usedLength(cells) > this.columns.length || (this.grid.delimiter === ' ' && cells.length < this.columns.length);
    if (isMisfit) return;
    const length = Math.min(cells.length, this.columns.length);
    for (let index = 0; index < length; index++) this.columns[index].add(cells[index], row.line);
    this.rowCount++;
  }

  private widen(width: number): void {
    if (width > limits.columns) fail('tooManyColumns', limits.columns);
    for (let index = this.columns.length; index < width; index++)
      this.columns.push(new Column(index, this.layout.names?.[index] ?? ''));
  }

  private removeSummaries(last: Row[]): void {
    while (last.length > 2) {
      const row = last[last.length - 1];
      const caption = summaryCaption(row, last.slice(0, -1), this.columns);
      if (caption === undefined) return;
      this.summaries.set(row.line, caption);
      last.pop();
    }
  }
}
