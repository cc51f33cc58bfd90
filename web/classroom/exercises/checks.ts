import * as v from 'valibot';
import { type Check, checkOptions, isObject } from '../../api/checks.ts';
import { refuse } from './errors.ts';
import { limits } from './format.ts';

// What the readers of exercises, hand-ins and saved work have in common.

/** A field with a shape of its own, which docs/exercises.md describes. */
export const shaped = (accepts: (value: never) => boolean): Check => v.custom(accepts as () => boolean);
export { aNumber, anObject, isObject } from '../../api/checks.ts';
export const anything = v.unknown();

export function checkText(name: string, text: unknown, most = limits.textLength): void {
  if (typeof text !== 'string' || text.length > most) refuse((t) => t.faults.notText(name, most));
}

export function checkList(name: string, list: unknown, least: number, most = limits.items): void {
  if (!Array.isArray(list) || list.length < least || list.length > most)
    refuse((t) => t.faults.notList(name, least, most));
}

/** Checks an object's fields. Those named in `texts` are texts, and those in `needed` must be there, and not blank. */
export function checkFields(
  given: unknown,
  checks: Record<string, Check>,
  texts: string[] = [],
  needed: string[] = [],
): void {
  if (!isObject(given)) refuse((t) => t.faults.notObject);
  const known = [...Object.keys(checks), ...texts];
  for (const name of Object.keys(given))
    if (!known.includes(name)) refuse((t) => t.faults.unknownField(name.slice(0, 60), known.join(', ')));
  checkOptions(given, { ...checks, ...Object.fromEntries(texts.map((name) => [name, anything])) });
  for (const name of texts) if (given[name] !== undefined) checkText(name, given[name]);
  for (const name of needed) {
    const value = given[name];
    if (value === undefined || (typeof value === 'string' && !value.trim())) refuse((t) => t.faults.missing(name));
  }
}
