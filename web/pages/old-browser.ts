// This runs in the browsers that it turns away, so it uses nothing newer than they have.
import type { Language } from '../locales/languages.ts';
import { languages } from '../locales/languages.ts';
import oldest from './oldest-browsers.json';

/** What the oldest browsers were first to have: `toSorted` in Chrome and Firefox, and the rest in Safari. */
export const isTooOld = (): boolean =>
  !(
    'toSorted' in Array.prototype &&
    'CompressionStream' in self &&
    'DecompressionStream' in self &&
    'adoptedStyleSheets' in document
  );

export const tooOldSentence = (language: Language): string =>
  languages[language].tooOld(
    `Chrome / Edge ${oldest.chrome}, Firefox ${oldest.firefox}, Safari / iOS ${oldest.safari}`,
  );
