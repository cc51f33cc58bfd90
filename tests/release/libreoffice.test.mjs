// Workbooks as LibreOffice Calc saves them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { skipWithout, systemProgram } from '../../tools/toolchain/system.mjs';
import { readData, readTable } from '../../web/import/reader/index.ts';

const cell = (attributes, text = '') => ({ xml: `<table:table-cell ${attributes}>${text}</table:table-cell>` });
const words = (text, attributes = '') => cell(`office:value-type="string" ${attributes}`, `<text:p>${text}</text:p>`);
const merged = (text, rows, columns) =>
  words(text, `table:number-rows-spanned="${rows}" table:number-columns-spanned="${columns}"`);
const covered = { xml: '<table:covered-table-cell/>' };
const formula = (text) => cell(`table:formula="of:=${text}"`);
const date = (day) => cell(`table:style-name="day" office:value-type="date" office:date-value="${day}"`);
const percent = (value) => cell(`table:style-name="share" office:value-type="percentage" office:value="${value}"`);
const hidden = (cells, how) => Object.assign(cells, { attributes: `table:visibility="${how}"` });

const cellXml = (value) =>
  (typeof value === 'number'
    ? cell(`office:value-type="float" office:value="${value}"`)
    : typeof value === 'string'
      ? words(value)
      : (value ?? cell(''))
  ).xml;
const rowXml = (cells) => `<table:table-row ${cells.attributes ?? ''}>${cells.map(cellXml).join('')}</table:table-row>`;
const sheet = (name, rows, style = 'shown') =>
  `<table:table table:name="${name}" table:style-name="${style}">${rows.map(rowXml).join('')}</table:table>`;

const namespaces = {
  office: 'office:1.0',
  table: 'table:1.0',
  text: 'text:1.0',
  style: 'style:1.0',
  number: 'datastyle:1.0',
  of: 'of:1.2',
};
const flatOds = (sheets) => `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${Object.entries(namespaces)
  .map(([name, urn]) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${urn}"`)
  .join(' ')} office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<office:automatic-styles>
  <number:date-style style:name="N1"><number:day/><number:text>.</number:text><number:month/><number:text>.</number:text><number:year/></number:date-style>
  <number:percentage-style style:name="N2"><number:number number:decimal-places="0"/><number:text>%</number:text></number:percentage-style>
  <style:style style:name="day" style:family="table-cell" style:data-style-name="N1"/>
  <style:style style:name="share" style:family="table-cell" style:data-style-name="N2"/>
  <style:style style:name="shown" style:family="table"><style:table-properties table:display="true"/></style:style>
  <style:style style:name="hidden" style:family="table"><style:table-properties table:display="false"/></style:style>
