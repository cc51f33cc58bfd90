import type { Job } from '../../api/job.ts';
import type { Lab } from '../../element/lab.ts';
import type { ListedStep, StepList } from '../../experiment/step-list.ts';

/**
 * The steps of one page of the table. A run has one cursor for replays, so this waits while the timeline uses it:
 * two long replays that took turns would each undo the other's progress.
 */
export function* pageOf({ timeline }: Lab, list: StepList, indexes: number[]): Job<ListedStep[]> {
  const steps: ListedStep[] = [];
  for (const index of indexes) {
    const replay = list.at(index);
    for (let done = false; !done; yield steps.length / indexes.length) {
      if (timeline.moving || !timeline.steps(list.outcome)) continue;
      const slice = replay.next();
      if (slice.done) steps.push(slice.value);
      done = !!slice.done;
    }
  }
  return steps;
}
