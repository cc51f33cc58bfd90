import type { Lab } from './lab.ts';

/** Whether a boundary separates the first run's training rows. Nothing while that is unknown, or does not apply. */
export function isSeparable(_lab: Lab): boolean | undefined {
  return undefined; // HOOK: answer from the analysis.
}
