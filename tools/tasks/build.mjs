import { buildCore } from '../build/cmake.mjs';
import { fillDist } from '../build/dist.mjs';
import { buildModules } from '../build/module.mjs';
import { buildSite } from '../build/site.mjs';
import { buildTypes } from '../build/types.mjs';

export default async function build() {
  await buildCore();
  const files = await Promise.all([buildTypes(), buildSite(), buildModules()]);
  fillDist(Object.assign({}, ...files));
}
