import type { PanelName } from '../experiment/experiment.ts';
import type { Lab } from './lab.ts';

/** These show how a rule learns, or train anew. A threshold is chosen afterwards, for the first run's weights alone. */
const viewsOfTraining: (PanelName | undefined)[] = ['steps', 'why', 'weight-space', 'compare', 'trials', 'your-code'];

/** The threshold that the user has put in place of the rule's own. More than two classes have none. */
export function movedThreshold({ experiment: { view }, outcomes }: Lab): number | null {
  const runs = outcomes[0]?.training.runs;
  return view.threshold !== null && runs?.length === 1 && view.threshold !== runs[0].cut().threshold
    ? view.threshold
    : null;
}

/** The moved threshold, unless the open view sets it aside. Everything on the screen follows this one. */
export const thresholdOnScreen = (lab: Lab): number | null =>
  viewsOfTraining.includes(lab.panel) ? null : movedThreshold(lab);
