// Data as programs write and print it: Python lists, NumPy arrays, JSON arrays and the like.
import { fail, type Notice, notice } from './notices.ts';
import type { Pace } from './pace.ts';
import type { Batch, Grid, Row } from './rows.ts';

/** A line that assigns a list, opens a list of lists, or is a list of numbers. */
export const listStart =
  /^[ \t]*(?:[\w. [\]]{1,40}= *(?:[\w.]+\()?[[({]\s*[-\d.[({]|(?:[\w.]+\()?[[({]\s*(?:[\w.]+\()?[[({]|[[(] *-?[\d.]+[ ,][^\n()[\]]*[\])],?$)/m;

/** A comment, a string, an opening bracket with the name of the function or array before it, or anything else. */
const token = /(?:#|\/\/).*|"([^"\n]*)"|'([^'\n]*)'|(\w[\w.]*)?([[({])|[\])}\n]|[^\s,;[\](){}=]+/g;

/** The outermost lists. Each item has all the values in it as its cells. */
async function findLists(text: string, pace: Pace): Promise<Row[][]> {
  const lists: Row[][] = [];
  /** For each bracket that is open, how deep in lists it leads. */
  const depths = [0];
  let [line, tokens] = [1, 0];
  for (const [found, doubleQuoted, singleQuoted, name, bracket] of text.matchAll(token)) {
    if (++tokens % 8192 === 0) await pace(0);
    const depth = depths.at(-1) ?? 0;
    if (found === '\n') line++;
    else if ('])}'.includes(found)) depths.pop();
    else if (name) depths.push(depth);
    else if (found === '...' && depth > 0) fail('shortened', line);
    else if (!/^(?:#|\/\/)/.test(found)) {
      if (depth === 0 && bracket) lists.push([]);
      if (depth === 1) lists.at(-1)?.push({ line, cells: [] });
      if (bracket) depths.push(depth + 1);
      else if (depth > 0)
        lists
          .at(-1)
          ?.at(-1)
          ?.cells.push(doubleQuoted ?? singleQuoted ?? found);
    }
  }
  return lists.filter((list) => list.length > 0);
}

/** Each item of the longest list is a row. Lists of that length, such as X and y, stand side by side. */
export async function listGrid(text: string, notices: Notice[], pace: Pace): Promise<Grid | undefined> {
  const lists = await findLists(text, pace);
  const length = lists.reduce((most, list) => Math.max(most, list.length), 0);
  // Rows may have been copied without the list around them.
  const areRows = !text.includes('=') && lists.every((list) => list.every(({ cells }) => cells.length === 1));
  const used = lists.filter((list) => areRows || list.length === length);
  // A lone list of values is no table, though it may be in a table's title.
  if (used.length < 2 && !used[0]?.some(({ cells }) => cells.length > 1)) return undefined;
  if (!areRows && lists.length > 1)
    notices.push(
      notice(
        'joinedLists',
        used.map(([{ line }]) => line),
        lists.length,
      ),
    );
  let line = 0;
  const rows = (areRows ? used : used[0].map((_, at) => used.map((list) => list[at]))).map((items) => {
    line = Math.max(line + 1, items[0].line); // Rows that share a line are counted on from it.
    return { line, cells: items.flatMap(({ cells }) => cells) };
  });
  function* batches(): Generator<Batch> {
    for (let at = 0; at < rows.length; at += 1024) yield { rows: rows.slice(at, at + 1024), share: at / rows.length };
  }
  return { delimiter: ',', batches };
}
