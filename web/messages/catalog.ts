export const languages = { en: 'English', ja: '日本語', ko: '한국어' };
export type Language = keyof typeof languages;

/** One part's dictionaries. Each is loaded only if its language is chosen, and the type checker demands every message. */
export type Catalog<Messages> = Record<Language, () => Promise<{ default: Messages }>>;

export const loadMessages = async <Messages>(catalog: Catalog<Messages>, language: Language): Promise<Messages> =>
  (await catalog[language]()).default;

/** The first of these language tags that the lab speaks, else the browser's first, else English. */
export function chooseLanguage(...tags: (string | null | undefined)[]): Language {
  const codes = [...tags, ...navigator.languages].map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? '');
  return (codes.find((code) => Object.keys(languages).includes(code)) ?? 'en') as Language;
}
