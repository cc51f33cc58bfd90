// Rows that were read as data, though they may well be none.
import type { Extract } from './extract.ts';
import type { Classes } from './labels.ts';
import { limits } from './limits.ts';
import { excerpt, type Notice, notice } from './notices.ts';
import type { Survey } from './survey.ts';

export function doubtRows({ grid, blocks, keep, skip }: Survey, { lines, labels }: Extract, found: Classes): Notice[] {
  const { classes, classOf } = found;
  const notices: Notice[] = [];
  function doubt(test: (line: number, row: number) => unknown, say: (lines: number[]) => Notice): void {
    const doubted = [...lines.filter((line, row) => test(line, row) && !keep.has(line))];
    if (doubted.length > 0) notices.push({ ...say(doubted), alternative: { skip: [...skip, ...doubted] } });
  }

  const { hiddenLines } = grid;
  if (hiddenLines?.size)
    doubt(
      (line) => hiddenLines.has(line),
      ({ length }) => notice('hiddenRows', length),
    );
  // In a small table, or one of many classes, a rare class is no surprise.
  const isSurprising = lines.length >= 10 && lines.length >= 3 * classes.length && classes.length <= 2 * limits.classes;
  for (const entry of classes) {
    const isOwn = (_: number, row: number): boolean => classOf[labels[row]] === entry;
    if (entry.label === 'NA') doubt(isOwn, () => notice('naClass'));
    else if (isSurprising && entry.rows === 1)
      doubt(isOwn, ([line]) => notice('loneClass', excerpt(entry.label), line));
  }
  // Statistics of each class bear the classes' own names, under a caption in whatever language or none.
  for (const [at, start] of isSurprising && blocks.length > 1 && blocks.length < 5 ? blocks.entries() : []) {
    const isWithin = (line: number): boolean => line >= start && line < (blocks[at + 1] ?? Number.POSITIVE_INFINITY);
    const own = labels.filter((_, row) => isWithin(lines[row]));
    if (own.length > 1 && new Set(own).size === own.length) doubt(isWithin, (all) => notice('rowsApart', all));
  }
  return notices;
}
