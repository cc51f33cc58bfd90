import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { readData } from '../../../web/import/reader/index.ts';

export const bytesOf = (text) => new TextEncoder().encode(text);

export const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));

/** Reads a text as a file. " / " stands for a line end. */
export const read = (text, options) => readData(bytesOf(text.replaceAll(' / ', '\n')), options);

export async function assertRefused(reading, code, ...named) {
  await assert.rejects(reading, (error) => {
    assert.equal(error.code, code, error.stack);
    for (const part of named) assert.ok(error.message.includes(part), error.message);
    return true;
  });
}

const escapeXml = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The parts of a workbook with these sheets. A cell `{ xml, attributes }` is written as it is. */
export function workbookParts(sheets, { inline = false } = {}) {
  const strings = new Map();
  const cellXml = (cell, address) => {
    if (cell === null || cell === '') return '';
    if (typeof cell === 'object') return `<c r="${address}" ${cell.attributes}>${cell.xml}</c>`;
    if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
    if (typeof cell === 'boolean') return `<c r="${address}" t="b"><v>${Number(cell)}</v></c>`;
    if (inline) return `<c r="${address}" t="inlineStr"><is><t>${escapeXml(cell)}</t></is></c>`;
    if (!strings.has(cell)) strings.set(cell, strings.size);
    return `<c r="${address}" t="s"><v>${strings.get(cell)}</v></c>`;
  };
  const rowXml = (cells, i) =>
    cells.length
      ? `<row r="${i + 1}">${cells.map((cell, j) => cellXml(cell, String.fromCharCode(65 + j) + (i + 1))).join('')}</row>`
      : '';
  const names = Object.keys(sheets);
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  // The parts are numbered against the order of the tabs, as after dragging them.
  const part = (i) => `worksheets/sheet${names.length - i}.xml`;
  const parts = {
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, i) => relation(`s${i}`, 'worksheet', part(i))).join('')}${relation('t', 'sharedStrings', 'sharedStrings.xml')}${relation('u', 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
  names.forEach((name, i) => {
    parts[`xl/${part(i)}`] = `<worksheet><sheetData>${sheets[name].map(rowXml).join('')}</sheetData></worksheet>`;
  });
  parts['xl/sharedStrings.xml'] =
    `<sst>${[...strings.keys()].map((text) => `<si><t>${escapeXml(text)}</t></si>`).join('')}</sst>`;
  return parts;
}

export const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });

export const workbook = (sheets, options) => zip(workbookParts(sheets, options));
