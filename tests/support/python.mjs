import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { pinnedProgram } from '../../tools/toolchain/conda.mjs';

/**
 * The value of a Python expression, which can use `np`, `oracle`, `variants` and `given`. Values cross as JSON.
 * @param {string} expression
 * @param {unknown} [given]
 * @returns {any} With `null` for each number that is not finite.
 */
export function evaluateInPython(expression, given = null) {
  const program = `import json, sys, numpy as np, oracle, variants
np.seterr(all="ignore")
given = json.load(sys.stdin)
print(json.dumps(${expression}, default=lambda array: array.tolist()))`;
  const printed = execFileSync(pinnedProgram('python', 'python'), ['-c', program], {
    cwd: fileURLToPath(new URL('../reference', import.meta.url)),
    input: JSON.stringify(given),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return JSON.parse(printed.replace(/-?Infinity|NaN/g, 'null'));
}
