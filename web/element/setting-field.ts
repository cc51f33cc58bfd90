import type { ResolvedSettings } from '../api/settings.ts';
import { withSettings } from '../experiment/changes.ts';
import type { Field } from './fields.ts';
import type { Lab } from './lab.ts';

/** Ties a control to one setting of a run, and to that setting's lock. */
export function settingField<Name extends keyof ResolvedSettings>(
  lab: Lab,
  name: Name,
  label: string,
  run = 0,
): Field<ResolvedSettings[Name]> {
  const value = lab.experiment.runs[run].settings[name];
  // The keys that type a number are one undo step.
  const gesture = typeof value === 'number' ? name + run : undefined;
  const set = (given: typeof value): void =>
    lab.change((before) => withSettings(before, { [name]: given }, run), { gesture });
  return { label, value, set, disabled: lab.locks.has(name) };
}
