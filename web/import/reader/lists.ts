// Data as programs write and print it: the lists and arrays of Python, NumPy, R, MATLAB, C and JSON.
import { isTargetName } from './names.ts';
import { fail, type Notice, notice } from './notices.ts';
import type { Progress } from './progress.ts';
import type { Batch, Grid, Row } from './rows.ts';

/** A line that names a list, opens a list of lists, or starts with a list of numbers. */
export const listStart =
  /^[ \t>]*(?:[\w. [\]]{1,40}(?:=|<-) *(?:[\w.]+\()?(?:[[({]|c\()\s*[-\d.[({"']|(?:[\w.]+\()?[[({]\s*(?:(?:[\w.]+\()?[[({]|["'].{1,40}: *\[)|[[(] *-?[\d.]+(?:,? +-?[\d.]+[ ,\])]|,[^\n()[\]]*[\])],?$))/m;

/** A comment or a prompt; a string, which may be a key; a bracket with the name before it; or anything else. */
const token = /((?:#|\/\/).*|^\.\.\. |[-=]>|<-|→)|(["'])(.*?)\2( *:)?|(\w[\w.]*)?([[({])|[\])}\n]|[^\s,;:<[\](){}=]+/gm;

interface List {
  name: string;
  /** Each has all the values in it as its cells. */
  items: Row[];
}

const cellsOf = (items: Row[]): Row['cells'] => items.flatMap(({ cells }) => cells);

/** The outermost lists. */
async function findLists(text: string, progress: Progress): Promise<List[]> {
  const lists: List[] = [];
  /** For each bracket that is open, how deep in lists it leads. */
  const depths = [0];
  let items: Row[] = [];
  let [line, tokens, name] = [1, 0, ''];
  for (const { 0: found, 1: comment, 3: quoted, 4: isKey, 5: callee, 6: bracket, index } of text.matchAll(token)) {
    if (++tokens % 8192 === 0) await progress(0);
    const depth = depths.at(-1) ?? 0;
    const value = quoted ?? found;
    if (found === '\n') line++;
    else if ('])}'.includes(found)) depths.pop();
    else if (comment) continue;
    else if (isKey && depth > 0) fail('otherFormat', 'JSON');
    else if (found === '...' && depth > 0) fail('shortened', line);
    else if (callee ? callee !== 'c' : found === '{' && !depth && /^.\s*["']/.test(text.slice(index, index + 99)))
      depths.push(depth); // A call or a dictionary is no list.
    else if (depth > 0) {
      if (depth === 1) items.push({ line, cells: [] });
      if (bracket) depths.push(depth + 1);
      else items.at(-1)?.cells.push(value);
    } else if (bracket) {
      items = [];
      lists.push({ name, items });
      name = '';
      depths.push(1);
    } else if (found === '.T' && items[0]?.cells.length > 1) {
      const rows = items.splice(0);
      for (const j of rows[0].cells.keys()) items.push({ ...rows[0], cells: rows.map(({ cells }) => cells[j] ?? '') });
    } else if (!isKey && items[0]?.line === line && !lists.at(-1)?.name && items[0].cells.length === 1)
      items.push({ line, cells: [value] }); // The label after a point.
    else name = value;
  }
  return lists.filter(({ items }) => items.length > 0);
}

/** The rows that several lists make, and the names of their columns. */
function combine(lists: List[], notices: Notice[]): [Row[], string[]?] {
  const size = ({ items }: List): number => items.length * items[0].cells.length;
  const { items } = lists.reduce((most, list) => (size(list) > size(most) ? list : most));
  const used = lists.filter((list) => list.items.length === items.length);
  const target = [...used, ...lists].find(({ name }) => isTargetName(name));
  if (target && !used.includes(target)) fail('unequalLists', target.name, target.items.length, items.length);
  const lines = used.map((list) => list.items[0].line);
  if (lists.length > 1) notices.push(notice('joinedLists', lines, lists.length));
  const names = used.flatMap(({ name, items: [{ cells }] }) => cells.map((_, j) => name + (cells[1] ? j + 1 : '')));
  return [
    used[0].items.map(({ line }, at) => ({ line, cells: cellsOf(used.map((list) => list.items[at])) })),
    used.length > 1 && used.every(({ name }) => name) ? names : undefined,
  ];
}

export async function listGrid(text: string, notices: Notice[], progress: Progress): Promise<Grid | undefined> {
  const matlab = /\[[^[\];#'"]*;[^[\]]*\]/g;
  const nested = text.replace(matlab, (rows) => `[${rows.replaceAll(';', '][')}]`);
  const lists = await findLists(nested, progress);
  const areFlat = lists.every(({ items }) => items.every(({ cells }) => cells.length === 1));
  // A lone list of values is no table, though it may be in a table's title.
  if (areFlat && lists.length < 2) return undefined;
  // Rows may have been copied without the list around them.
  const [rows, names] =
    areFlat && !lists.at(-1)?.name
      ? [lists.map(({ items }) => ({ line: items[0].line, cells: cellsOf(items) }))]
      : combine(lists, notices);
  // Rows that share a line are counted on from it.
  for (let at = 1; at < rows.length; at++) rows[at].line = Math.max(rows[at].line, rows[at - 1].line + 1);
  function* batches(): Generator<Batch> {
    for (let at = 0; at < rows.length; at += 1024) yield { rows: rows.slice(at, at + 1024), share: at / rows.length };
  }
  return { delimiter: ',', names, batches };
}
