import assert from 'node:assert/strict';
import { test } from 'node:test';
import { embedBytes } from '../../../tools/build/embed-bytes.mjs';
import { dice } from '../../support/problems.mjs';

test('any bytes come back from their script, even if they end within an operand', async () => {
  const roll = dice(1);
  for (const given of [[], [0x41], [0x28, 0x80], roll.list(5000, () => roll.between(0, 255))]) {
    const script = embedBytes(Uint8Array.from(given));
    const { bytes } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
    assert.deepEqual([...bytes()], given);
  }
});
