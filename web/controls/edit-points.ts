import type { Lab } from '../element/lab.ts';
import { withProblem } from '../experiment/changes.ts';
import { editable } from '../experiment/edits.ts';
import { type Box, dataNamed, type OwnData } from '../experiment/experiment.ts';
import { sampleOf } from '../experiment/sample.ts';

/** Among fewer points than these, none is an outlier. */
const fewestRows = 8;
const spans = ([left, right, bottom, top]: Box): number[] => [right - left, top - bottom];

/**
 * Whether the axes were held around an outlier that an edit has since corrected or removed, leaving the points in a
 * corner. `extent` is that of the points before it. The axes of an empty drawing were never fitted to its points, so they stay.
 */
export function lostOutlier(extent: Box | null, after: OwnData): boolean {
  const { box } = after;
  const sample = sampleOf(after);
  if (!box || !extent || !sample.extent || sample.labels.length < fewestRows) return false;
  if (String(box) === String((dataNamed('points') as OwnData).box)) return false;
  const [room, before, now] = [box, extent, sample.extent].map(spans);
  return [0, 1].some((axis) => before[axis] <= room[axis] && now[axis] > 0 && 3 * now[axis] < before[axis]);
}

/** Edits the lab's points, on a copy if they are a built-in set's. A box fixes the axes. */
export function editPoints(lab: Lab, edit: (data: OwnData) => OwnData, box: Box | null, gesture?: unknown): void {
  lab.change((before) => withProblem(before, { data: edit(editable(before.data, box)) }, true), { gesture });
  lab.finishChange(); // The next part of a stroke needs the rows as they now are.
}
