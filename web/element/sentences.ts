import type { Lab } from './lab.ts';

/** Joins sentences as the lab's language does, and leaves out those that are not said. */
export const sentences = ({ language }: Lab, ...said: (string | false | undefined)[]): string =>
  said.filter(Boolean).join(language === 'ja' ? '' : ' ');
