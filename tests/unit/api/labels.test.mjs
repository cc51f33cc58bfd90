import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toPoints } from '../../../web/api/points.ts';

test('each row gets the index of its label, in whatever order the labels first appear', () => {
  for (const names of [
    'ba',
    'ab',
    'cab',
    'aaaaab',
    'bbbbbbbba',
    'jihgfedcba',
    `${'b'.repeat(70)}a`,
    `${'ba'.repeat(41)}c`,
  ]) {
    for (const rows of [0, 1, 2, 3, 4, 5, 100, 101, 102, 103].map((more) => names.length + more)) {
      const y = Array.from({ length: rows }, (_, row) => names[row % names.length]);
      const sorted = [...new Set(y)].sort();
      for (const classes of [undefined, sorted.toReversed()]) {
        const points = toPoints({ X: new Float64Array(rows), y, classes });
        assert.deepEqual(points.classes, classes ?? sorted);
        assert.deepEqual(
          Array.from(points.labels, (index) => points.classes[index]),
          y,
        );
      }
    }
  }
});

test('more data for a model may hold either class alone', () => {
  for (const [index, label] of ['a', 'b'].entries()) {
    const points = toPoints({ X: new Float64Array(5), y: Array(5).fill(label) }, { classes: ['a', 'b'], width: 1 });
    assert.deepEqual([...points.labels], Array(5).fill(index));
  }
});

test('a bad label is named by its row, however many good ones come first', () => {
  for (const row of [3, 97, 98, 99, 100, 102]) {
    const y = Array.from({ length: 102 }, (_, index) => (index === row - 1 ? '1' : index % 2));
    assert.throws(() => toPoints({ X: new Float64Array(102), y }), new RegExp(`row ${row}\\b`, 'i'));
  }
});
