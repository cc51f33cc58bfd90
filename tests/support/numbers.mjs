import assert from 'node:assert/strict';

/**
 * Compares numbers, or arrays and objects of them, within a tolerance that is relative, or absolute below 1.
 * Anything else must be equal. Of an object, only the keys of `expected` are read.
 * @param {any} actual
 * @param {any} expected
 * @param {number} [tolerance]
 * @param {string} [path] Names the value in the message.
 */
export function assertClose(actual, expected, tolerance = 1e-9, path = 'value') {
  if (typeof expected === 'number') {
    const allowed = Number.isFinite(expected) ? tolerance * Math.max(1, Math.abs(expected)) : 0;
    if (actual !== expected && !(typeof actual === 'number' && Math.abs(actual - expected) <= allowed))
      assert.fail(`${path} is ${actual}, not ${expected}`);
  } else if (typeof expected === 'object' && expected) {
    assert.ok(actual, `${path} is missing`);
    assert.equal(actual.length, expected.length, `${path} has ${actual.length} items, not ${expected.length}`);
    for (const key of Object.keys(expected)) assertClose(actual[key], expected[key], tolerance, `${path}.${key}`);
  } else {
    assert.equal(actual, expected, `${path} is ${actual}, not ${expected}`);
  }
}
