// Rows that were read as data, though they may well be none.
import type { Extract } from './extract.ts';
import type { Classes } from './labels.ts';
import { excerpt, type Notice, notice } from './notices.ts';
import type { Profile } from './profile.ts';

export function suspectRows(profile: Profile, { lines, labels }: Extract, { classes, classOf }: Classes): Notice[] {
  const { grid, blocks, columns, sample, keep, skip } = profile;
  const notices: Notice[] = [];
  const linesWhere = (test: (line: number, row: number) => unknown): number[] => [...lines.filter(test)];
  function warn(suspects: number[], warning: Notice): void {
    if (suspects.some((line) => !keep.has(line)))
      notices.push({ ...warning, alternative: { skip: [...skip, ...suspects] } });
  }

  const hidden = grid.hiddenLines?.size ? linesWhere((line) => grid.hiddenLines?.has(line)) : [];
  warn(hidden, notice('hiddenRows', hidden.length));
  const dots = grid.delimiter === ' ' && sample.find(({ cells }) => cells.includes('...'));
  if (dots) notices.push(notice('shortened', dots.line));
  if (classes.length === Math.max(3, lines.length) && columns.length > lines.length + 1)
    notices.push(notice('sideways'));
  // In a small table, or one of many classes, a rare class is no surprise.
  const isLarge = lines.length >= Math.max(10, 3 * classes.length) && classes.length <= 20;
  for (const entry of classes.filter(({ label, rows }) => label === 'NA' || (isLarge && rows === 1))) {
    const own = linesWhere((_, row) => classOf[labels[row]] === entry);
    warn(own, entry.label === 'NA' ? notice('naClass') : notice('loneClass', excerpt(entry.label), own[0]));
  }
  // A block with one row for each class may be their statistics, whose caption can be in any language, or missing.
  for (const [at, start] of blocks.entries()) {
    if (at > 0 && at < blocks.length - 4) continue;
    const own = linesWhere((line) => line >= start && !(line >= blocks[at + 1]));
    const first = lines.indexOf(own[0]);
    const distinct = new Set(labels.subarray(first, first + own.length)).size;
    if (distinct > 1 && distinct === own.length && lines.length > 2 * distinct) warn(own, notice('rowsApart', own));
  }
  return notices;
}
