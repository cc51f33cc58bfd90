import { ticks } from 'd3-array';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Classifier } from '#core';
import { aNumber } from '../../api/checks.ts';
import { core, unwrap } from '../../api/core.ts';
import { button, numberField } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import { Memo } from '../../element/memo.ts';
import { padded } from '../../figures/axes.ts';
import { formatNumber } from '../../figures/numbers.ts';
import type { Messages } from '../../locales/messages.ts';

/** Round thresholds from below every point's net input to above them all, with the rule's own among them. */
function stopsFor(lab: Lab, classifier: Classifier, own: number): number[] {
  let [least, most] = [own, own];
  for (const z of unwrap(core().netInputs(classifier, lab.sample)))
    [least, most] = [Math.min(least, z), Math.max(most, z)];
  const range = padded(Math.max(least, -1e300), Math.min(most, 1e300), 0.03);
  return [...new Set([...ticks(...range, 150), own])].sort((a, b) => a - b);
}

/** Moves the first run's threshold on the net input. */
export function thresholdControl(lab: Lab, t: Messages<'judge'>): () => TemplateResult {
  const memo = new Memo<number[]>();
  return () => {
    const [outcome] = lab.outcomes;
    const { classifier } = lab.timeline.snapshot(outcome);
    const [{ weights, bias }] = classifier.models;
    const own = outcome.cut.threshold;
    const stops = memo.get([outcome, bias, ...weights], () => stopsFor(lab, classifier, own));
    const value = classifier.cut.threshold;
    const set = (threshold: number): void => lab.setView({ threshold: threshold === own ? null : threshold });
    const slide = (event: Event): void => set(stops[(event.target as HTMLInputElement).valueAsNumber]);
    const disabled = lab.locks.has('threshold');
    const stop = stops.filter((each) => each < value).length;
    return html`<div class="threshold">
      ${numberField(lab, { label: t.threshold, value, check: aNumber, disabled, set })}
      <input type="range" min="0" max=${stops.length - 1} aria-label=${t.thresholdSlider} aria-valuetext=${formatNumber(value)} ?disabled=${disabled} .value=${live(String(stop))} @input=${slide}>
      ${button(t.resetThreshold(formatNumber(own)), () => set(own), { icon: 'M5.5 3l-3 3 3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7', bare: true, kind: 'quiet', disabled: disabled || value === own })}
    </div>`;
  };
}
