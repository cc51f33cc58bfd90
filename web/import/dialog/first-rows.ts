import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { checkbox } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import { excerpt } from '../reader/notices.ts';
import { withColumns } from './column-choice.ts';
import { nameOf, type Review } from './imports.ts';
import { changeUsage } from './usage-choice.ts';

const rowsInSight = 5;
const columnsInSight = 300;

/** The first rows. The ticked columns are those that are trained on, or after a fault those that were to be read. */
export function firstRows(lab: Lab, { t, preview, error, input, correct }: Review): unknown {
  const { columns, features, label, header } = preview;
  const { data } = lab.experiment;
  const rows = preview.rows.slice(0, rowsInSight);
  if (rows.length === 0) return nothing;
  const width = columns.length || Math.max(...rows.map(({ cells }) => cells.length));
  const indexes = Array.from({ length: Math.min(width, columnsInSight) }, (_, index) => index);
  const ticked = error ? features : data.columns.map((column) => features[column]);
  const roleOf = (index: number): string => (index === label ? 'label' : ticked.includes(index) ? '' : 'unused');

  function tick(chosen: number[]): void {
    const places = chosen.map((index) => features.indexOf(index));
    // A column that was left out has yet to be read.
    const toRead = [...new Set(error ? chosen : [...features, ...chosen])].sort((a, b) => a - b);
    if (error || places.includes(-1)) correct({ label, features: toRead });
    else changeUsage(lab, withColumns(data, places), input);
  }

  function heading(index: number): TemplateResult {
    const name = excerpt(nameOf(t, preview, index));
    const chosen = ticked.includes(index);
    const toggle = (): void => tick(chosen ? ticked.filter((other) => other !== index) : [...ticked, index]);
    const fixed = chosen ? ticked.length === 1 : columns[index]?.kind !== 'number';
    const content =
      index === label
        ? html`${name} <small>${t.labelTag}</small>`
        : html`<label class="check"><input type="checkbox" aria-label=${t.trainOn(name)} .checked=${live(chosen)} ?disabled=${fixed} @change=${toggle}>${name}</label>`;
    return html`<th scope="col" class=${roleOf(index)}>${content}</th>`;
  }

  const all = checkbox({
    label: t.trainOnAll(features.length),
    value: ticked.length === features.length,
    set: (on) => tick(on ? features : data.plotted.map((place) => ticked[place])),
  });
  return html`<div>
    <div class="row spread note">
      ${header === undefined ? nothing : checkbox({ label: t.header, value: header, set: (on) => correct({ header: on }) })}
      ${!error && features.length > 2 ? all : nothing}
    </div>
    <div class="rows" role="group" tabindex="0" aria-label=${t.firstRows}>
      <table>
        <thead><tr><th scope="col" class="unused">${t.line}</th>${indexes.map(heading)}</tr></thead>
        <tbody>
          ${rows.map(({ line, cells }) => html`<tr><th scope="row" class="unused">${line}</th>${indexes.map((index) => html`<td class=${roleOf(index)}>${excerpt(cells[index] ?? '')}</td>`)}</tr>`)}
        </tbody>
      </table>
    </div>
    ${error ? nothing : html`<p class="caption">${t.ticksAreTrained(ticked.length, features.length)}</p>`}
  </div>`;
}
