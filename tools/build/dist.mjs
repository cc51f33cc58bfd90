import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesIn, root } from '../shell.mjs';

/** @typedef {Record<string, string>} Files Texts by their paths below dist/. */

/**
 * Leaves a file alone if it already has this text, since a test or a server may be reading it.
 * @param {string} path
 * @param {string} text
 * @returns {boolean} Whether it wrote.
 */
export function writeIfChanged(path, text) {
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return false;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return true;
}

/**
 * Makes dist/ hold these files and no others.
 * @param {Files} files
 * @returns {boolean} Whether anything changed.
 */
export function fillDist(files) {
  const wanted = new Map(Object.entries(files).map(([path, text]) => [join(root, 'dist', path), text]));
  const written = [...wanted].filter(([path, text]) => writeIfChanged(path, text));
  const stale = filesIn('dist', /./)
    .map((path) => join(root, path))
    .filter((path) => !wanted.has(path) && statSync(path).isFile());
  for (const path of stale) rmSync(path);
  return written.length + stale.length > 0;
}
