import type { DecimalMark, Label } from './cells.ts';
import { limits } from './limits.ts';
import { fail } from './notices.ts';

/** A name, or an index from 0. */
export type Reference = string | number;

export interface ReadOptions {
  /** Any label that `TextDecoder` knows. UTF-8 by default. */
  encoding?: string;
  /** One character. A space stands for any run of spaces or tabs. */
  delimiter?: string;
  decimal?: DecimalMark;
  /** The decimal marks of single columns, by index. */
  decimals?: Readonly<Record<number, DecimalMark>>;
  header?: boolean;
  /** Lines to read as data, whatever they seem to be, and lines to leave out. */
  keep?: readonly number[];
  skip?: readonly number[];
  /** False keeps labels apart that differ by case, or that are the same number. */
  mergeLabels?: boolean;
  label?: Reference;
  features?: readonly Reference[];
  sheet?: Reference;
  /** Keeps only the rows of these classes. */
  classes?: readonly Label[];
  /** Lowers the limit on rows. */
  maxRows?: number;
  signal?: AbortSignal;
  /** Hears the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

const isIndex = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;
const isReference = (value: unknown): boolean => typeof value === 'string' || isIndex(value);
const isLabel = (value: unknown): boolean => typeof value === 'string' || Number.isFinite(value);
const isMark = (value: unknown): boolean => value === '.' || value === ',';
const isBoolean = (value: unknown): boolean => typeof value === 'boolean';
const isLines = (value: unknown): boolean => Array.isArray(value) && value.every(isIndex);
const listOf = (test: (item: unknown) => boolean) => (value: unknown) =>
  Array.isArray(value) && value.length > 0 && value.every(test);

/** Each option's test, and examples of what passes it. */
const accepted: Record<keyof ReadOptions, [(value: unknown) => boolean, string]> = {
  encoding: [(value) => typeof value === 'string', "'utf-8', 'shift_jis', 'euc-kr', 'utf-16le'"],
  delimiter: [(value) => typeof value === 'string' && /^[^"\r\n\ufeff]$/.test(value), "',', ';', '\\t', '|', ' '"],
  decimal: [isMark, "'.', ','"],
  decimals: [(value) => value instanceof Object && Object.values(value).every(isMark), "{2: ','}"],
  header: [isBoolean, 'true, false'],
  keep: [isLines, '[14, 15]'],
  skip: [isLines, '[14, 15]'],
  mergeLabels: [isBoolean, 'true, false'],
  label: [isReference, "'species', 4"],
  features: [listOf(isReference), "['length', 'width'], [0, 1]"],
  sheet: [isReference, "'Sheet1', 0"],
  classes: [listOf(isLabel), "['cat', 'dog'], [3, 8]"],
  maxRows: [(value) => isIndex(value) && value > 0 && value <= limits.rows, `1 … ${limits.rows}`],
  signal: [(value) => typeof Object(value).throwIfAborted === 'function', 'new AbortController().signal'],
  onProgress: [(value) => typeof value === 'function', '(share) => {}'],
};

export function checkOptions(options: ReadOptions): void {
  if (typeof options !== 'object' || options === null) fail('badOption', 'options', '{header: false}');
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(accepted, name)) fail('unknownOption', name, Object.keys(accepted));
    const [passes, examples] = accepted[name as keyof ReadOptions];
    if (value !== undefined && !passes(value)) fail('badOption', name, examples);
  }
}
