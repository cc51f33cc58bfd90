import { css, html, nothing, type TemplateResult } from 'lit';
import { aSeed } from '../../api/checks.ts';
import { type Scores, scoresOf } from '../../api/scores.ts';
import { newSeed } from '../../controls/form.ts';
import { button, numberField, optionsOf, segments, select } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import { classNames } from '../../element/names.ts';
import type { Part } from '../../element/parts.ts';
import { withProblem } from '../../experiment/changes.ts';
import type { Experiment } from '../../experiment/experiment.ts';
import { loadMessages } from '../../locales/messages.ts';
import { confusionStyles, confusionTable, percent } from './confusion-table.ts';
import { NewSample, newSampleStyles } from './new-sample.ts';
import { thresholdControl } from './threshold.ts';

const usualShares = [0, 0.1, 0.2, 0.3, 0.4, 0.5];

const styles = css`
  ${confusionStyles}
  ${newSampleStyles}
  .judge { gap: 0.55em; }
  .judge .threshold { display: flex; align-items: end; gap: 0.5em; }
  .judge .threshold .field { flex: none; }
  .judge > dl { gap: 0.2em 0.7em; }
  .judge > dl dt { color: inherit; font-weight: 600; font-variant-numeric: tabular-nums; }
`;

/** The split, the confusion matrix and the threshold, for the first run at the timeline's position. */
export default async function judgePanel(lab: Lab): Promise<Part> {
  const [t, asking] = await Promise.all([loadMessages('judge', lab.language), loadMessages('pointing', lab.language)]);
  const newSample = new NewSample(lab, asking);
  const threshold = thresholdControl(lab, t);
  let wantedRows: keyof typeof t.rowSets = 'test';

  function splitControls(): TemplateResult {
    const { split } = lab.experiment;
    const disabled = lab.locks.has('split');
    const change = (given: Partial<Experiment['split']>, gesture?: string): void =>
      lab.change((before) => withProblem(before, { split: { ...before.split, ...given } }, true), { gesture });
    const shares = [...new Set([...usualShares, split.testShare])].sort((a, b) => a - b);
    const options = shares.map((share) => [share, share > 0 ? percent(share) : t.noTestRows] as const);
    const seedControls = html`
      ${numberField(lab, { label: t.splitSeed, value: split.seed, check: aSeed, whole: true, disabled, set: (seed) => change({ seed }, 'split') })}
      ${button(t.newSplit, () => change({ seed: newSeed() }), { disabled })}`;
    return html`<div class="row">
      ${select({ label: t.testShare, value: split.testShare, options, disabled, set: (testShare) => change({ testShare }) })}
      ${split.testShare > 0 ? seedControls : nothing}
    </div>`;
  }

  function meanings({ confusion, precision, recall }: Scores, name: string): TemplateResult {
    const [[, falseAlarms], [missed, found]] = confusion;
    const heading = (word: string, share: number | null): string =>
      share === null ? word : `${word} ${percent(share)}`;
    return html`<dl>
      <dt>${heading(t.precision, precision[1])}</dt>
      <dd>${precision[1] === null ? t.noPrecision(name) : t.precisionMeans(name, found, found + falseAlarms)}</dd>
      <dt>${heading(t.recall, recall[1])}</dt>
      <dd>${recall[1] === null ? t.noRecall(name) : t.recallMeans(name, found, found + missed)}</dd>
    </dl>`;
  }

  function results(): TemplateResult {
    const { assessment } = lab.timeline.snapshot(lab.outcomes[0]);
    const tested = assessment.test.some(Boolean);
    const rows = tested ? wantedRows : 'training';
    const scores = scoresOf(assessment[rows]);
    const names = classNames(lab.t, lab.experiment.data);
    const classes = lab.sample.present.map((label) => ({ label, name: names[label] }));
    const set = (chosen: typeof rows): void => {
      wantedRows = chosen;
      lab.refresh();
    };
    const untested = lab.experiment.split.testShare > 0 ? t.tooFewRows : t.allTraining;
    return html`
      <div class="row spread">
        ${tested ? segments({ label: t.rowSet, value: rows, options: optionsOf(t.rowSets), set }) : html`<p class="note">${untested}</p>`}
        ${scores.accuracy === null ? nothing : html`<p>${t.accuracy} <b>${percent(scores.accuracy)}</b></p>`}
      </div>
      ${confusionTable(t, scores, classes)}
      ${classes.length === 2 ? html`${threshold()}${meanings(scores, classes[1].name)}` : html`<p class="note">${t.noThreshold}</p>`}`;
  }

  return {
    styles,
    overlay: (stage) => newSample.overlay(stage),
    render: () =>
      html`<div class="stack judge">${newSample.render()}${splitControls()}${lab.trained ? results() : nothing}</div>`,
  };
}
