import { html, nothing, svg, type TemplateResult } from 'lit';
import { type Settings, settingChecks } from '../../api/settings.ts';
import { button, checkbox, numberField, select } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import { ruleOptions } from '../../element/names.ts';
import { sentences } from '../../element/sentences.ts';
import { withSettings } from '../../experiment/changes.ts';
import { withoutRun } from '../../experiment/comparisons.ts';
import { tally } from '../../experiment/outcome.ts';
import { runLooks } from '../../figures/comparison.ts';
import { formatNumber } from '../../figures/numbers.ts';
import type { Messages } from '../../locales/messages.ts';
import { traitsOf } from '../../rules/rules.ts';

export const runName = (t: Messages<'compare'>, run: number): string => t.run(runLooks[run].letter);

/** How a run ended, and where it stands at the timeline's position. */
export function runResult(lab: Lab, t: Messages<'compare'>, run: number): string {
  const outcome = lab.outcomes[run];
  if (!outcome?.status) return '';
  const { status, convergedAt = 0, histories, settings } = outcome;
  const { assessment } = lab.timeline.snapshot(outcome);
  const [training, test] = [tally(assessment.training), tally(assessment.test)];
  const epoch = Math.min(lab.timeline.position.epoch, outcome.epochs());
  const loss = traitsOf(settings).descends && histories.length === 1 ? histories[0].loss[epoch - 1] : undefined;
  const ending = status === 'converged' ? t.convergedAt(convergedAt) : t.statuses[status];
  return sentences(
    lab,
    epoch === outcome.epochs() ? ending : '',
    t.wrong(training.wrong, training.rows),
    test.rows > 0 ? lab.t.testResult(test.wrong, test.rows) : '',
    loss === undefined ? '' : t.loss(formatNumber(loss)),
  );
}

/** One run's name, main settings and result, with any figures below them. */
export function runCard(lab: Lab, t: Messages<'compare'>, run: number, figures: unknown): TemplateResult {
  const { locks } = lab;
  const { runs } = lab.experiment;
  const { settings } = runs[run];
  const { colour, dash } = runLooks[run];
  const change = (given: Settings, gesture?: string): void =>
    lab.change((before) => withSettings(before, given, run), { gesture });
  const number = (name: 'eta' | 'epochs'): TemplateResult =>
    numberField(lab, {
      label: lab.t[name],
      value: settings[name],
      check: settingChecks[name],
      whole: name === 'epochs',
      digits: 12,
      disabled: locks.has(name),
      set: (value) => change({ [name]: value }, name + run),
    });
  const remove = button(t.remove(runName(t, run)), () => lab.change((before) => withoutRun(before, run)), {
    icon: 'M4 4l8 8M12 4l-8 8',
    bare: true,
    kind: 'quiet',
    disabled: locks.has('runs') || runs.length === 1,
  });
  return html`<div class="run" role="group" aria-label=${runName(t, run)}>
    <div class="run-head">
      <svg class="key" viewBox="0 0 26 6" aria-hidden="true">${svg`<path d="M0 3h26" stroke=${colour} stroke-width="3" stroke-dasharray=${dash.join(' ') || nothing}></path>`}</svg>
      <b>${runLooks[run].letter}</b>
      ${select({ label: lab.t.rule, bare: true, value: settings.rule, options: ruleOptions(lab.t), disabled: locks.has('rule'), set: (rule) => change({ rule }) })}
      ${remove}
    </div>
    <div class="row" part="run-settings">
      ${number('eta')}${number('epochs')}
      ${checkbox({ label: lab.t.standardize, value: settings.standardize, disabled: locks.has('standardize'), set: (standardize) => change({ standardize }) })}
    </div>
    <p class="result">${runResult(lab, t, run)}</p>
    <div class="figures" part=${figures === nothing ? nothing : 'run-figures'}>${figures}</div>
  </div>`;
}
