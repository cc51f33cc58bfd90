import { css, html, nothing, type TemplateResult } from 'lit';
import { core, unwrap } from '../api/core.ts';
import type { Lab } from '../element/lab.ts';
import { classNames } from '../element/names.ts';
import { netInputsOf } from '../experiment/predictions.ts';
import { formatNumber } from '../figures/numbers.ts';
import type { Messages } from '../locales/messages.ts';
import { swatch } from './swatch.ts';

export const answerStyles = css`
  .answer { font-variant-numeric: tabular-nums; }
  .answer p + p, .answer dl { margin-top: 0.1em; }
  .answer dl { font-size: 1em; grid-template-columns: minmax(0, max-content) auto; }
  .answer :is(dt, .class-name) { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
`;

/** What the model on screen says of one sample. */
export interface Answer {
  label: number;
  /** The class, and why. With several neurons, the net inputs of the first few, largest first. */
  view: TemplateResult;
  /** The same in words, for a screen reader. */
  text: string;
}

/** The net input beside the threshold, with enough digits to tell the two apart. */
function comparison(z: number, threshold: number): string {
  const digits = [4, 8].find((some) => formatNumber(z, some) !== formatNumber(threshold, some)) ?? 17;
  if (z === threshold) return `z = ${formatNumber(z)}`;
  return `z = ${formatNumber(z, digits)} ${z < threshold ? '<' : '>'} ${formatNumber(threshold, digits)}`;
}

/** `cells` are in the data's own units. Throws if the core refuses them. */
export function answerFor(lab: Lab, t: Messages<'pointing'>, cells: Float64Array, mostNeurons = Infinity): Answer {
  const { classifier } = lab.timeline.snapshot(lab.outcomes[0]);
  const { present } = lab.sample;
  const names = classNames(lab.t, lab.experiment.data);
  const label = present[unwrap(core().classify(classifier, { cells, width: cells.length }))[0]];
  const neurons = netInputsOf(classifier, cells)
    .map((z, neuron) => ({ of: present[neuron], z }))
    .sort((a, b) => b.z - a.z);
  const several = neurons.length > 1;
  const reason = several ? t.largestWins : comparison(neurons[0].z, classifier.cut.threshold);
  const listed = several ? neurons.slice(0, mostNeurons) : [];
  const view = html`<div class="answer">
    <p class="class-name">${t.predicted} ${swatch(label)} <strong>${names[label]}</strong></p>
    ${several ? html`<dl>${listed.map(({ of, z }) => html`<dt>${swatch(of)} ${names[of]}</dt><dd>z = ${formatNumber(z)}</dd>`)}</dl>` : nothing}
    <p class=${several ? 'caption' : ''}>${reason}</p>
  </div>`;
  const winner = several ? `z = ${formatNumber(neurons[0].z)}` : reason;
  return { label, view, text: `${t.predicted} ${names[label]}, ${winner}` };
}
