// The reader's guesses, each as a control that corrects it.
import { html, nothing, type TemplateResult } from 'lit';
import { button, optionsOf, select } from '../../element/fields.ts';
import { maxRows } from '../../experiment/experiment.ts';
import type { Messages } from '../../locales/messages.ts';
import { encodings } from '../reader/decode.ts';
import { limits } from '../reader/limits.ts';
import { excerpt } from '../reader/notices.ts';
import { type Correct, type Corrections, type Import, nameOf } from './imports.ts';

/** Once the file is split in another way, a column's number means something else. */
const freshColumns = { label: undefined, features: undefined, decimals: undefined };

export function guessFields(
  t: Messages<'importing'>,
  { preview, corrections }: Import,
  correct: Correct,
): TemplateResult {
  const { encoding, sheet, sheets, delimiter, columns } = preview;
  const delimiters = { ...t.delimiters, ...(delimiter && !(delimiter in t.delimiters) && { [delimiter]: delimiter }) };
  const setLabel = (label: number): void => {
    const features = corrections.features?.filter((index) => index !== label);
    correct({ label, features: features?.length ? features : undefined });
  };
  const fields = {
    sheet: select({
      label: t.sheet,
      prompt: t.choose,
      value: sheet ?? '',
      options: sheets.map((name) => [name, name]),
      set: (name) =>
        correct({
          sheet: name,
          header: undefined,
          decimal: undefined,
          keep: undefined,
          skip: undefined,
          ...freshColumns,
        }),
    }),
    encoding: select<string | undefined>({
      label: t.encoding,
      value: encoding,
      options: encodings.map((each) => [each.encoding, each.name]),
      set: (name) => correct({ encoding: name }),
    }),
    delimiter: select<string | undefined>({
      label: t.delimiter,
      prompt: t.choose,
      value: delimiter,
      options: Object.entries(delimiters),
      set: (mark) => correct({ delimiter: mark, ...freshColumns }),
    }),
    decimal: select({
      label: t.decimal,
      prompt: t.choose,
      value: preview.decimal,
      options: optionsOf(t.decimals),
      set: (decimal) => correct({ decimal, decimals: undefined }),
    }),
    label: select({
      label: t.label,
      prompt: t.choose,
      value: preview.label ?? -1,
      options: columns.map((_, index) => [index, excerpt(nameOf(t, preview, index))]),
      set: setLabel,
    }),
  };
  return html`<div class="guesses">
    ${sheets.length > 1 ? fields.sheet : nothing}
    ${columns.length > 0 ? fields.label : nothing}
    ${preview.format === 'text' ? fields.delimiter : nothing}
    ${columns.length > 0 ? fields.decimal : nothing}
    ${encoding && preview.format ? fields.encoding : nothing}
  </div>`;
}

/** The answers to a fault that asks a question. */
export function answers(t: Messages<'importing'>, { error, preview }: Import, correct: Correct): TemplateResult[] {
  const answer = (text: string, change: Corrections): TemplateResult => button(text, () => correct(change));
  switch (error?.code) {
    case 'notUtf8':
    case 'wrongEncoding':
      return encodings
        .filter(({ encoding }) => encoding !== preview.encoding)
        .map(({ encoding, name }) => answer(name, { encoding }));
    case 'ambiguousHeader':
    case 'shortHeader':
      return [answer(t.itIsNames, { header: true }), answer(t.itIsData, { header: false })];
    case 'ambiguousNumber':
    case 'mixedDecimals':
      return optionsOf(t.decimals).map(([decimal, text]) => answer(`${t.decimal}: ${text}`, { decimal }));
    case 'tooManyFeatures':
    case 'tooManyCells': {
      const most = error.code === 'tooManyCells' ? limits.cells / maxRows : limits.features;
      return [answer(t.useFirst(most), { features: preview.features.slice(0, most) })];
    }
    default:
      return [];
  }
}
