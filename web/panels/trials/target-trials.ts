import { html, nothing, type TemplateResult } from 'lit';
import { randomTarget, randomTargetJob, type TargetExample, type TargetTrials } from '../../api/random-target.ts';
import { usualTrials } from '../../api/seed-trials.ts';
import type { NumberTable } from '../../controls/number-table.ts';
import { figure, select } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import { Memo } from '../../element/memo.ts';
import type { Work } from '../../element/scheduler.ts';
import { targetSizes } from '../../experiment/experiment.ts';
import { formatNumber } from '../../figures/numbers.ts';
import { targetScene } from '../../figures/random-target.ts';
import type { Messages } from '../../locales/messages.ts';
import { histogramOf, type Measured, summaryOf, trialControls, waitingText } from './trial-parts.ts';

const sizes = targetSizes.map((size) => [size, String(size)] as const);

/** The random-target experiment, which has data and settings of its own. */
export function targetTrialsView(
  lab: Lab,
  t: Messages<'trials'>,
  newTable: () => NumberTable,
): (points: number) => unknown {
  const tables = [newTable(), newTable(), newTable()];
  const example = new Memo<TargetExample>();
  const trials = new Memo<Work<TargetTrials>>((work) => work.cancel());
  let seed = 1;

  function firstTrial(points: number): TemplateResult {
    const trial = example.get([points, seed], () => randomTarget({ points, seed }));
    const caption = t.example(trial.updates, formatNumber(trial.disagreement, 3));
    const row = (index: number): string[] =>
      [index + 1, ...trial.X[index], trial.y[index]].map((value) => formatNumber(value));
    return html`<div class="example">
      ${figure('random-target', `${t.targetFigure(points)} ${caption}`, (surface) => targetScene(surface, trial))}
      <p class="note">${caption} ${t.targetKey}</p>
      ${tables[2].render(t.table(t.examplePoints), ['#', 'x₁', 'x₂', t.class], points, row)}
    </div>`;
  }

  return (points) => {
    const work = trials.get([points, seed], () => lab.begin(randomTargetJob({ points, seed })));
    const result = work.value;
    const start = (): void => {
      if (result) seed += usualTrials;
      trials.clear();
    };
    const measured: Measured[] = result
      ? [
          { name: 'updates', title: t.measures.updates, whole: true, distribution: result.updates },
          { name: 'disagreement', title: t.disagreement, whole: false, distribution: result.disagreement },
        ]
      : [];
    return html`
      <p class="note">${t.targetIntro}</p>
      <div class="row">
        ${select({ label: t.points, value: points, options: sizes, set: (targetPoints) => lab.setView({ targetPoints }) })}
        ${trialControls(lab, t, work, start)}
        <div role="status">${measured.map((each) => html`<p>${summaryOf(t, each)}</p>`)}${result ? nothing : waitingText(t, work)}</div>
      </div>
      <div class="figures">${firstTrial(points)}${measured.map((each, index) => histogramOf(t, each, tables[index]))}</div>`;
  };
}
