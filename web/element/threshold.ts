import { panelSubjects } from '../experiment/experiment.ts';
import type { Lab } from './lab.ts';

/** The threshold that the user has put in place of the rule's own. More than two classes have none. */
export function movedThreshold({ experiment: { view }, outcomes }: Lab): number | null {
  const [outcome] = outcomes;
  return outcome?.neurons === 1 && view.threshold !== outcome.cut.threshold ? view.threshold : null;
}

/** The moved threshold, unless the open view ignores it. Every number on the screen uses this one. */
export const thresholdOnScreen = (lab: Lab): number | null =>
  lab.panel && panelSubjects[lab.panel] === 'training' ? null : movedThreshold(lab);
