import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { bytes } from '#core-bytes';
import { pack } from '../../tools/build/embed-bytes.mjs';
import { unpack } from '../../tools/build/unpack.mjs';
import { root } from '../../tools/shell.mjs';

test('the embedded WebAssembly is the compiled one, byte for byte', () => {
  assert.ok(readFileSync(join(root, 'build/wasm/core.wasm')).equals(bytes()));
});

test('any bytes come back from packing, with repeats of every length and distance', () => {
  const phrases = fc.array(fc.uint8Array({ minLength: 1, maxLength: 400, size: 'max' }), { minLength: 1 });
  const uses = fc.array(fc.tuple(fc.nat(), fc.nat(400)), { minLength: 1, maxLength: 300, size: 'max' });
  const roundTrip = (known, used) => {
    const original = Buffer.concat(used.map(([which, length]) => known[which % known.length].subarray(0, length + 1)));
    assert.ok(original.equals(unpack(pack(original).toString('latin1'), original.length)));
  };
  fc.assert(fc.property(phrases, uses, roundTrip), { seed: 1, numRuns: 20 });
});
