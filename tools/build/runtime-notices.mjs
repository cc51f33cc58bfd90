import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { outputOf } from '../shell.mjs';

/** What Emscripten links into the core. libc++ is not listed, since its licence asks no notice of compiled code. */
const licencePaths = { Emscripten: 'LICENSE', musl: 'system/lib/libc/musl/COPYRIGHT' };

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<string[]>}
 */
export async function runtimeNotices(env) {
  const folder = (await outputOf('em-config', ['EMSCRIPTEN_ROOT'], env)).trim();
  return Object.entries(licencePaths).map(
    ([name, path]) => `Name: ${name}\n\n${readFileSync(join(folder, path), 'utf8')}`,
  );
}
