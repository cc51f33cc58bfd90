import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readTable } from '../../../web/import/reader/index.ts';
import { files, folder, noFolder } from '../../support/import/real-files.mjs';

for (const [name, rows, first, last, label, sum] of files)
  test(name, { skip: noFolder }, async () => {
    const { data, error, preview, skipped } = await readTable(readFileSync(new URL(name, folder)));
    assert.ifError(error);
    assert.equal(data.y.length, rows);
    assert.equal(skipped.length, name === 'penguins.csv' ? 2 : 0);
    assert.deepEqual(
      preview.features,
      Array.from({ length: last - first + 1 }, (_, i) => first - 1 + i),
    );
    assert.equal(preview.label, label - 1);
    assert.ok(Math.abs(data.X.reduce((a, b) => a + b) - sum) < 1e-3);
  });
