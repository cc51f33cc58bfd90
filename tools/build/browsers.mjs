import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../shell.mjs';

/** @type {Record<'chrome' | 'firefox' | 'safari', string>} The oldest browsers in which everything works. */
export const oldestBrowsers = JSON.parse(readFileSync(join(root, 'web/pages/oldest-browsers.json'), 'utf8'));

/** esbuild's targets. */
export const targets = {
  supported: Object.entries(oldestBrowsers).map(([name, version]) => name + version),
  /** A post has only perceptron-lab.js, which a browser must parse whole before it can be told that it is too old. */
  parsing: ['chrome91', 'firefox90', 'safari15'],
  /** For the script with which a page says so. */
  guard: ['es2015'],
};
