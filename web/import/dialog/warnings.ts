// The reader's notices about its guesses, each with the button that overrules it.
import { html, nothing, type TemplateResult } from 'lit';
import { button } from '../../element/fields.ts';
import { type Notice, word } from '../reader/notices.ts';
import { type Corrections, keeping, type Review } from './imports.ts';

const mostListed = 20;
const asGuessed = { keep: undefined, skip: undefined, decimals: undefined, mergeLabels: undefined };

export function warnings({ t, reader, notices, skipped, corrections, answer }: Review): TemplateResult {
  const guessed = skipped.filter((row) => row.guessed);
  const reasons = [...new Set(guessed.map((row) => row.reason))];
  const replies: Record<string, string> = t.overrule;
  const warning = (sentence: string, reply?: string, change?: Corrections): TemplateResult =>
    html`<div class="warning"><p class="note">${sentence}</p>${reply && change ? button(reply, () => answer(change)) : nothing}</div>`;

  /** Of a notice, or of a reason for which rows were left out. */
  function describe(subject: Notice | string): TemplateResult {
    if (typeof subject !== 'string')
      return warning(word(subject, reader), replies[subject.code], subject.alternative as Corrections);
    const rows = guessed.filter((row) => row.reason === subject);
    const lines = rows.map(({ line }) => line);
    const sentence = t.leftOutFrom(lines[0], lines.length, word(rows[0], reader));
    return warning(sentence, t.keepRows(lines.length), keeping(corrections, lines));
  }

  const all = [...notices, ...reasons];
  const isOverruled = Object.keys(asGuessed).some((name) => corrections[name as keyof Corrections] !== undefined);
  return html`
    ${all.slice(0, mostListed).map(describe)}
    ${all.length > mostListed ? warning(t.moreNotices(all.length - mostListed)) : nothing}
    ${isOverruled ? warning(t.overruled, t.guessAgain, asGuessed) : nothing}`;
}
