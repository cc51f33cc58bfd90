import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { transform } from 'esbuild';
import { rollup } from 'rollup';
import { filesIn, root } from '../shell.mjs';
import { onwarn, sourcePlugins } from './plugins.mjs';

/** @param {string} path */
const read = (path) => readFileSync(join(root, path), 'utf8');

/**
 * @param {string} path Below dist/.
 * @param {string} text
 */
function publish(path, text) {
  mkdirSync(dirname(join(root, 'dist', path)), { recursive: true });
  writeFileSync(join(root, 'dist', path), text);
}

/**
 * The element as one classic script, and what it loads on demand as more of them.
 * @param {string[]} pages The names of the pages that have a script of their own.
 * @returns {Promise<{ main: string, parts: import('rollup').OutputChunk[] }>}
 */
async function bundleScripts(pages) {
  const main = join(root, 'web/element/index.ts');
  const define = `perceptronLab_${JSON.parse(read('package.json')).version.replace(/\W/g, '_')}`;
  /** @type {import('rollup').Plugin} */
  const pageScripts = {
    name: 'page-scripts',
    buildStart() {
      for (const page of pages) {
        const id = join(root, `web/pages/${page}.ts`);
        this.emitFile({ type: 'chunk', id, name: `page-${page}`, implicitlyLoadedAfterOneOf: [main] });
      }
    },
  };
  const plugins = [pageScripts, ...sourcePlugins()];
  const bundle = await rollup({ input: { main }, plugins, onwarn, preserveEntrySignatures: 'allow-extension' });
  const { output } = await bundle.generate({
    format: 'amd',
    amd: { autoId: true, define },
    exports: 'named',
    esModule: false,
    generatedCode: { preset: 'es2015', symbols: false },
    minifyInternalExports: true,
  });
  const [entry, ...parts] = /** @type {import('rollup').OutputChunk[]} */ (output);
  if (entry.imports.length > 0) throw new Error(`perceptron-lab.js must stand alone, but needs ${entry.imports}`);
  const options = { minify: true, define: { DEFINE: `"${define}"` } };
  const loader = await transform(read('web/pages/loader.ts'), { ...options, loader: 'ts', format: 'iife' });
  return { main: loader.code + entry.code, parts };
}

/** The pages and scripts of dist/. Each `web/pages/<name>.html` is a page, and `<name>.ts` beside it is its script. */
export async function buildSite() {
  const pages = filesIn('web/pages', /\.html$/).map((path) => basename(path, '.html'));
  const sources = filesIn('web/pages', /\.ts$/).map((path) => basename(path, '.ts'));
  const { main, parts } = await bundleScripts(pages.filter((page) => sources.includes(page)));
  publish('perceptron-lab.js', main);
  for (const part of parts) publish(`parts/${part.fileName}`, part.code);

  const { code: styles } = await transform(read('web/pages/page.css'), { loader: 'css', minify: true });
  for (const page of pages) {
    const own = parts.filter((part) => part.name === `page-${page}`).map((part) => `parts/${part.fileName}`);
    const scripts = ['perceptron-lab.js', ...own].map((path) => `<script defer src="${path}"></script>`);
    const html = read(`web/pages/${page}.html`)
      .replace('<!-- styles -->', () => `<style>${styles.trim()}</style>`)
      .replace('<!-- scripts -->', () => scripts.join(''));
    publish(`${page}.html`, html);
  }
}
