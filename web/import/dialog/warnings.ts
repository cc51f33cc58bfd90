// The reader's notices about its guesses, each with the button that overrules it.
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../element/fields.ts';
import type { Messages } from '../../locales/messages.ts';
import { type ReaderMessages, word } from '../reader/notices.ts';
import { type Correct, type Corrections, type Import, keeping } from './imports.ts';

const mostListed = 20;
const asGuessed = { keep: undefined, skip: undefined, decimals: undefined, mergeLabels: undefined };

export function warnings(
  t: Messages<'importing'>,
  reader: ReaderMessages,
  shown: Import,
  correct: Correct,
): TemplateResult {
  const { notices, skipped, corrections } = shown;
  const guessed = skipped.filter((row) => row.guessed);
  const answers: Record<string, string> = t.overrule;
  const warning = (sentence: string, answer?: string, change?: Corrections): TemplateResult =>
    html`<div class="warning"><p class="note">${sentence}</p>${answer && change ? button(answer, () => correct(change)) : nothing}</div>`;
  const all = [
    ...notices.map(
      (notice) => () => warning(word(notice, reader), answers[notice.code], notice.alternative as Corrections),
    ),
    ...Array.from(new Set(guessed.map((row) => row.reason)), (reason) => () => {
      const rows = guessed.filter((row) => row.reason === reason);
      const lines = rows.map(({ line }) => line);
      return warning(
        t.leftOutFrom(lines[0], lines.length, word(rows[0], reader)),
        t.keepRows(lines.length),
        keeping(corrections, lines),
      );
    }),
  ];
  const isOverruled = Object.keys(asGuessed).some((name) => corrections[name as keyof Corrections] !== undefined);
  return html`
    ${all.slice(0, mostListed).map((render) => render())}
    ${all.length > mostListed ? warning(t.moreNotices(all.length - mostListed)) : nothing}
    ${isOverruled ? warning(t.overruled, t.guessAgain, asGuessed) : nothing}`;
}