</office:automatic-styles>
<office:body><office:spreadsheet>${sheets.join('')}</office:spreadsheet></office:body></office:document>`;

const pointsOf = (count) => Array.from({ length: count }, (_, i) => [((i * 37) % 101) / 8, i * 1.5]);
const X = pointsOf(12);
const y = X.map((_, i) => ['oak', 'ブナ', '단풍'][i >> 2]);
const header = ['Length', 'Width', 'Species'];
const rows = X.map((x, i) => [...x, y[i]]);
const long = pointsOf(3000);

const sources = {
  mergedClasses: [
    sheet('Leaves', [
      [merged('Leaves in the park', 1, 3), covered, covered],
      ['Species', 'Length', 'Width'],
      ...X.map((x, i) => [i % 4 ? covered : merged(y[i], 4, 1), ...x]),
    ]),
  ],
  mergedHeader: [
    sheet('Leaves', [
      [merged('May', 1, 2), covered, merged('June', 1, 2), covered, merged('Species', 2, 1)],
      ['Length', 'Width', 'Length', 'Width', covered],
      ...X.map((x, i) => [...x, ...x, y[i]]),
    ]),
  ],
  hiddenSheet: [
    sheet('Notes', [['Read me']]),
    sheet('Old', [header, ...rows, ...rows], 'hidden'),
    sheet('R &amp; D', [header, ...rows.slice(2, 8)]),
  ],
  hiddenRows: [
    sheet('Leaves', [
      header,
      ...rows.with(1, hidden([...rows[1]], 'collapse')).with(6, hidden([...rows[6]], 'filter')),
    ]),
  ],
  formulas: [
    sheet('Sums', [
      ['Day', 'Share', 'Twice', 'Passed'],
      ...[0.25, 0.5, 0.125, 0.75].map((share, i) => [
        date(`2024-03-0${i + 1}`),
        percent(share),
        formula(i === 2 ? '1/0' : `2*[.B${i + 2}]`),
        formula(`[.B${i + 2}]&gt;0.3`),
      ]),
      ['Total', formula('SUM([.B2:.B5])'), null, null],
    ]),
  ],
  long: [
    sheet('Long', [
      ['Name', ...header],
      ...long.map((x, i) => [`leaf ${i}`, ...x, i % 1000 ? covered : merged(y[i / 250], 1000, 1)]),
    ]),
  ],
};

describe('workbooks that LibreOffice saved', { skip: process.env.CI !== 'true' && skipWithout('libreoffice') }, () => {
  const saved = {};

  before(() => {
    const folder = mkdtempSync(join(tmpdir(), 'workbooks-'));
    try {
      const names = Object.keys(sources);
      for (const name of names) writeFileSync(join(folder, `${name}.fods`), flatOds(sources[name]));
      const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
      const args = ['--headless', profile, '--convert-to', 'xlsx', ...names.map((name) => `${name}.fods`)];
      execFileSync(systemProgram('libreoffice') ?? 'soffice', args, { cwd: folder, stdio: 'pipe' });
      for (const name of names) saved[name] = readFileSync(join(folder, `${name}.xlsx`));
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

  test('a class in merged cells belongs to each of their rows', async () => {
    const data = await readData(saved.mergedClasses);
    assert.deepEqual([data.X, data.y, data.featureNames, data.skipped], [X, y, ['Length', 'Width'], []]);
  });

  test('merged cells above the names are part of them', async () => {
    const data = await readData(saved.mergedHeader);
    assert.deepEqual(data.featureNames, ['May Length', 'May Width', 'June Length', 'June Width']);
    assert.deepEqual([data.labelName, data.y, data.notices], ['Species', y, []]);
  });

  test('a visible sheet comes before a longer one that is hidden', async () => {
    const { preview, data } = await readTable(saved.hiddenSheet);
    assert.deepEqual([preview.sheets, preview.sheet, data.y], [['Notes', 'Old', 'R & D'], 'R & D', y.slice(2, 8)]);
  });

  test('rows that are hidden or filtered out are told', async () => {
    const { X: all, notices } = await readData(saved.hiddenRows);
    assert.deepEqual(
      [all, notices.map(({ code, alternative }) => [code, alternative])],
      [X, [['hiddenRows', { skip: [3, 8] }]]],
    );
  });

  test('formulas give their values, and dates are no features', async () => {
    const { data, preview, skipped, ignored } = await readTable(saved.formulas);
    assert.deepEqual(
      [[...data.X], data.y],
      [
        [0.25, 0.5, 0.5, 1, 0.75, 1.5],
        ['FALSE', 'TRUE', 'TRUE'],
      ],
    );
    assert.deepEqual([preview.rows[0].cells[0], ignored[0].column], ['2024-03-01', 'Day']);
    assert.deepEqual(
      skipped.map(({ line }) => line),
      [4, 6],
    );
  });

  test('merged cells reach across the batches of a long sheet', async () => {
    const data = await readData(saved.long);
    assert.deepEqual([data.X, data.y], [long, long.map((_, i) => y[4 * Math.floor(i / 1000)])]);
  });
});
