import { type Cell, type DecimalMark, fold, isGap, isPlaceholder, markOf, readAnyNumber } from './cells.ts';

export type ColumnKind = 'number' | 'text' | 'empty';

export interface Example {
  line: number;
  cell: Cell;
}

/** Beyond this many distinct cells, a column holds no classes. */
export const mostSpellings = 1000;

/** What one pass over a column's cells has found. */
export class Column {
  numbers = 0;
  integers = 0;
  words = 0;
  placeholders = 0;
  min = Number.POSITIVE_INFINITY;
  max = Number.NEGATIVE_INFINITY;
  sum = 0;
  /** How many numbers are one more than the number above. */
  steps = 0;
  firstWord?: Cell;
  hasPercent = false;
  /** The first number that needs each decimal mark, and the first whose value depends on it. */
  readonly marks: Partial<Record<DecimalMark | 'either', Example>> = {};
  /** Whether some number is written with no point or comma. */
  hasBareNumber = false;
  /** How often each cell occurs. */
  private readonly spellings = new Map<Cell, number>();
  /** How many cells `spellings` stands for. */
  private tallied = 0;
  private previous = Number.NaN;

  /** `name` is empty for a column without one. */
  constructor(
    readonly index: number,
    readonly name: string,
  ) {}

  add(cell: Cell, line: number): void {
    const value = readAnyNumber(cell);
    if (!Number.isNaN(value)) this.addNumber(value, cell, line);
    else if (isGap(cell)) return;
    else if (isPlaceholder(cell)) this.placeholders++;
    else if (this.words++ === 0) this.firstWord = cell;
    if (this.spellings.size < mostSpellings) {
      this.spellings.set(cell, this.count(cell) + 1);
      this.tallied++;
    }
  }

  private addNumber(value: number, cell: Cell, line: number): void {
    this.numbers++;
    this.sum += value;
    if (Number.isInteger(value)) this.integers++;
    if (value === this.previous + 1) this.steps++;
    this.previous = value;
    if (value < this.min) this.min = value;
    if (value > this.max) this.max = value;
    if (typeof cell === 'number') return;
    this.hasPercent ||= cell[cell.length - 1] === '%';
    // Once a mark is proven, only a number with the other one is news.
    if ((this.marks['.'] && !cell.includes(',')) || (this.marks[','] && !cell.includes('.'))) return;
    const mark = markOf(cell);
    if (mark) this.marks[mark] ??= { line, cell };
    else this.hasBareNumber = true;
  }

  count(cell: Cell): number {
    return this.spellings.get(cell) ?? 0;
  }

  get kind(): ColumnKind {
    if (this.numbers + this.words === 0) return 'empty';
    return this.numbers >= this.words ? 'number' : 'text';
  }

  get filled(): number {
    return this.numbers + this.words + (this.kind === 'text' ? this.placeholders : 0);
  }

  get isWhole(): boolean {
    return this.kind === 'number' && this.integers === this.numbers;
  }

  /** The share of its cells that repeat none above. */
  get uniqueness(): number {
    return this.spellings.size / this.tallied;
  }

  /** How many classes it would give as the label. A large count is rough. */
  countClasses(): number {
    if (this.spellings.size > 100) return this.spellings.size;
    const cells = [...this.spellings.keys()];
    if (this.kind === 'text') return new Set(cells.map(fold)).size;
    return new Set(cells.map(readAnyNumber).filter((value) => !Number.isNaN(value))).size;
  }

  /** How messages call it: by its name, or else by its number from 1. */
  get title(): string | number {
    return this.name || this.index + 1;
  }

  get displayName(): string {
    return this.name || `Column ${this.index + 1}`;
  }
}
