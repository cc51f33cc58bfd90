import { pathToFileURL } from 'node:url';

/**
 * What the core's `constants()` gives, as JavaScript, so that reading a limit or a name does not start the core.
 * @param {string} glue The path of the JavaScript that Emscripten wrote.
 * @param {Uint8Array} wasmBinary
 * @returns {Promise<{ script: string, declarations: string, enumTypes: string }>}
 */
export async function readConstants(glue, wasmBinary) {
  const { default: createCore } = await import(pathToFileURL(glue).href);
  const { enums, ...numbers } = (await createCore({ wasmBinary, locateFile: String })).constants();
  const union = (/** @type {string[]} */ names) => names.map((name) => `'${name}'`).join(' | ');
  const exports = [
    ...Object.entries(numbers).map(([name, value]) => ({
      name,
      value,
      type: `Readonly<Record<${union(Object.keys(value))}, number>>`,
    })),
    ...Object.entries(enums).map(([type, value]) => ({
      name: `${type[0].toLowerCase()}${type.slice(1)}Names`,
      value,
      type: `readonly ${JSON.stringify(value)}`,
    })),
  ];
  return {
    script: exports.map(({ name, value }) => `export const ${name} = ${JSON.stringify(value)};\n`).join(''),
    declarations: exports.map(({ name, type }) => `export const ${name}: ${type};\n`).join(''),
    enumTypes: Object.entries(enums)
      .map(([type, names]) => `export type ${type} = ${union(names)};\n`)
      .join(''),
  };
}
