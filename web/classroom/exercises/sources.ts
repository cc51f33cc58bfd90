import { FragmentError, gather, unpack } from '../../sharing/fragment.ts';
import { refuse } from './errors.ts';
import { limits } from './format.ts';

// Exercises and hand-ins come as files or as packed text. These return JSON that is yet to be checked.

const timeoutMilliseconds = 30_000;

function refuseFragment(error: unknown): never {
  if (error instanceof FragmentError) refuse((t) => t.faults[error.fault]);
  throw error;
}

/** Takes a code, a fragment or a whole link. */
export const fromPacked = (text: string): Promise<unknown> =>
  unpack(text.slice(text.indexOf('#') + 1)).catch(refuseFragment);

export function fromText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse((t) => t.faults.notJson);
  }
}

export async function textOf(file: Blob): Promise<string> {
  if (file.size > limits.fileBytes) refuse((t) => t.faults.tooLarge);
  return file.text();
}

export const fromFile = async (file: Blob): Promise<unknown> => fromText(await textOf(file));

export async function fromAddress(address: string | URL): Promise<unknown> {
  const response = await fetch(address, { signal: AbortSignal.timeout(timeoutMilliseconds) }).catch(() => undefined);
  if (!response?.ok || !response.body) refuse((t) => t.faults.unreachable);
  return fromFile(await gather(response.body).catch(refuseFragment));
}

/** A name that every file system takes. */
export const fileName = (extension: string, ...parts: string[]): string =>
  `${parts
    .map((part) => [...part.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '')].slice(0, 30).join(''))
    .filter(Boolean)
    .join('_')}.${extension}`;
