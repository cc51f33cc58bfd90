import { type Box, dataNamed, type OwnData } from '../experiment/experiment.ts';
import { sampleOf } from '../experiment/sample.ts';

/** Among fewer points than these, none is an outlier. */
const fewestRows = 8;
const spans = ([left, right, bottom, top]: Box): number[] => [right - left, top - bottom];

/**
 * Whether the axes were held around an outlier that an edit has since corrected or removed, leaving the points in a
 * corner. `extent` is that of the points before it. The blank sheet was never fitted to its points, so it stays.
 */
export function lostOutlier(extent: Box | null, after: OwnData): boolean {
  const { box } = after;
  const sample = sampleOf(after);
  if (!box || !extent || !sample.extent || sample.labels.length < fewestRows) return false;
  if (String(box) === String((dataNamed('points') as OwnData).box)) return false;
  const [room, before, now] = [box, extent, sample.extent].map(spans);
  return [0, 1].some((axis) => before[axis] <= room[axis] && now[axis] > 0 && 3 * now[axis] < before[axis]);
}
