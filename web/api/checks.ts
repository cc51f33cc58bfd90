import * as v from 'valibot';
import { fail, LabError, quote, type Wording } from './errors.ts';

// Users of the package do not have valibot. So where a file's types are published, an exported check is marked internal.

/** A valibot schema whose faults can be worded in any language. */
export type Check<Value = unknown> = v.GenericSchema<Value>;

/** Makes the error for an issue. `name` is that of the innermost field that the issue is in. */
export type Refusal = (name: string, issue: v.BaseIssue<unknown>) => Error;

const refusals = new WeakMap<object, Refusal>();

/** For valibot's `message` arguments. A message is one string in one language, so the refusal is kept beside it. */
export const refusing =
  (refusal: Refusal) =>
  (issue: object): string => {
    refusals.set(issue, refusal);
    return '';
  };

const mustBe =
  (accepted: Wording = (m) => m.asDocumented): Refusal =>
  (name, { input }) =>
    new LabError((m) => m.badSetting(name, accepted(m), quote(input)));

/** Any fault within the schema is reported of the whole value, with what is accepted. The value is not copied. */
export const described = <Value>(schema: Check<Value>, accepted?: Wording): Check<Value> =>
  v.custom((value) => v.is(schema, value), refusing(mustBe(accepted)));

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

export const areDistinct = (items: unknown[]): boolean => new Set(items).size === items.length;

export const listOf = <Item>(item: Check<Item>, least: number, most: number): Check<Item[]> =>
  described(v.pipe(v.array(item), v.minLength(least), v.maxLength(most)));

const quoted = (choices: readonly unknown[]): string => choices.map(quote).join(', ');

export const oneOf = <const Choice>(choices: readonly Choice[]): Check<Choice> =>
  v.picklist(choices as never[], refusing(mustBe((m) => m.oneOf(quoted(choices)))));

export const someOf = <const Choice>(choices: readonly Choice[], least = 0): Check<Choice[]> =>
  described(v.pipe(listOf(oneOf(choices), least, choices.length), v.check<Choice[]>(areDistinct)), (m) =>
    m.someOf(quoted(choices)),
  );

export const numberBetween = (least: number, most: number): Check<number> =>
  described(v.pipe(v.number(), v.minValue(least), v.maxValue(most)), (m) => m.numberBetween(least, most));

export const wholeNumber = (least: number, most: number): Check<number> =>
  described(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), (m) => m.wholeNumber(least, most));

/** A plain or a typed array. */
export const aList = v.custom<ArrayLike<unknown>>(isList);
export const listOfLength = (length: number): Check<ArrayLike<unknown>> =>
  described(v.pipe(aList, v.length(length)), (m) => m.listOfLength(length));

/** valibot's own objects may be arrays too. */
export const anObject = v.custom<Record<string, unknown>>(isObject);
export const aNumber = described(v.pipe(v.number(), v.finite()), (m) => m.finiteNumber);
export const aSwitch = oneOf([true, false]);
export const aSeed = wholeNumber(0, 2 ** 32 - 1);

/** Returns what the check makes of the value, or throws the error for its first fault. */
export function checkValue<Value>(name: string, value: unknown, check: v.GenericSchema<unknown, Value>): Value {
  const { output, issues } = v.safeParse(check, value, { abortEarly: true });
  if (!issues) return output;
  const [issue] = issues;
  const field = issue.path?.findLast(({ key }) => typeof key === 'string');
  throw (refusals.get(issue) ?? mustBe())(String(field?.key ?? name), issue);
}

type Checks = Record<string, Check>;

const unknownName = (name: string, checks: Checks): Error =>
  new LabError((m) => m.unknownSetting(quote(name), Object.keys(checks).join(', ')));

/** An object with any of these fields and no other. Those that are `undefined` are left out. */
export function someFields<Fields extends Checks>(
  checks: Fields,
): Check<{ [Name in keyof Fields]?: v.InferOutput<Fields[Name]> }> {
  const onUnknown = refusing((name) => unknownName(name, checks));
  const fields: Check<Record<string, unknown>> = v.partial(v.strictObject(checks as Checks, onUnknown));
  const defined = (given: Record<string, unknown>): object =>
    Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  return v.pipe(anObject, fields, v.transform(defined));
}

/** The same for a function's options. It visits only those that are given, since a whole `train` takes microseconds. */
export function checkOptions<Options extends object>(given: Options, checks: Record<keyof Options, Check>): Options {
  if (!isObject(given)) fail((m) => m.notSettings);
  const defined = {} as Options;
  for (const name of Object.keys(given) as (keyof Options & string)[]) {
    if (!Object.hasOwn(checks, name)) throw unknownName(name, checks);
    if (given[name] !== undefined) defined[name] = checkValue(name, given[name], checks[name]) as never;
  }
  return defined;
}
