import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { after, describe, test } from 'node:test';
import { filesIn, invocation, outputOf, programIn, root } from '../../tools/shell.mjs';
import { testFiles, tiers } from '../../tools/tasks/test.mjs';
import { programFolders } from '../../tools/toolchain/conda.mjs';
import { toolchain } from '../../tools/toolchain/emscripten.mjs';
import { skipWithout } from '../../tools/toolchain/system.mjs';

const folder = mkdtempSync(join(tmpdir(), 'perceptron lab '));
after(() => rmSync(folder, { recursive: true }));

function write(name, text = '') {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
  return path;
}

function setEnvironment(context, variables) {
  const before = process.env;
  process.env = { ...before, ...variables };
  context.after(() => {
    process.env = before;
  });
}

describe('starting a program', () => {
  const words = ['C:\\My Documents\\lab\\', '-DNAME="a b"', 'this & that', ''];

  test('its words arrive as they were given', async () => {
    const script = write('print words.mjs', 'console.log(JSON.stringify(process.argv.slice(2)))');
    assert.deepEqual(JSON.parse(await outputOf(process.execPath, [script, ...words])), words);
  });

  test('on Windows, an .exe gets no shell', () => {
    const file = write('windows/cmake.exe');
    assert.deepEqual(invocation('cmake', words, { PATH: dirname(file) }, 'win32'), { file, words, shell: false });
  });

  test('on Windows, a batch file gets every word quoted, its own path too', () => {
    const batch = write('windows/tsc.cmd');
    const file = String.raw`"${batch}" "C:\My Documents\lab\\" "-DNAME=""a b""" "this & that" ""`;
    for (const program of ['tsc', write('windows/tsc')])
      assert.deepEqual(invocation(program, words, { PATH: dirname(batch) }, 'win32'), { file, words: [], shell: true });
  });
});

test("conda's programs are found where it puts them on Windows", () => {
  const paths = ['conda/python.exe', 'conda/Library/bin/ninja.exe', 'conda/Scripts/ruff.exe'].map((name) =>
    write(name),
  );
  const folders = programFolders(join(folder, 'conda'), 'win32');
  assert.deepEqual(
    ['python', 'ninja', 'ruff'].map((name) => programIn([name], folders, 'win32')),
    paths,
  );
});

describe('Emscripten', () => {
  const [newer] = ['emcc', 'emcmake'].map((name) => dirname(write(`newer/${name}`, '#!/bin/sh\necho 4.0.10')));
  const version = async () => (await outputOf('emcc', ['-dumpversion'], toolchain().environment)).trim();

  test('the pinned one wins over an active emsdk', async (context) => {
    const active = { PATH: newer + delimiter + process.env.PATH, EM_CONFIG: join(newer, '.emscripten') };
    setEnvironment(context, { ...active, PERCEPTRON_LAB_EMSCRIPTEN: '' });
    assert.match(await version(), /^4\.0\.9\b/);
  });

  test('another is used when it is named', async (context) => {
    setEnvironment(context, { PERCEPTRON_LAB_EMSCRIPTEN: newer, CMAKE_GENERATOR: 'Ninja' });
    assert.equal(await version(), '4.0.10');
  });

  test('a named folder that does not hold it is refused', (context) => {
    setEnvironment(context, { PERCEPTRON_LAB_EMSCRIPTEN: folder });
    assert.throws(toolchain, /no emcmake in/);
  });
});

test('a test that lacks a program is skipped with the way to get it', (context) => {
  setEnvironment(context, { PATH: dirname(write('programs/firefox')) });
  assert.equal(skipWithout('firefox'), false);
  assert.equal(
    skipWithout('firefox', 'libreoffice'),
    'Needs libreoffice. On Debian: sudo apt-get install libreoffice-calc-nogui',
  );
});

test('every test file is in a tier that npm test runs', () => {
  assert.deepEqual(testFiles(tiers, []).sort(), filesIn('tests', /\.test\./));
});

test('every action of the workflows is of a version that runs on Node 24', () => {
  const firstOnNode24 = {
    'actions/cache': 5,
    'actions/checkout': 5,
    'actions/deploy-pages': 5,
    'actions/setup-node': 5,
    'actions/upload-pages-artifact': 5,
    'mamba-org/setup-micromamba': 3,
  };
  const workflows = filesIn('.github', /\.yml$/).map((path) => readFileSync(join(root, path), 'utf8'));
  const used = [...workflows.join().matchAll(/uses: (\S+)@v(\d+)/g)];
  assert.deepEqual([...new Set(used.map(([, name]) => name))].sort(), Object.keys(firstOnNode24));
  for (const [line, name, major] of used) assert.ok(Number(major) >= firstOnNode24[name], line);
});
