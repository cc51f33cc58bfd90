import { html, nothing, type TemplateResult } from 'lit';
import type { Distribution } from '../../api/distribution.ts';
import { usualTrials } from '../../api/seed-trials.ts';
import type { NumberTable } from '../../controls/number-table.ts';
import { startOrCancel } from '../../controls/start-or-cancel.ts';
import { figure } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import type { Work } from '../../element/scheduler.ts';
import { histogramScene } from '../../figures/histogram.ts';
import { formatNumber } from '../../figures/numbers.ts';
import { count } from '../../locales/en/count.ts';
import type { Messages } from '../../locales/messages.ts';

// The controls, sentences and histograms that both kinds of trial share.

export function trialControls(
  lab: Lab,
  t: Messages<'trials'>,
  work: Work<unknown> | undefined,
  start: () => void,
): TemplateResult {
  const label = work?.value ? t.runMore(usualTrials) : t.run(usualTrials);
  return startOrCancel(lab, work, { start: label, progress: t.running }, start, work?.value ? undefined : 'primary');
}

/** What to say while there is no result. */
export const waitingText = (t: Messages<'trials'>, work: Work<unknown> | undefined): string =>
  work?.state === 'running' ? t.running : work?.state === 'cancelled' ? t.cancelled : '';

export interface Measured {
  /** For exported files. */
  name: string;
  title: string;
  whole: boolean;
  distribution: Distribution;
}

export function summaryOf(t: Messages<'trials'>, { title, whole, distribution }: Measured): string {
  const { mean, median, least, most } = distribution;
  // Enough digits to tell the least from the most.
  const digits = [4, 6, 9, 17].find((each) => formatNumber(least, each) !== formatNumber(most, each)) ?? 4;
  const written = (value: number): string =>
    whole && (Number.isInteger(value) || value >= 100) ? count(Math.round(value)) : formatNumber(value, digits);
  if (least === most) return t.allEqual(title, written(least));
  return t.spread(title, written(mean), written(median), written(least), written(most));
}

/** The histogram and its table. Values that are all the same need neither. */
export function histogramOf(t: Messages<'trials'>, measured: Measured, table: NumberTable): unknown {
  const { name, title, whole, distribution } = measured;
  const { bins, least, most } = distribution;
  if (least === most) return nothing;
  const written = (value: number): string => (whole ? count(value) : formatNumber(value, 12));
  const range = ({ from, to }: Distribution['bins'][number]): string => {
    if (!Number.isFinite(to)) return t.orMore(written(from));
    if (!whole) return t.upTo(written(from), written(to));
    return to - from === 1 ? written(from) : `${written(from)}–${written(to - 1)}`;
  };
  const words = { measure: title, trials: t.trials, mean: t.mean, tail: range(bins[bins.length - 1]) };
  const description = `${t.histogram(distribution.count)} ${summaryOf(t, measured)}`;
  return html`<div>
    ${figure(`histogram-${name}`, description, (surface) => histogramScene(surface, { distribution, whole, words }))}
    ${table.render(t.table(title), [title, t.trials], bins.length, (bin) => [range(bins[bin]), count(bins[bin].count)])}
  </div>`;
}
