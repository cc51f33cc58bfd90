import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { FragmentError, maxUnpackedBytes, pack, unpack } from '../../../web/sharing/fragment.ts';

const seeded = { seed: 4, numRuns: 150 };
const fragmentOf = (text) => `v1.${deflateSync(text).toString('base64url')}z`;
const sample = { name: '붓꽃 アヤメ', X: Array.from({ length: 30 }, (_, i) => [i / 7, -1 - i]) };

test('any JSON value comes back, from text that is safe in a URL', () =>
  fc.assert(
    fc.asyncProperty(fc.json({ stringUnit: 'binary' }), async (json) => {
      const text = await pack(JSON.parse(json));
      assert.match(text, /^v1\.[\w-]+z$/);
      assert.equal(JSON.stringify(await unpack(text)), JSON.stringify(JSON.parse(json)));
    }),
    seeded,
  ));

test('the format is the documented one', async () => {
  assert.deepEqual(JSON.parse(inflateSync(Buffer.from((await pack(sample)).slice(3, -1), 'base64url'))), sample);
  assert.deepEqual(await unpack(fragmentOf(JSON.stringify(sample))), sample);
});

test('a leading # and line breaks do no harm', async () => {
  assert.deepEqual(await unpack(` #${(await pack(sample)).replace(/.{40}/g, '$&\r\n')}\n`), sample);
});

test('nor does the punctuation of a sentence around it, as typed or as a browser encodes it', async () => {
  const text = await pack(sample);
  for (const end of [
    '.',
    ')',
    ').',
    ',',
    '>',
    '"',
    '_',
    '**',
    '--',
    '。',
    '）',
    'を開く',
    '을',
    '. Thanks, Liz',
    '&utm=z',
  ])
    for (const written of [end, encodeURIComponent(end)]) assert.deepEqual(await unpack(text + written), sample, end);
  for (const start of ['(', '“', '「', '`']) assert.deepEqual(await unpack(`${start}${text}.`), sample, start);
});

test('a text that is cut anywhere is damaged', async () => {
  const text = await pack(sample);
  for (let length = 0; length < text.length - 1; length++)
    for (const end of ['', 'z', 'z.']) await assert.rejects(unpack(text.slice(0, length) + end), { fault: 'damaged' });
});

test('a garbled text never gives another value', async () => {
  const text = await pack(sample);
  await fc.assert(
    fc.asyncProperty(fc.nat(text.length - 1), fc.string({ maxLength: 3 }), async (at, junk) => {
      const result = await unpack(text.slice(0, at) + junk + text.slice(at + 1)).catch((error) => error);
      if (!(result instanceof FragmentError)) assert.deepEqual(result, sample);
    }),
    seeded,
  );
});

test('arbitrary text and bytes are refused with a named fault', () =>
  fc.assert(
    fc.asyncProperty(fc.string(), fc.uint8Array(), async (text, bytes) => {
      for (const junk of [text, `v1.${Buffer.from(bytes).toString('base64url')}z`, fragmentOf(`}${text}`)])
        await assert.rejects(unpack(junk), FragmentError);
    }),
    seeded,
  ));

test('a later format is named as such', async () => {
  await assert.rejects(unpack('v2.anything at all!'), { fault: 'newer' });
});

test('5 MB unpacked is the limit, in both directions', async () => {
  const largest = 'a'.repeat(maxUnpackedBytes - 2);
  assert.equal(await unpack(await pack(largest)), largest);
  await assert.rejects(pack(`${largest}a`), { fault: 'tooLarge' });
  await assert.rejects(unpack(fragmentOf(`"${largest}a"`)), { fault: 'tooLarge' });
  await assert.rejects(unpack(`v1.${'A'.repeat(7e6)}z`), { fault: 'tooLarge' });
});

test('unpacking stops at the limit, and never meets the damage beyond it', async () => {
  await assert.rejects(unpack(`${fragmentOf(Buffer.alloc(20e6)).slice(0, -21)}z`), { fault: 'tooLarge' });
});
