import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { filesIn, root, run, say } from '../shell.mjs';

/** The files of dist/ that a web server needs, by their paths there. */
const siteFiles = () =>
  filesIn('dist', /./)
    .map((path) => relative('dist', path).replaceAll('\\', '/'))
    .filter((path) => !/^(module|types)\//.test(path));

/** @type {(folder: string) => void} */
function copySite(folder) {
  for (const path of siteFiles()) cpSync(join(root, 'dist', path), join(folder, path));
}

/**
 * Adds dist/ to the published site as `v/<version>/`, and at its top too if no stable version is higher.
 * Nothing is removed, since a page that is open or cached may yet ask for one of its parts.
 * @param {string} pages
 * @param {string} version
 */
export function addToPages(pages, version) {
  const permanent = join(pages, 'v', version);
  /** @param {string} path */
  const differs = (path) =>
    !existsSync(join(permanent, path)) ||
    !readFileSync(join(permanent, path)).equals(readFileSync(join(root, 'dist', path)));
  if (existsSync(permanent) && siteFiles().some(differs))
    throw new Error(`Version ${version} is already published with other files, and posts depend on them.`);
  copySite(permanent);
  const stable = readdirSync(join(pages, 'v')).filter((name) => !name.includes('-'));
  const highest = stable.sort(new Intl.Collator('en', { numeric: true }).compare).at(-1);
  if ((highest ?? version) === version) copySite(pages);
  writeFileSync(join(pages, '.nojekyll'), '');
}

/**
 * Writes what a release offers for download.
 * @param {string} folder
 * @param {string} version
 */
export function writeDownloads(folder, version) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  cpSync(join(root, 'dist/offline.html'), join(folder, 'offline.html'));
  const entries = siteFiles().map((path) => [`perceptron-lab/${path}`, readFileSync(join(root, 'dist', path))]);
  writeFileSync(join(folder, `perceptron-lab-${version}-site.zip`), zipSync(Object.fromEntries(entries)));
  run('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], { stdio: 'pipe' });
}

/** @param {string[]} words The folder that holds the published site, if it is to be updated. */
export default function release([pages]) {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  if (pages) addToPages(resolve(pages), version);
  writeDownloads(join(root, 'build/release'), version);
  say('The downloads are in build/release/');
}
