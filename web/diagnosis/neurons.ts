import type { Field } from './printout.ts';

/** A field's rows for each neuron: one each, in turns within each epoch, or in blocks whose epochs begin anew. */
function splitField(field: Field, count: number, besideMatrix: boolean): Field[] | undefined {
  const { rows, counters, kind } = field;
  const neurons = [...Array(count).keys()];
  if (rows.length === 1 && rows[0].length === count && kind !== 'weights' && besideMatrix)
    return neurons.map((neuron) => ({ ...field, neuron, rows: [[rows[0][neuron]]] }));
  const inTurns = counters[0] !== undefined && counters[0] === counters[count - 1] && rows.length % count === 0;
  const part = (neuron: number, has: (_: unknown, row: number) => boolean): Field => ({
    ...field,
    neuron,
    rows: rows.filter(has),
    counters: counters.filter(has),
  });
  if (rows.length === count || inTurns)
    return neurons.map((neuron) => part(neuron, (_, row) => row % count === neuron));
  const starts = [...rows.keys()].filter((row) => row === 0 || Number(counters[row]) <= Number(counters[row - 1]));
  if (starts.length !== count) return undefined;
  return neurons.map((neuron) =>
    part(neuron, (_, row) => row >= starts[neuron] && row < (starts[neuron + 1] ?? rows.length)),
  );
}

/** Splits a one-vs-rest printout by neuron. Nothing, if it does not have a part for each. */
export function byNeuron(fields: Field[], count: number): Field[] | undefined {
  const hasMatrix = fields.some(({ rows }) => rows.length === count);
  const split = fields.map((field) => splitField(field, count, hasMatrix));
  if (split.every((parts) => parts !== undefined)) return split.flat();
  // Where each line names its class, the fields come in groups of the same shape.
  const size = fields.length / count;
  const isLike = (field: Field, first?: Field): boolean =>
    field.kind === first?.kind && field.rows[0].length === first?.rows[0].length;
  if (!Number.isInteger(size) || !fields.every((field, index) => isLike(field, fields[index % size]))) return undefined;
  return fields.map((field, index) => ({ ...field, neuron: Math.floor(index / size) }));
}
