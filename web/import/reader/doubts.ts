// Rows that were read as data, though they may well be none.
import type { Extract } from './extract.ts';
import type { Classes } from './labels.ts';
import { excerpt, type Notice, notice } from './notices.ts';
import type { Survey } from './survey.ts';

export function doubtRows(survey: Survey, { lines, labels }: Extract, { classes, classOf }: Classes): Notice[] {
  const { grid, blocks, columns, sample, keep, skip } = survey;
  const notices: Notice[] = [];
  const linesWhere = (test: (line: number, row: number) => unknown): number[] => [...lines.filter(test)];
  function doubt(doubted: number[], said: Notice): void {
    if (doubted.some((line) => !keep.has(line)))
      notices.push({ ...said, alternative: { skip: [...skip, ...doubted] } });
  }

  const hidden = grid.hiddenLines?.size ? linesWhere((line) => grid.hiddenLines?.has(line)) : [];
  doubt(hidden, notice('hiddenRows', hidden.length));
  const dots = grid.delimiter === ' ' && sample.find(({ cells }) => cells.includes('...'));
  if (dots) notices.push(notice('shortened', dots.line));
  if (classes.length === Math.max(3, lines.length) && columns.length > lines.length + 1)
    notices.push(notice('sideways'));
  // In a small table, or one of many classes, a rare class is no surprise.
  const isLarge = lines.length >= Math.max(10, 3 * classes.length) && classes.length <= 20;
  for (const entry of classes.filter(({ label, rows }) => label === 'NA' || (isLarge && rows === 1))) {
    const own = linesWhere((_, row) => classOf[labels[row]] === entry);
    doubt(own, entry.label === 'NA' ? notice('naClass') : notice('loneClass', excerpt(entry.label), own[0]));
  }
  // Statistics of each class bear the classes' own names, under a caption in whatever language or none.
  for (const [at, start] of blocks.entries()) {
    if (at > 0 && at < blocks.length - 4) continue;
    const own = linesWhere((line) => line >= start && !(line >= blocks[at + 1]));
    const first = lines.indexOf(own[0]);
    const distinct = new Set(labels.subarray(first, first + own.length)).size;
    if (distinct > 1 && distinct === own.length && lines.length > 2 * distinct) doubt(own, notice('rowsApart', own));
  }
  return notices;
}
