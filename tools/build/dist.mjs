import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesIn, root } from '../shell.mjs';

/** @typedef {Record<string, string>} Files Texts by their paths below dist/. */

/**
 * Leaves a file alone if it already has this text, since a test or a server may be reading it.
 * @param {string} path
 * @param {string} text
 */
export function writeIfChanged(path, text) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

/** @param {Files} files What dist/ is to hold. All else in it is removed. */
export function fillDist(files) {
  for (const [path, text] of Object.entries(files)) writeIfChanged(join(root, 'dist', path), text);
  const wanted = new Set(Object.keys(files).map((path) => join('dist', path)));
  for (const path of filesIn('dist', /./)) if (!wanted.has(path)) rmSync(join(root, path));
}
