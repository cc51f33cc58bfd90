import type { Lab } from './lab.ts';

/** Joins sentences as the lab's language does, and leaves out those that are empty. */
export const sentences = ({ t }: Lab, ...said: (string | false | undefined)[]): string =>
  said.filter(Boolean).join(t.sentenceSeparator);
