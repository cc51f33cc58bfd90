import { css, html, type TemplateResult } from 'lit';
import type { Scores } from '../../api/scores.ts';
import { swatch } from '../../controls/swatch.ts';
import { count } from '../../locales/en/count.ts';
import type { Messages } from '../../locales/messages.ts';

export const confusionStyles = css`
  .confusion { overflow-x: auto; }
  .confusion table { width: 100%; }
  .confusion th, .confusion td { text-align: center; padding: 0.25em 0.3em; }
  .confusion th { font-weight: 400; }
  .confusion th[scope='row'] { text-align: left; }
  .confusion .right { background: var(--wash); }
  .confusion .wrong { color: var(--warning); }
  .confusion .count { font-weight: 600; font-size: 1.1em; }
  .confusion .side { color: var(--muted); }
`;

/** To a tenth of a per cent. Only a perfect score reads 100%, and only none at all reads 0%. */
export function percent(share: number): string {
  const rounded = Number((100 * share).toFixed(1));
  return rounded === 100 && share < 1 ? '>99.9%' : rounded === 0 && share > 0 ? '<0.1%' : `${rounded}%`;
}

/** The matrix, with each class's recall beside its row and its precision below its column. */
export function confusionTable(
  t: Messages<'judge'>,
  scores: Scores,
  classes: { label: number; name: string }[],
): TemplateResult {
  const names = classes.map(({ label, name }) => html`${swatch(label)} ${name}`);
  const share = (value: number | null): TemplateResult =>
    html`<td class="side">${value === null ? t.undefined : percent(value)}</td>`;
  const cell = (rows: number, right: boolean): TemplateResult =>
    html`<td class="count ${right ? 'right' : rows > 0 ? 'wrong' : ''}">${count(rows)}</td>`;
  return html`<div class="confusion" role="group" tabindex="0" aria-label=${t.confusion}>
    <table aria-label=${t.confusion}>
      <thead>
        <tr><th class="side" scope="col" rowspan="2">${t.actual}</th><th class="side" scope="colgroup" colspan=${names.length}>${t.predicted}</th><th class="side" scope="col" rowspan="2">${t.recall}</th></tr>
        <tr>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr>
      </thead>
      <tbody>
        ${scores.confusion.map((row, actual) => html`<tr><th scope="row">${names[actual]}</th>${row.map((rows, predicted) => cell(rows, predicted === actual))}${share(scores.recall[actual])}</tr>`)}
      </tbody>
      <tfoot><tr><th class="side" scope="row">${t.precision}</th>${scores.precision.map(share)}<td></td></tr></tfoot>
    </table>
  </div>`;
}
