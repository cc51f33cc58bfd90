import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addPoints, moveUp, startAt } from '../../../web/experiment/edits.ts';
import { fromJson, toJson } from '../../../web/experiment/json.ts';

/** An imported table with a class that is not in use, a gap, and a point that was added during play. */
function table() {
  const X = [1, 2, 3, 4, 5].map((value) => [value, 10 * value]);
  const { data } = fromJson({ data: { X, y: ['a', 'unused', 'b', 'a', 'b'], groups: [[0], [1]] } });
  data.cells[7] = Number.NaN;
  return addPoints({ ...data, lines: Uint32Array.of(2, 3, 5, 6, 7) }, [6, 60], 0, 3);
}

const rowsOf = ({ cells, labels, lines, joinsAt }) =>
  Array.from(labels, (label, row) => [cells[2 * row], cells[2 * row + 1], label, lines[row] ?? 0, joinsAt[row]]);
const inOrder = (...places) => places.map((place) => rowsOf(table())[place]);

test('a row that moves takes its class, line and arrival along, and passes the rows that are not in use', () => {
  const data = table();
  assert.deepEqual(rowsOf(moveUp(data, 1)), inOrder(2, 0, 1, 3, 4, 5));
  assert.deepEqual(rowsOf(moveUp(data, 3)), inOrder(0, 1, 2, 3, 5, 4));
  assert.deepEqual(rowsOf(startAt(data, 2)), inOrder(4, 5, 0, 1, 2, 3));
  assert.deepEqual(rowsOf(data), rowsOf(table()), 'undo shares the old arrays');
});

test('a link has the new order', () => {
  const { X, y, joinsAt } = toJson({ ...fromJson({}), data: startAt(table(), 2) }).data;
  assert.deepEqual([X.map(([first]) => first), y.join(''), joinsAt], [[5, 6, 1, 3], 'baab', [0, 3, 0, 0]]);
});
