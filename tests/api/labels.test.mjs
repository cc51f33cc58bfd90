import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toPoints } from '../../web/api/points.ts';

test('each row gets the index of its label, in whatever order the labels first appear', () => {
  for (const names of ['ba', 'ab', 'cab', 'aaaaab', 'bbbbbbbba', 'jihgfedcba']) {
    for (let rows = names.length; rows < names.length + 9; rows++) {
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
