import { fail, quote, type Wording } from './errors.ts';

/** What one option accepts, and how to say so. */
export interface Check {
  accepts(value: unknown): boolean;
  accepted: Wording;
}

export const oneOf = (choices: readonly unknown[]): Check => ({
  accepts: (value) => choices.includes(value),
  accepted: (m) => m.oneOf(choices.map(quote).join(', ')),
});

export const someOf = (choices: readonly unknown[]): Check => ({
  accepts: (value) =>
    Array.isArray(value) && new Set(value).size === value.length && [...value].every((item) => choices.includes(item)),
  accepted: (m) => m.someOf(choices.map(quote).join(', ')),
});

export const numberBetween = (least: number, most: number): Check => ({
  accepts: (value) => typeof value === 'number' && value >= least && value <= most,
  accepted: (m) => m.numberBetween(least, most),
});

export const wholeNumber = (least: number, most: number): Check => ({
  accepts: (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
  accepted: (m) => m.wholeNumber(least, most),
});

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

export const listOfLength = (length: number): Check => ({
  accepts: (value) => isList(value) && value.length === length,
  accepted: (m) => m.listOfLength(length),
});

export const aSwitch = oneOf([true, false]);
export const aSeed = wholeNumber(0, 2 ** 32 - 1);

export function checkValue(name: string, value: unknown, check: Check): void {
  if (!check.accepts(value)) fail((m) => m.badSetting(name, check.accepted(m), quote(value)));
}

/** Checks an object of options, and returns those that are not `undefined`. */
export function checkOptions<Options extends object>(given: Options, checks: Record<keyof Options, Check>): Options {
  if (typeof given !== 'object' || !given || Array.isArray(given)) fail((m) => m.notSettings);
  const defined = {} as Options;
  for (const name of Object.keys(given) as (keyof Options & string)[]) {
    if (!Object.hasOwn(checks, name)) fail((m) => m.unknownSetting(quote(name), Object.keys(checks).join(', ')));
    if (given[name] === undefined) continue;
    checkValue(name, given[name], checks[name]);
    defined[name] = given[name];
  }
  return defined;
}
