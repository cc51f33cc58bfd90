// This runs in the browsers that it refuses, so it uses nothing newer than they have.
import { type Language, languages } from '../locales/languages.ts';
import oldest from './oldest-browsers.json';

/** Features that came with the oldest supported versions: `toSorted` in Chrome and Firefox, and the rest in Safari. */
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
