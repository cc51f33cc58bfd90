import { isNumber } from './cells.ts';
import { type Dialect, delimitedGrid } from './delimited.ts';
import type { Progress } from './progress.ts';
import { commonest, type Grid, looksLikeComment, type Sample, takeSample, usedLength } from './rows.ts';

/** The earlier wins a tie. */
const dialects: Dialect[] = [
  { delimiter: '\t' },
  { delimiter: ';' },
  { delimiter: ',' },
  { delimiter: '|' },
  { delimiter: '，' },
  { delimiter: '、' },
  // Wide gaps only, so that a name may hold a single space.
  { delimiter: ' ', run: '[^\\S\\n]{2,}|\\t' },
  { delimiter: ' ', run: '[^\\S\\n]+' },
];

/** A number beside a separator, inside one cell: the line was cut in the wrong places. */
const uncutNumber = /[,;\t|] ?[-+]?[\p{Nd}.]+(?:[,;\t|]|$)|^[-+]?[\p{Nd}.]+[,;\t|]/u;

/** How much a cell of text lowers a delimiter's score. "25 cat" may be half of "0,25 cat", or an address. */
const penaltyFor = (text: string): number =>
  uncutNumber.test(text) ? 3 : /^\p{Nd}\S*\s+\S|\S\s\s+[-+]?\p{Nd}/u.test(text) ? 1 : 0.1;

/** From 0 to 1: how much the sample looks like a table of numbers. */
function score({ rows, error }: Sample): number {
  const uncommented = rows.filter((row) => !looksLikeComment(row));
  const lines = (uncommented.length > 1 ? uncommented : rows).map((row) => row.cells);
  const split = lines.filter((cells) => usedLength(cells) > 1);
  if (split.length === 0) return 0;
  const [length, sameLength] = commonest(split.map((cells) => cells.length));
  const [, sameUsedLength] = commonest(split.map(usedLength));
  // R and pandas print no name above their row names.
  const shortHeader = lines[0].length === length - 1 && length > 2 && !lines[0].some(isNumber) ? 0.5 : 0;
  const regularity = Math.min(1, (Math.max(sameLength, sameUsedLength) + shortHeader) / lines.length);

  let [numbers, penalty] = [0.01, 0.01];
  for (const cell of split.slice(-20).flatMap((cells) => cells.slice(0, 100))) {
    if (isNumber(cell)) numbers++;
    else if (cell !== '') penalty += penaltyFor(String(cell).slice(0, 200));
  }
  return (regularity ** 2 * numbers * (error ? 0.5 : 1)) / (numbers + penalty);
}

/** Parses the first lines with each candidate, and keeps the one that gives the best table. */
export async function splitText(text: string, delimiter: string | undefined, progress: Progress): Promise<Grid> {
  const head = text.slice(0, 65_536);
  const candidates = dialects.filter((each) =>
    delimiter ? each.delimiter === delimiter : each.run || head.includes(each.delimiter),
  );
  let [best, bestScore] = [delimitedGrid(text, { delimiter: delimiter ?? ',' }), 0];
  let isCut = false;
  for (const dialect of candidates) {
    // Cutting "5 kg" in two would find more numbers, but put them under the wrong names.
    if (dialect.run && isCut) break;
    const sample = await takeSample(delimitedGrid(text, dialect), progress);
    const widest = Math.max(2, ...sample.rows.map(({ cells }) => cells.length));
    const full = sample.rows.map(({ cells }) => cells).filter(({ length }) => length === widest);
    const isTable =
      dialect.delimiter === '\t'
        ? full.some((cells) => cells.some(isNumber) && !cells.slice(0, -1).includes(''))
        : !/\p{Nd}/u.test(`${full[0]}`);
    isCut ||= !dialect.run && isTable && full.length > sample.rows.length / 2;
    // Spaces are in many tables that they do not separate.
    const points = score(sample) * (dialect.run ? 0.99 : 1);
    const width = dialect.delimiter === '\t' && !full[0]?.includes('') ? widest : undefined;
    if (points > bestScore) [best, bestScore] = [delimitedGrid(text, { ...dialect, width }), points];
    await progress(0);
  }
  return best;
}
