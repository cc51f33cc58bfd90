// The reader's guesses, each as a control that corrects it.
import { html, nothing, type TemplateResult } from 'lit';
import { button, optionsOf, select } from '../../element/fields.ts';
import { maxRows } from '../../experiment/experiment.ts';
import type { DecimalMark } from '../reader/cells.ts';
import { encodings } from '../reader/decode.ts';
import { limits } from '../reader/limits.ts';
import { excerpt } from '../reader/notices.ts';
import { type Corrections, nameOf, type Review } from './imports.ts';

/** Once the file is split in another way, a column's number means something else. */
const freshColumns = { label: undefined, features: undefined, decimals: undefined };
const freshSheet = { header: undefined, decimal: undefined, keep: undefined, skip: undefined, ...freshColumns };

export function guessFields({ t, preview, corrections, correct }: Review): TemplateResult {
  const { format, encoding, sheet, sheets, delimiter, decimal, label, columns } = preview;
  const prompt = t.choose;
  const sheetNames = sheets.map((name) => [name, name] as const);
  const columnNames = columns.map((_, index) => [index, excerpt(nameOf(t, preview, index))] as const);
  const delimiters = { ...t.delimiters, ...(delimiter && !(delimiter in t.delimiters) && { [delimiter]: delimiter }) };
  const encodingNames = encodings.map((each) => [each.encoding, each.name] as const);

  const setSheet = (name: string): void => correct({ sheet: name, ...freshSheet });
  const setDelimiter = (mark: string): void => correct({ delimiter: mark, ...freshColumns });
  const setDecimal = (mark?: DecimalMark): void => correct({ decimal: mark, decimals: undefined });
  const setEncoding = (name: string): void => correct({ encoding: name });
  const setLabel = (chosen: number): void => {
    const features = corrections.features?.filter((index) => index !== chosen);
    correct({ label: chosen, features: features?.length ? features : undefined });
  };
  return html`<div class="guesses">
    ${sheets.length > 1 ? select({ label: t.sheet, prompt, value: sheet ?? '', options: sheetNames, set: setSheet }) : nothing}
    ${columns.length > 0 ? select({ label: t.label, prompt, value: label ?? -1, options: columnNames, set: setLabel }) : nothing}
    ${format === 'text' ? select({ label: t.delimiter, prompt, value: delimiter ?? '', options: Object.entries(delimiters), set: setDelimiter }) : nothing}
    ${columns.length > 0 ? select({ label: t.decimal, prompt, value: decimal, options: optionsOf(t.decimals), set: setDecimal }) : nothing}
    ${encoding && format ? select({ label: t.encoding, value: encoding, options: encodingNames, set: setEncoding }) : nothing}
  </div>`;
}

/** The answers to a fault that asks a question. */
export function answers({ t, error, preview, answer }: Review): TemplateResult[] {
  const reply = (text: string, change: Corrections): TemplateResult => button(text, () => answer(change));
  switch (error?.code) {
    case 'notUtf8':
    case 'wrongEncoding':
      return encodings
        .filter(({ encoding }) => encoding !== preview.encoding)
        .map(({ encoding, name }) => reply(name, { encoding }));
    case 'ambiguousHeader':
    case 'shortHeader':
      return [reply(t.itIsNames, { header: true }), reply(t.itIsData, { header: false })];
    case 'ambiguousNumber':
    case 'mixedDecimals':
      return optionsOf(t.decimals).map(([decimal, text]) => reply(`${t.decimal}: ${text}`, { decimal }));
    case 'tooManyFeatures':
    case 'tooManyCells': {
      const most = error.code === 'tooManyCells' ? limits.cells / maxRows : limits.features;
      return [reply(t.useFirst(most), { features: preview.features.slice(0, most) })];
    }
    default:
      return [];
  }
}
