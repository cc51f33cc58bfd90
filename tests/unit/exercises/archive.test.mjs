import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strToU8, Zip, ZipDeflate, ZipPassThrough, zipSync } from 'fflate';
import { submissionsInFile } from '../../../web/classroom/teacher/submissions.ts';

const handIn = (student) => strToU8(JSON.stringify({ student }));
const listed = async (archive) =>
  (await submissionsInFile(new File([archive], 'class.zip'))).map(({ source, json, fault }) =>
    json ? json.student : `${source}: ${fault.message}`,
  );

/** As a streaming writer does it: each file's sizes come only after its content. */
function streamed(files, Entry = ZipDeflate) {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [path, content] of files) {
    const entry = Entry === ZipDeflate ? new Entry(path, { level: 0 }) : new Entry(path);
    zip.add(entry);
    entry.push(content, true);
  }
  zip.end();
  return Buffer.concat(pieces);
}

const directoryOf = (archive) => archive.indexOf('PK\x01\x02', 0, 'latin1');

test('an archive from a streaming writer gives every hand-in, whatever is attached', async () => {
  const picture = new Uint8Array(20_000).map((_, i) => i * i);
  const parts = ['xl/workbook.xml', 'xl/media/1.png', 'xl/media/2.png'].map((path) => [path, picture]);
  const names = Array.from({ length: 30 }, (_, i) => `Student ${i}`);
  for (const Entry of [ZipDeflate, ZipPassThrough])
    for (const attached of ['work.xlsx', 'work.numbers']) {
      const files = names
        .map((name) => [`${name}/work.json`, handIn(name)])
        .toSpliced(3, 0, [attached, streamed(parts)]);
      const expected = names.toSpliced(3, 0, `class.zip/${attached}: It is not a hand-in.`);
      assert.deepEqual(await listed(streamed(files, Entry)), expected);
    }
});

test('an archive with 64-bit sizes opens', async () => {
  // What `zip -fz` wrote for a.json.
  const archive = Buffer.from(
    'UEsDBC0AAAAAAGd5Il4ZfljM//////////8GABQAYS5qc29uAQAQAA8AAAAAAAAADwAAAAAAAAB7InN0dWRlbnQiOiJBIn1QSwECHgMtAAAAAABneSJeGX5YzA8AAAD/////BgAMAAAAAAABAAAApIEAAAAAYS5qc29uAQAIAA8AAAAAAAAAUEsGBiwAAAAAAAAAHgMtAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAEAAAAAAAAAARwAAAAAAAABQSwYHAAAAAIcAAAAAAAAAAQAAAFBLBQYAAAAAAQABAEAAAAD/////AAA=',
    'base64',
  );
  assert.deepEqual(await listed(archive), ['A']);
});

test('files of the same name are all read', async () => {
  assert.deepEqual(await listed(streamed(['A', 'B'].map((name) => ['./work.json', handIn(name)]))), ['A', 'B']);
});

test("a student's own archive is opened, and its other files do not crowd out the class", async () => {
  const project = Object.fromEntries(Array.from({ length: 2100 }, (_, i) => [`lib/${i}.py`, strToU8('pass')]));
  const archive = zipSync({
    'a.zip': zipSync({ ...project, 'work.json': handIn('A'), __MACOSX: { '._work.json': strToU8('x') } }),
    'b.ZIP': zipSync({ 'again.zip': zipSync({ 'work.json': handIn('B') }) }),
    'c.zip': zipSync({ 'essay.docx': new Uint8Array(3e6) }),
    'd.zip': zipSync({ 'work.json': handIn('D') }).slice(0, -30),
    'e.json': handIn('E'),
  });
  assert.deepEqual(await listed(archive), [
    'A',
    'B',
    'class.zip/c.zip: It is not a hand-in.',
    'class.zip/d.zip: It is damaged, or was cut short.',
    'E',
  ]);
});

test('a file that is too large, or larger than it claims, spoils no other', async () => {
  const archive = Buffer.from(zipSync({ 'big.json': new Uint8Array(3e6), '.DS_Store': strToU8('x'), a: handIn('A') }));
  assert.deepEqual(await listed(archive), ['class.zip/big.json: It is too large: the limit is 2 MB.', 'A']);
  archive.writeUInt32LE(100, directoryOf(archive) + 24);
  assert.deepEqual(await listed(archive), ['class.zip/big.json: It is damaged, or was cut short.', 'A']);

  const nested = Buffer.from(zipSync({ 'huge.zip': new Uint8Array(10), a: handIn('A') }));
  nested.writeUInt32LE(100_000_001, directoryOf(nested) + 24);
  assert.deepEqual(await listed(nested), ['class.zip/huge.zip: The archive is too large: the limit is 100 MB.', 'A']);
});

test('an archive that is cut short is refused whole, so that no class is marked in part', async () => {
  const archive = zipSync({ 'a.json': handIn('A'), 'b.json': handIn('B') });
  for (const bytes of [archive.slice(0, -30), handIn('A'), new Uint8Array()])
    assert.deepEqual(await listed(bytes), ['class.zip: It is damaged, or was cut short.']);
  assert.deepEqual(await listed(zipSync({})), ['class.zip: It is not a hand-in.']);
});
