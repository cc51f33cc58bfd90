import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../element/lab.ts';
import { withProblem } from '../experiment/changes.ts';
import type { Usage } from '../experiment/experiment.ts';
import { namesOf } from '../experiment/sample.ts';
import type { Messages } from '../messages/setup/index.ts';
import { classChoice } from './class-choice.ts';
import { columnChoice } from './column-choice.ts';

/** Which classes and columns of a table are used. Choices with a gesture share its undo step. */
export function usageChoice(lab: Lab, t: Messages, gesture?: unknown): TemplateResult {
  const { data } = lab.experiment;
  const { classes, featureNames } = namesOf(data);

  function use(change: Partial<Usage>): void {
    const freeAxes = data.name === 'points' && change.columns && { box: null };
    lab.changeInSlices((before) => withProblem(before, { data: { ...data, ...change, ...freeAxes } }), { gesture });
  }

  return html`
    ${classes.length > 2 ? classChoice(lab, t, (groups) => use({ groups })) : nothing}
    ${featureNames.length > 2 ? columnChoice(lab, t, use) : nothing}`;
}
