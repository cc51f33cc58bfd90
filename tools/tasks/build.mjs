import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildCore } from '../build/cmake.mjs';
import { buildModules } from '../build/module.mjs';
import { buildSite } from '../build/site.mjs';
import { root, say } from '../shell.mjs';

export default async function build() {
  buildCore();
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  await Promise.all([buildModules(), buildSite()]);
  say('Built dist/');
}
