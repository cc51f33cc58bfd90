import { type Cell, type DecimalMark, fold, type Label, readNumber, tidy } from './cells.ts';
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
  spellings: readonly Cell[],
  counts: readonly number[],
  mark: DecimalMark,
  notices: Notice[],
): Classes {
  // Numbers too long for a double stay text, or two classes could become one.
  const isNumeric = spellings.every((cell) => Math.abs(readNumber(cell, mark)) <= Number.MAX_SAFE_INTEGER);
  const keyOf = (cell: Cell): Label => (isNumeric ? readNumber(cell, mark) + 0 : fold(cell));
  const groups = new Map<Label, number[]>();
  spellings.forEach((cell, index) => {
    const key = keyOf(cell);
    groups.set(key, [...(groups.get(key) ?? []), index]);
  });

  const byKey = new Map<Label, ClassCount>();
  const classOf: ClassCount[] = [];
  for (const [key, members] of groups) {
    const rowsSpelled = (text: string): number =>
      members.reduce((sum, i) => sum + (tidy(spellings[i]) === text ? counts[i] : 0), 0);
    const [usual] = [...new Set(members.slice(0, 20).map((i) => tidy(spellings[i])))].sort(
      (a, b) => rowsSpelled(b) - rowsSpelled(a),
    );
    const merged = { label: isNumeric ? key : usual, rows: members.reduce((sum, i) => sum + counts[i], 0) };
    byKey.set(key, merged);
    for (const index of members) classOf[index] = merged;
    const written = [...new Set(members.map((index) => String(spellings[index])))];
    if (written.length > 1) notices.push(notice('mergedLabels', written, String(merged.label)));
  }
  return { classes: [...byKey.values()], classOf, find: (label) => byKey.get(keyOf(label)) };
}
