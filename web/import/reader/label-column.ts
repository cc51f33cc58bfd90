import type { Column } from './column.ts';
import { asMetadata } from './feature-columns.ts';
import { limits } from './limits.ts';
import { isInputName, isOutputName, isTargetName, labelRank } from './names.ts';
import type { Profile } from './profile.ts';

const date = /^\s*\d{1,4}([-/.])\d\d?\1\d{1,4}/;

/** The likeliest label, and then the other columns that could well be it. */
export function guessLabels(profile: Profile, features: readonly Column[] = []): Column[] {
  const isPlausible = (column: Column): boolean =>
    !asMetadata(column, profile) &&
    !column.holdsYears &&
    !date.test(`${column.firstWord}`) &&
    column.filled >= profile.rowCount / 2;
  const candidates = profile.columns.filter(
    (column) => column.filled > 0 && !features.includes(column) && (labelRank(column.name) >= 0 || isPlausible(column)),
  );
  const isFew = ({ classes }: Column): boolean => classes > 1 && classes <= limits.classes;
  // A final column of free text is left out, so that the column before it counts as the last.
  const varied = candidates.filter(
    (column) =>
      column.kind === 'number' || isFew(column) || (column.classes > 1 && column.classes <= column.filled / 2),
  );
  const hasX = profile.columns.some(({ nameWords }) => nameWords === 'x');

  /** Ranks up to this come from a column's name. */
  const byName = 4;
  /** The rank of the strongest clue that a column is the label: 0 is the strongest, and -1 is none. */
  function clueRank(column: Column): number {
    const { classes, filled, isWhole, min, max } = column;
    const [rank, few, text] = [labelRank(column.name), isFew(column), column.kind === 'text'];
    const [repeats, many] = [few && classes < filled, classes <= filled / 2];
    const [last, first] = [column === varied.at(-1), column === varied[0]];
    return [
      ...[0, 1, 2].map((each) => rank === each && few),
      rank >= 0 && rank <= 2 && (text || (isWhole && many)),
      isTargetName(column.name) && !hasX && isWhole && repeats,
      text && repeats && last,
      rank === 3 && few,
      text && repeats && first,
      isWhole && classes === 2 && min >= -1 && max === 1 && repeats && last,
      text && (repeats || (few && last) || (many && (first || last))),
      text && classes === 1 && !profile.layout.names && column === candidates.at(-1),
      isWhole && repeats && last,
      text && few,
      isWhole && repeats && first,
      few && many && (isWhole || first || last),
      text && classes < filled,
      isWhole && last && (few || many),
    ].indexOf(true);
  }

  // Among columns of the same rank, the last wins.
  const ranks = new Map(candidates.map((column) => [column, clueRank(column)]));
  const ranked = [...ranks]
    .filter(([, rank]) => rank >= 0)
    .reverse()
    .sort((a, b) => a[1] - b[1]);
  const isLikely = ({ kind, isBinary, name, nameWords, classes, filled }: Column): boolean =>
    (kind === 'text' || (isBinary && name !== '' && !isInputName(nameWords))) && classes < filled;
  const isAlternative = ([column, rank]: [Column, number]): boolean =>
    isFew(column) && (rank <= byName || isOutputName(column.nameWords) || (isLikely(column) && ranked[0][1] > byName));
  return ranked.filter((each, place) => place === 0 || isAlternative(each)).map(([column]) => column);
}
