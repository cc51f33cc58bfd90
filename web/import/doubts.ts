// Rows that were read as data, though they may well be none.
import type { Extract } from './extract.ts';
import type { Classes } from './labels.ts';
import { excerpt, type Notice, notice } from './notices.ts';
import type { Survey } from './survey.ts';

export function doubtRows({ grid, blocks, keep, skip }: Survey, { lines, labels }: Extract, found: Classes): Notice[] {
  const { classes, classOf } = found;
  const notices: Notice[] = [];
  const linesWhere = (test: (line: number, row: number) => unknown): number[] => [...lines.filter(test)];
  function doubt(doubted: number[], said: Notice): void {
    if (doubted.some((line) => !keep.has(line)))
      notices.push({ ...said, alternative: { skip: [...skip, ...doubted] } });
  }

  const hidden = grid.hiddenLines?.size ? linesWhere((line) => grid.hiddenLines?.has(line)) : [];
  doubt(hidden, notice('hiddenRows', hidden.length));
  // In a small table, or one of many classes, a rare class is no surprise.
  const isLarge = lines.length >= Math.max(10, 3 * classes.length) && classes.length <= 20;
  for (const entry of classes.filter(({ label, rows }) => label === 'NA' || (isLarge && rows === 1))) {
    const own = linesWhere((_, row) => classOf[labels[row]] === entry);
    doubt(own, entry.label === 'NA' ? notice('naClass') : notice('loneClass', excerpt(entry.label), own[0]));
  }
  // Statistics of each class bear the classes' own names, under a caption in whatever language or none.
  for (const [at, start] of isLarge && blocks.length > 1 && blocks.length < 5 ? blocks.entries() : []) {
    const own = linesWhere((line) => line >= start && !(line >= blocks[at + 1]));
    const first = lines.indexOf(own[0]);
    if (own.length > 1 && new Set(labels.subarray(first, first + own.length)).size === own.length)
      doubt(own, notice('rowsApart', own));
  }
  return notices;
}
