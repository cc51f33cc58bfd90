import type { Language } from '../../locales/languages.ts';
import { loadMessages, type Messages } from '../../locales/messages.ts';

/** The teacher's page names what the lab and the exercises name, in their words. */
export interface Words extends Messages<'teacher'> {
  language: Language;
  exercise: Messages<'exercise'>;
  lab: Messages<'lab'>;
  setup: Messages<'setup'>;
}

export async function loadWords(language: Language): Promise<Words> {
  const [own, exercise, lab, setup] = await Promise.all([
    loadMessages('teacher', language),
    loadMessages('exercise', language),
    loadMessages('lab', language),
    loadMessages('setup', language),
  ]);
  return { ...own, language, exercise, lab, setup };
}
