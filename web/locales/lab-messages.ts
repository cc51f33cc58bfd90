import type { Language } from './languages.ts';
import type { Messages } from './messages.ts';

/** The element uses this, since `loadMessages` would put the file name of every dictionary into its script. */
export async function loadLabMessages(language: Language): Promise<Messages<'lab'>> {
  return (await import(`./${language}/lab.ts`)).default;
}

/** Play asks for its words only once its code has arrived. This fetches them beside it. */
export function fetchPlayMessages(language: Language): void {
  import(`./${language}/play.ts`).catch(() => {});
}
