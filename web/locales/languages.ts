import en from './en/startup.ts';
import ja from './ja/startup.ts';
import ko from './ko/startup.ts';

/** The languages, each with its name and the messages for when nothing more can be loaded. */
export const languages = { en, ja, ko };
export type Language = keyof typeof languages;

/** The first of these language tags that the lab has, else the browser's first, else English. */
export function chooseLanguage(...tags: (string | null | undefined)[]): Language {
  const codes = [...tags, ...navigator.languages].map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? '');
  return (codes.find((code) => Object.keys(languages).includes(code)) ?? 'en') as Language;
}
