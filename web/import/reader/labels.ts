import { type Cell, type DecimalMark, fold, type Label, readNumber, tidy } from './cells.ts';
import type { Extract } from './extract.ts';
import { type Notice, notice } from './notices.ts';

export interface ClassCount {
  label: Label;
  rows: number;
}

export interface Classes {
  /** In the order in which they first appear. */
  classes: ClassCount[];
  /** The class of each spelling. */
  classOf: ClassCount[];
  /** The class that a label, spelled in any way, belongs to. */
  find(label: Label): ClassCount | undefined;
}

/** Groups the spellings that differ only by case or spaces, or that are the same number, under the commonest. */
export function mergeLabels(
  { spellings, counts }: Extract,
  mark: DecimalMark,
  wanted: boolean | undefined,
  notices: Notice[],
): Classes {
  // If only case tells the labels apart, as in AA, Aa and aa, then it is meant to.
  const merges = wanted ?? new Set(spellings.map(fold)).size > 1;
  // Numbers too long for a double stay text, or two classes could become one.
  const isNumeric =
    wanted !== false && spellings.every((cell) => Math.abs(readNumber(cell, mark)) <= Number.MAX_SAFE_INTEGER);
  const keyOf = (cell: Cell): Label => (isNumeric ? readNumber(cell, mark) + 0 : merges ? fold(cell) : tidy(cell));
  const keys = spellings.map(keyOf);
  const byKey = new Map<Label, ClassCount>();
  for (const key of new Set(keys)) {
    const members = [...keys.keys()].filter((index) => keys[index] === key);
    const rowsOf = new Map<string, number>();
    for (const i of members) rowsOf.set(tidy(spellings[i]), (rowsOf.get(tidy(spellings[i])) ?? 0) + counts[i]);
    const label = isNumeric ? key : [...rowsOf].sort((a, b) => b[1] - a[1])[0][0];
    byKey.set(key, { label, rows: members.reduce((sum, i) => sum + counts[i], 0) });
    const written = [...new Set(members.map((index) => String(spellings[index])))];
    const alternative = rowsOf.size > 1 ? { mergeLabels: false } : undefined;
    if (written.length > 1) notices.push({ ...notice('mergedLabels', written, String(label)), alternative });
  }
  const find = (label: Label): ClassCount | undefined => byKey.get(keyOf(label));
  return { classes: [...byKey.values()], classOf: spellings.map(find) as ClassCount[], find };
}
