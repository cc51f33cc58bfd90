import english from '../../locales/en/reader.ts';
import type { ReadOptions } from './options.ts';

export type ReaderMessages = typeof english;
export type Code = keyof ReaderMessages;
type Params<C extends Code> = ReaderMessages[C] extends (...params: infer P) => string ? P : [];

/** Something that the reader has to say, as plain data that any dictionary can word. */
export interface Translatable {
  code: Code;
  params: readonly unknown[];
}

export interface Notice extends Translatable {
  message: string;
  /** The options that give the other likely reading. */
  alternative?: ReadOptions;
}

/** Why a row or a column was left out. */
export interface Reason extends Translatable {
  reason: string;
}

/** Words an error, a notice or a reason with the given dictionary. */
export function word({ code, params }: Translatable, messages: ReaderMessages = english): string {
  const entry = messages[code] as string | ((...params: readonly unknown[]) => string);
  return typeof entry === 'string' ? entry : entry(...params);
}

export function notice<C extends Code>(code: C, ...params: Params<C>): Notice {
  return { code, params, message: word({ code, params }) };
}

export function because<C extends Code>(code: C, ...params: Params<C>): Reason {
  return { code, params, reason: word({ code, params }) };
}

export class ReadError extends Error implements Notice {
  override readonly name = 'ReadError';

  constructor(
    readonly code: Code,
    readonly params: readonly unknown[],
  ) {
    super(word({ code, params }));
  }
}

export function fail<C extends Code>(code: C, ...params: Params<C>): never {
  throw new ReadError(code, params);
}

/** Returns a caught `ReadError`, and throws anything else again. */
export function asReadError(error: unknown): ReadError {
  if (error instanceof ReadError) return error;
  throw error;
}

/** A cell or an option's value, short enough for a message. */
export function excerpt(value: unknown): string {
  const text = String(value).trim();
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}
