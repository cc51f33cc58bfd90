import { start } from '../api/navigation.ts';
import type { ResolvedSettings, Weights } from '../api/settings.ts';
import type { Lab } from '../element/lab.ts';
import { perObject } from '../element/memo.ts';

type Init = ResolvedSettings['init'];

/** For each start that was set by hand, the one before the first of them. Undo can return to any, so all are kept. */
const earlierStarts = perObject<Lab, Map<string, Init>>(() => new Map());
const keyOf = (init: Init | Weights): string =>
  typeof init === 'string' ? init : `${Array.from(init.weights)} ${init.bias}`;

/** The start that the user replaced by hand. There is none if the run's start is not of their making. */
export const replacedStart = (lab: Lab): Init | undefined => earlierStarts(lab).get(keyOf(lab.settings.init));

/** Makes these weights the run's start, and shows that start. */
export function startFrom(lab: Lab, init: Weights, gesture: unknown): void {
  const replaced = replacedStart(lab) ?? lab.settings.init;
  if (keyOf(replaced) !== keyOf(init)) earlierStarts(lab).set(keyOf(init), replaced);
  lab.timeline.pause();
  lab.changeSettings({ init }, { gesture, position: start });
}
