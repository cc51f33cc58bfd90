import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { ReadError, readData } from '../../../web/import/reader/index.ts';
import { bytesOf, workbook } from '../../support/import/files.mjs';

const settings = (numRuns) => ({ seed: 1958, numRuns });

const value = fc.oneof(
  fc.integer({ min: -9_999_999, max: 9_999_999 }).map((n) => n / 100),
  fc.integer({ min: -9999, max: 9999 }),
  fc.double({ min: -1e30, max: 1e30, noNaN: true }).map((x) => x + 0),
);
const classes = fc.constantFrom(['a', 'b'], ['red fox', 'say "hi"', 'x, y; z'], ['犬', '고양이'], [0, 1], [-1, 1]);

const tables = fc.tuple(fc.integer({ min: 1, max: 5 }), classes).chain(([width, labels]) =>
  fc.array(fc.array(value, { minLength: width, maxLength: width }), { minLength: 3, maxLength: 25 }).map((rows) => {
    // The last row settles the decimal mark, and keeps any column from being ids or classes.
    const X = [...rows, Array(width).fill(0.25)];
    return { X, y: X.map((_, i) => labels[i % labels.length]), names: X[0].map((_, j) => `size ${j}`) };
  }),
);

const dialects = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|', ' ', '   '),
  decimal: fc.constantFrom('.', ','),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  above: fc.constantFrom([], ['Measurements'], ['Measurements', ''], ['# made on 2024-01-02, by hand']),
  ...Object.fromEntries(
    ['header', 'bom', 'quoteAll', 'padded', 'trailing', 'blankRows', 'grouped', 'fullWidth', 'labelFirst'].map(
      (name) => [name, fc.boolean()],
    ),
  ),
});

function write({ X, y, names }, dialect) {
  const { delimiter, decimal } = dialect;
  const number = (x) => {
    let text = String(x).replace('.', decimal);
    if (dialect.grouped)
      text = text.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, decimal === '.' ? ',' : '.'));
    return dialect.fullWidth ? text.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]) : text;
  };
  const cell = (text) => {
    const quoted =
      dialect.quoteAll || text.includes(delimiter[0]) || text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
    return dialect.padded ? ` ${quoted} ` : quoted;
  };
  const line = (features, label) =>
    (dialect.labelFirst ? [label, ...features] : [...features, label]).map(cell).join(delimiter) +
    (dialect.trailing ? delimiter : '');
  const rows = X.flatMap((row, i) => [
    line(row.map(number), String(y[i])),
    ...(dialect.blankRows && i % 3 === 0 ? [''] : []),
  ]);
  const lines = [...dialect.above, ...(dialect.header ? [line(names, 'outcome')] : []), ...rows];
  return bytesOf((dialect.bom ? '\ufeff' : '') + lines.join(dialect.lineEnd));
}

test('a table written in any dialect reads back equal', () =>
  fc.assert(
    fc.asyncProperty(tables, dialects, async (table, dialect) => {
      // "room 1,5" is also the label "room 1" and the number 5.
      fc.pre(!(dialect.delimiter === ' ' && dialect.decimal === ',' && dialect.labelFirst && table.names.length === 1));
      const data = await readData(write(table, dialect));
      assert.deepEqual([data.X, data.y, data.skipped], [table.X, table.y, []]);
      if (dialect.header) assert.deepEqual(data.featureNames, table.names);
    }),
    settings(300),
  ));

test('a table saved as xlsx reads back equal', () =>
  fc.assert(
    fc.asyncProperty(tables, fc.boolean(), fc.boolean(), async ({ X, y, names }, header, inline) => {
      const rows = [...(header ? [[...names, 'outcome']] : []), ...X.map((row, i) => [...row, y[i]])];
      const data = await readData(workbook({ S: rows }, { inline }));
      assert.deepEqual([data.X, data.y], [X, y]);
    }),
    settings(30),
  ));

async function givesDataOrClearError(bytes, options) {
  const data = await readData(bytes, options).catch((error) => {
    assert.ok(error instanceof ReadError, error.stack);
    assert.doesNotMatch(error.message, /undefined|\[object/);
  });
  if (!data) return;
  assert.equal(data.X.length, data.y.length);
  assert.ok(data.X.every((row) => row.length === data.featureNames.length && row.every(Number.isFinite)));
  assert.ok(new Set(data.y).size >= 2 && new Set(data.y.map((label) => typeof label)).size === 1);
}

test('arbitrary bytes give data or a clear error', () => {
  const pieces = fc.constantFrom(
    ...'0123,,,;\t "\n\n\n\r.-#ab?%\0é',
    'NA',
    'id',
    'label',
    'Total',
    '1e5',
    '1,a\n',
    '2,b\n',
  );
  const nearlyTables = fc.array(pieces, { maxLength: 80, size: 'max' }).map((parts) => bytesOf(parts.join('')));
  const options = fc.record(
    {
      header: fc.boolean(),
      label: fc.nat(2),
      features: fc.array(fc.nat(2), { minLength: 1, maxLength: 2 }),
      decimal: fc.constantFrom('.', ','),
    },
    { requiredKeys: [] },
  );
  return fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.uint8Array({ maxLength: 200 }), nearlyTables),
      fc.oneof(fc.constant({}), options),
      givesDataOrClearError,
    ),
    settings(1000),
  );
});

test('a workbook with a wrong byte gives data or a clear error', () => {
  const bytes = workbook({
    S: [
      ['p', 'kind'],
      [1.5, 'a'],
      [2.5, 'b'],
    ],
  });
  return fc.assert(
    fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), (at, byte) => givesDataOrClearError(bytes.with(at, byte))),
    settings(100),
  );
});
