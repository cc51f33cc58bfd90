// What the reader says of its guesses, each with the button that overrules it.
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../element/fields.ts';
import type { Messages } from '../../locales/messages.ts';
import type { Skipped } from '../reader/extract.ts';
import { type ReaderMessages, word } from '../reader/notices.ts';
import { type Correct, type Corrections, type Import, keeping } from './imports.ts';

const mostListed = 20;
const asGuessed = { keep: undefined, skip: undefined, decimals: undefined, mergeLabels: undefined };

/** The rows that were left out on a guess, grouped by its reason. */
function guessedRows({ skipped }: Import): Skipped[][] {
  const groups = new Map<string, Skipped[]>();
  for (const row of skipped.filter(({ guessed }) => guessed)) {
    const group = groups.get(row.reason) ?? [];
    groups.set(row.reason, group);
    group.push(row);
  }
  return [...groups.values()];
}

export function doubts(
  t: Messages<'importing'>,
  reader: ReaderMessages,
  shown: Import,
  correct: Correct,
): TemplateResult {
  const { notices, corrections } = shown;
  const answers: Record<string, string> = t.overrule;
  const doubt = (sentence: string, answer?: string, change?: Corrections): TemplateResult =>
    html`<div class="doubt"><p class="note">${sentence}</p>${answer && change ? button(answer, () => correct(change)) : nothing}</div>`;
  const all = [
    ...notices.map(
      (notice) => () => doubt(word(notice, reader), answers[notice.code], notice.alternative as Corrections),
    ),
    ...guessedRows(shown).map((rows) => () => {
      const lines = rows.map(({ line }) => line);
      return doubt(
        t.leftOutFrom(lines[0], lines.length, word(rows[0], reader)),
        t.keepRows(lines.length),
        keeping(corrections, lines),
      );
    }),
  ];
  const isOverruled = Object.keys(asGuessed).some((name) => corrections[name as keyof Corrections] !== undefined);
  return html`
    ${all.slice(0, mostListed).map((render) => render())}
    ${all.length > mostListed ? doubt(t.moreNotices(all.length - mostListed)) : nothing}
    ${isOverruled ? doubt(t.overruled, t.guessAgain, asGuessed) : nothing}`;
}
