import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../../element/lab.ts';
import { withProblem } from '../../experiment/changes.ts';
import type { Usage } from '../../experiment/experiment.ts';
import { namesOf } from '../../experiment/sample.ts';
import type { Messages } from '../../locales/messages.ts';
import { classChoice } from './class-choice.ts';
import { columnChoice } from './column-choice.ts';

/** Choices with a gesture share its undo step. */
export function changeUsage(lab: Lab, change: Partial<Usage>, gesture?: unknown): void {
  const { data } = lab.experiment;
  const freeAxes = data.name === 'points' && change.columns && { box: null };
  lab.change((before) => withProblem(before, { data: { ...data, ...change, ...freeAxes } }), { gesture });
}

/** Which classes and columns of a table are used. */
export function usageChoice(
  lab: Lab,
  t: Messages<'setup'>,
  gesture?: unknown,
  chooseColumns = columnChoice,
): TemplateResult {
  const { classes, featureNames } = namesOf(lab.experiment.data);
  const use = (change: Partial<Usage>): void => changeUsage(lab, change, gesture);
  const hasChoice = featureNames.length > Math.min(2, lab.experiment.data.columns.length);
  return html`
    ${classes.length > 2 ? classChoice(lab, t, (groups) => use({ groups })) : nothing}
    ${hasChoice ? chooseColumns(lab, t, use) : nothing}`;
}
