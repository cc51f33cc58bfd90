import * as v from 'valibot';
import { type Check, isObject, type Refusal, refusing } from '../../api/checks.ts';
import { quote } from '../../api/errors.ts';
import { ExerciseError, type Wording } from './errors.ts';

// The schemas that exercises, hand-ins and saved work are built from. Their faults are in the exercises' dictionary.

/** For valibot's `message` arguments. */
const fault = (word: (...args: Parameters<Refusal>) => Wording): ReturnType<typeof refusing> =>
  refusing((name, issue) => new ExerciseError(word(name, issue)));

export function textUpTo(most: number): Check<string> {
  const notText = fault((name) => (t) => t.faults.notText(name, most));
  return v.pipe(v.string(notText), v.maxLength(most, notText));
}

export const notBlank = v.check(
  (text: string) => text.trim() !== '',
  fault((name) => (t) => t.faults.missing(name)),
);

/** Unlike `listOf`, it reports a faulty item by that item's own fault. */
export function items<Item>(item: Check<Item>, least: number, most: number): Check<Item[]> {
  const notList = fault((name) => (t) => t.faults.notList(name, least, most));
  return v.pipe(v.array(item, notList), v.minLength(least, notList), v.maxLength(most, notList));
}

/** An object with these fields and no other. A misspelt field is reported as unknown, rather than as missing. */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): Check<v.InferOutput<v.StrictObjectSchema<Entries, undefined>>> {
  const known = Object.keys(entries);
  const notObject = fault((name, issue) => (t) => t.faults.notObject(name, quote(issue.input)));
  const wrongField = fault((name, { path }) => {
    const unknown = Object.keys(path?.at(-1)?.input ?? {}).find((key) => !known.includes(key));
    if (unknown === undefined) return (t) => t.faults.missing(name);
    return (t) => t.faults.unknownField(unknown.slice(0, 60), known.join(', '));
  });
  const object = v.strictObject(entries, wrongField) as Check as Check<never>;
  return v.pipe(v.custom<never>(isObject, notObject), object);
}

/** A rule about several fields together. `faultIn` returns nothing if it holds. */
export const requiring = <Value>(faultIn: (value: Value) => Wording | undefined): v.GenericValidation<Value> =>
  v.check(
    (value: Value) => !faultIn(value),
    fault((_, { input }) => faultIn(input as Value) as Wording),
  );

/** What the schema makes of a stored value, or nothing if that is damaged. */
export function ifValid<Value>(value: unknown, schema: v.GenericSchema<unknown, Value>): Value | undefined {
  const { success, output } = v.safeParse(schema, value, { abortEarly: true });
  return success ? output : undefined;
}

export const cutTo = <Value extends string | unknown[]>(most: number): v.TransformAction<Value, Value> =>
  v.transform((value) => value.slice(0, most) as Value);

/** A text that is cut to a length. Anything else becomes an empty text. */
export const textCutTo = (most: number): Check<string> => v.fallback(v.pipe(v.string(), cutTo(most)), '');
