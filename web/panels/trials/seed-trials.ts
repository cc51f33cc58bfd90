import { html, nothing, type TemplateResult } from 'lit';
import { measures, type SeedTrials, seedTrialsJob, usesSeed, usualTrials } from '../../api/seed-trials.ts';
import type { NumberTable } from '../../controls/number-table.ts';
import { note, remedyButtons } from '../../controls/prose.ts';
import { checkbox, select } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import { Memo } from '../../element/memo.ts';
import { settingsRemedy } from '../../element/remedies.ts';
import type { Work } from '../../element/scheduler.ts';
import { inputCount } from '../../experiment/experiment.ts';
import type { Messages } from '../../locales/messages.ts';
import { reads, traitsOf } from '../../rules/rules.ts';
import { histogramOf, type Measured, summaryOf, trialControls, waitingText } from './trial-parts.ts';

/** Trials start by themselves where a run reads at most this many numbers. A thousand such take a fraction of a second. */
const quickRun = 40_000;

/** The first run, repeated over many seeds. */
export function seedTrialsView(lab: Lab, t: Messages<'trials'>, table: NumberTable): () => unknown {
  // Results belong to the run that they repeat, and go when it changes.
  const memo = new Memo<{ work?: Work<SeedTrials>; skipped: number }>(({ work }) => work?.cancel());
  let resplit = true;
  let wanted: string | undefined;

  function whenNothingIsRandom(): TemplateResult {
    const remedies = [
      ...(reads(lab.settings, 'order') ? settingsRemedy(lab, t.useShuffling, { order: 'shuffle' }) : []),
      ...settingsRemedy(lab, t.useRandomStart, { init: 'normal' }),
    ];
    return html`<p>${t.nothingRandom}</p><div class="row">${remedyButtons(remedies)}</div>`;
  }

  function measuredIn(result: SeedTrials): Measured[] {
    // Descent makes the same number of updates whatever the seed.
    const { descends } = traitsOf(lab.settings);
    const names = descends ? (['loss', 'convergedAt', 'errors', 'testErrors'] as const) : measures;
    return names.flatMap((name) => {
      const distribution = result[name];
      return distribution ? { name, title: t.measures[name], whole: name !== 'loss', distribution } : [];
    });
  }

  function endings({ trials }: SeedTrials): string {
    const ended = (wantedStatus: string): number => trials.filter(({ status }) => status === wantedStatus).length;
    return t.endings(trials[0].seed, trials[trials.length - 1].seed, ended('converged'), ended('diverged'));
  }

  function trials(): TemplateResult {
    const [outcome] = lab.outcomes;
    const state = memo.get([outcome, resplit], () => ({ skipped: 0 }));
    const start = (): void => {
      if (state.work?.value) state.skipped += usualTrials;
      state.work = lab.begin(seedTrialsJob(outcome.recipe, resplit, usualTrials, state.skipped));
    };
    const cost = lab.sample.labels.length * inputCount(lab.experiment) * outcome.settings.epochs;
    if (!state.work && cost * outcome.neurons <= quickRun) start();
    const result = state.work?.value;
    const all = result ? measuredIn(result) : [];
    const varied = all.find(({ distribution }) => distribution.least < distribution.most);
    const shown = all.find(({ name }) => name === wanted) ?? varied ?? all[0];
    const set = (name: string): void => {
      wanted = name;
      lab.refresh();
    };
    return html`
      <div class="row">
        ${trialControls(lab, t, state.work, start)}
        ${shown ? select({ label: t.measure, value: shown.name, options: all.map(({ name, title }) => [name, title] as const), set }) : nothing}
      </div>
      <div role="status">${result ? html`<p>${endings(result)}</p><p>${summaryOf(t, shown)}</p>` : state.work ? waitingText(t, state.work) : t.tooLargeToStart}</div>
      ${shown ? html`<div class="figures single">${histogramOf(t, shown, table)}</div>` : nothing}`;
  }

  return () => {
    if (lab.outcomes.length === 0) return note(t.nothingToRepeat);
    const split = lab.experiment.split.testShare > 0;
    const set = (on: boolean): void => {
      resplit = on;
      lab.refresh();
    };
    return html`
      <p class="note">${t.seedsIntro}</p>
      ${split ? checkbox({ label: t.resplit, value: resplit, set }) : nothing}
      ${usesSeed(lab.settings) || (split && resplit) ? trials() : whenNothingIsRandom()}`;
  };
}
