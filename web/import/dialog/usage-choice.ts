import { html, nothing, type TemplateResult } from 'lit';
import { limits } from '#core-constants';
import { checkbox, select } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import { labelName } from '../../element/names.ts';
import { withProblem } from '../../experiment/changes.ts';
import type { Usage } from '../../experiment/experiment.ts';
import { namesOf } from '../../experiment/sample.ts';
import type { Messages } from '../../locales/messages.ts';
import { columnChoice } from './column-choice.ts';

const rest = -1;

/** Of three or more classes: two, one against the rest, or all of them. */
function classChoice(lab: Lab, t: Messages<'setup'>, set: (groups: Usage['groups']) => void): TemplateResult {
  const { data } = lab.experiment;
  const { classes } = namesOf(data);
  const disabled = lab.locks.has('data');
  const all = data.groups.length > 2;
  const [low, high] = [data.groups[0].length > 1 ? rest : data.groups[0][0], data.groups[1][0]];
  const options = classes.map((label, index) => [index, labelName(lab.t, data, label)] as const);
  const pair = (first: number, second: number): void =>
    set([first === rest ? [...classes.keys()].filter((index) => index !== second) : [first], [second]]);
  const other = (taken: number): number => (taken === 0 ? 1 : 0);
  // Choosing the class that the other side has swaps the two.
  const setLow = (chosen: number): void => pair(chosen, chosen !== high ? high : low === rest ? other(chosen) : low);
  const setHigh = (chosen: number): void => pair(chosen === low ? high : low, chosen);
  const setAll = (on: boolean): void => {
    if (classes.length > limits.classes) lab.notify(lab.t.errors.tooManyClasses(limits.classes));
    else set(on ? classes.map((_, index) => [index]) : [[0], [1]]);
  };
  const lowOptions = [...options, [rest, lab.t.rest] as const];
  return html`<div class="row">
    ${all ? nothing : select({ label: t.lowClass, value: low, options: lowOptions, disabled, set: setLow })}
    ${all ? nothing : select({ label: t.highClass, value: high, options, disabled, set: setHigh })}
    ${checkbox({ label: t.allClasses(classes.length), value: all, disabled, set: setAll })}
  </div>`;
}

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
