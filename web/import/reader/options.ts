import * as v from 'valibot';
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
  /** Called with the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const reference = v.union([v.string(), index]);
const mark = v.picklist(['.', ',']);
const listOf = (item: v.GenericSchema): v.GenericSchema => v.pipe(v.array(item), v.nonEmpty());

/** Each option's schema, and examples of what passes it. */
const accepted: Record<keyof ReadOptions, [v.GenericSchema, string]> = {
  encoding: [v.string(), "'utf-8', 'shift_jis', 'euc-kr', 'utf-16le'"],
  delimiter: [v.pipe(v.string(), v.regex(/^[^"\r\n\ufeff]$/)), "',', ';', '\\t', '|', ' '"],
  decimal: [mark, "'.', ','"],
  decimals: [v.record(v.string(), mark), "{2: ','}"],
  header: [v.boolean(), 'true, false'],
  keep: [v.array(index), '[14, 15]'],
  skip: [v.array(index), '[14, 15]'],
  mergeLabels: [v.boolean(), 'true, false'],
  label: [reference, "'species', 4"],
  features: [listOf(reference), "['length', 'width'], [0, 1]"],
  sheet: [reference, "'Sheet1', 0"],
  classes: [listOf(v.union([v.string(), v.pipe(v.number(), v.finite())])), "['cat', 'dog'], [3, 8]"],
  maxRows: [v.pipe(index, v.minValue(1), v.maxValue(limits.rows)), `1 … ${limits.rows}`],
  signal: [v.object({ throwIfAborted: v.function() }), 'new AbortController().signal'],
  onProgress: [v.function(), '(share) => {}'],
};

export function checkOptions(options: ReadOptions): void {
  if (typeof options !== 'object' || options === null) fail('badOption', 'options', '{header: false}');
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(accepted, name)) fail('unknownOption', name, Object.keys(accepted));
    const [schema, examples] = accepted[name as keyof ReadOptions];
    if (value !== undefined && !v.is(schema, value)) fail('badOption', name, examples);
  }
}
