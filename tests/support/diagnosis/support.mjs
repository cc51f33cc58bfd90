import assert from 'node:assert/strict';
import { complete } from '../../../web/api/job.ts';
import { diagnose } from '../../../web/diagnosis/diagnose.ts';
import { readPrintout } from '../../../web/diagnosis/printout.ts';
import { inputCount } from '../../../web/experiment/experiment.ts';
import { fromJson } from '../../../web/experiment/json.ts';

/** What is said of a text, in plain values. `at` is where it first differs, and a cause is its conventions' names. */
export function check(text, { settings = {}, data, ...rest } = {}, answers = {}) {
  const experiment = fromJson({ ...rest, ...(data && data !== 'iris' && { data }), runs: [{ settings }] });
  const { fields, abridged } = readPrintout(text, inputCount(experiment));
  const found = complete(diagnose(experiment, fields, answers));
  const [first] = found.differences;
  return {
    ...found,
    read: found.readings.map(({ quantity }) => quantity),
    abridged,

    at: first?.reading.moments[first.row],
    causes: found.causes.map(({ conventions }) => conventions.map(({ name }) => name).join(' + ')),
  };
}

/** Compares the values that `expected` has. Its `among` are causes that must be listed. */
export function assertFinds(found, { among = [], ...expected }) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, found[key]])), expected);
  for (const cause of among) assert.ok(found.causes.includes(cause), `${cause} is not among: ${found.causes}`);
}
