import type { Column } from './column.ts';
import { limits } from './limits.ts';
import { isInputName, isOutputName, isTargetName, labelRank } from './names.ts';
import { bookkeeping } from './roles.ts';
import type { Survey } from './survey.ts';

const date = /^\s*\d{1,4}([-/.])\d\d?\1\d{1,4}/;

/** The likeliest label, and then the other columns that could well be it. */
export function guessLabels(survey: Survey, features: readonly Column[] = []): Column[] {
  const isPlausible = (column: Column): boolean =>
    !bookkeeping(column, survey) &&
    !column.holdsYears &&
    !date.test(`${column.firstWord}`) &&
    column.filled >= survey.rowCount / 2;
  const candidates = survey.columns.filter(
    (column) => column.filled > 0 && !features.includes(column) && (labelRank(column.name) >= 0 || isPlausible(column)),
  );
  const isFew = ({ classes }: Column): boolean => classes > 1 && classes <= limits.classes;
  // A closing column of remarks does not make the column before it any less the last.
  const varied = candidates.filter(
    (column) =>
      column.kind === 'number' || isFew(column) || (column.classes > 1 && column.classes <= column.filled / 2),
  );
  const hasX = survey.columns.some(({ nameWords }) => nameWords === 'x');

  /** The place of the surest sign that a column shows. Up to `byName`, it is its name. */
  const byName = 4;
  function signOf(column: Column): number {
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
      text && classes === 1 && !survey.layout.names && column === candidates.at(-1),
      isWhole && repeats && last,
      text && few,
      isWhole && repeats && first,
      few && many && (isWhole || first || last),
      text && classes < filled,
      isWhole && last && (few || many),
    ].indexOf(true);
  }

  // Among columns that show the same sign, the last wins.
  const signs = new Map(candidates.map((column) => [column, signOf(column)]));
  const ranked = [...signs]
    .filter(([, sign]) => sign >= 0)
    .reverse()
    .sort((a, b) => a[1] - b[1]);
  const isLikely = ({ kind, isBinary, name, nameWords, classes, filled }: Column): boolean =>
    (kind === 'text' || (isBinary && name !== '' && !isInputName(nameWords))) && classes < filled;
  const isRival = ([column, sign]: [Column, number]): boolean =>
    isFew(column) && (sign <= byName || isOutputName(column.nameWords) || (isLikely(column) && ranked[0][1] > byName));
  return ranked.filter((each, place) => place === 0 || isRival(each)).map(([column]) => column);
}
