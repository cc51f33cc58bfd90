import { css, html, nothing, type TemplateResult } from 'lit';
import { roles } from '#core-constants';
import { answerFor, answerStyles } from '../../controls/answer.ts';
import { swatch } from '../../controls/swatch.ts';
import type { Lab } from '../../element/lab.ts';
import { columnName } from '../../element/names.ts';
import type { Stage } from '../../element/parts.ts';
import { formatNumber } from '../../figures/numbers.ts';
import type { Messages } from '../../locales/messages.ts';
import { type Pixel, placedAt } from './pixels.ts';
import type { Question } from './probe.ts';

export const readoutStyles = css`
  ${answerStyles}
  .readout { position: absolute; z-index: 2; width: max-content; max-width: min(21em, 100%); padding: 0.4em 0.65em; border: 1px solid var(--edge); border-radius: 0.5em; font-size: 0.85em; line-height: 1.35; background: var(--paper); box-shadow: 0 2px 8px #0002; pointer-events: none; }
  .readout .about { margin-top: 0.35em; padding-top: 0.35em; border-top: 1px solid var(--grid); }
  .readout .about dl { font-size: 1em; grid-template-columns: minmax(0, auto) auto; gap: 0 0.9em; }
  .readout .about :is(dt, .row-name) { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  .readout dd { text-align: right; }
  .readout .caption { font-size: 0.93em; }
  .readout.brief :is(.caption, .other) { display: none; }
  .asked { position: absolute; width: 1.3em; height: 1.3em; translate: -50% -50%; border: 3px solid var(--accent); border-radius: 50%; box-shadow: 0 0 0 1.5px var(--paper); pointer-events: none; }
`;

const featuresInSight = 4;
const neuronsInSight = 3;
/** Between the place and the readout, in pixels. */
const gap = 16;

/** The neuron's answer to a question, to look at and to hear. */
export function readout(
  lab: Lab,
  t: Messages<'pointing'>,
  { scatter }: Stage,
  { cells, row }: Question,
): { view: TemplateResult; text: string } {
  const { data } = lab.experiment;
  const { plotted, axes, width, labels, classNames } = scatter;
  const answer = answerFor(lab, t, cells, neuronsInSight);
  const onAxes = [...new Set(plotted)];
  const places = row !== undefined && width <= featuresInSight ? [...cells.keys()] : onAxes;
  const values = places.map((place) => {
    const axis = axes[plotted.indexOf(place)];
    const name = axis?.title ?? columnName(lab.t, data, data.columns[place]);
    const { centre, unit } = axis?.units ?? { centre: 0, unit: 1 };
    return { name, other: !axis, value: formatNumber((cells[place] - centre) / unit, axis?.units ? 4 : 10) };
  });
  const { assessment } = lab.timeline.snapshot(lab.outcomes[0]);
  const truth = row === undefined ? '' : classNames[labels[row]];
  const wrong = row !== undefined && labels[row] !== answer.label;
  const notes = (
    row === undefined
      ? [scatter.note]
      : [assessment.roles[row] === roles.test && lab.t.testPoint, width > onAxes.length && t.allFeatures(width)]
  ).filter(Boolean);
  const view = html`
    ${answer.view}
    <div class="about">
      ${row === undefined ? nothing : html`<p class="row-name">${t.rowIs(row + 1)} ${swatch(labels[row])} ${truth}</p>`}
      ${wrong ? html`<p><strong>${lab.t.curves.errors}</strong></p>` : nothing}
      <dl>${values.map(({ name, value, other }) => html`<dt class=${other ? 'other' : ''}>${name}</dt><dd class=${other ? 'other' : ''}>${value}</dd>`)}</dl>
      ${notes.map((note) => html`<p class="caption">${note}</p>`)}
    </div>`;
  const said = [
    row !== undefined && `${t.rowIs(row + 1)} ${truth}`,
    answer.text,
    wrong && lab.t.curves.errors,
    ...values.map(({ name, value }) => `${name} ${value}`),
    ...notes,
  ];
  return { view, text: said.filter(Boolean).join('; ') };
}

/** Puts a readout beside a place, in the part of the figure that is on screen. It drops its notes if that makes it fit. */
export function placeBeside(card: HTMLElement, layer: HTMLElement, [x, y]: Pixel): void {
  const box = layer.getBoundingClientRect();
  const scale = layer.offsetWidth / box.width || 1;
  const [left, top] = [Math.max(0, -box.left * scale), Math.max(0, -box.top * scale)];
  const right = Math.min(box.width, innerWidth - box.left) * scale;
  const bottom = Math.min(box.height, innerHeight - box.top) * scale;
  for (const brief of [false, true]) {
    card.classList.toggle('brief', brief);
    const { offsetWidth: width, offsetHeight: height } = card;
    const centred = Math.max(left, Math.min(right - width, x - width / 2));
    const level = Math.max(top, Math.min(bottom - height, y - height / 2));
    const above: Pixel = [centred, y - gap - height];
    const below: Pixel = [centred, y + gap];
    const fits = ([x0, y0]: Pixel): boolean =>
      x0 >= left && y0 >= top && x0 + width <= right + 1 && y0 + height <= bottom + 1;
    const choices: Pixel[] = [above, [x + gap, level], [x - gap - width, level], below];
    const found = choices.find(fits);
    // Failing all, it reaches out of the figure, on the side where the window has more room.
    card.style.cssText = placedAt(found ?? (box.top + y / scale > innerHeight / 2 ? above : below));
    if (found) return;
  }
}
