import type { Job } from '../../api/job.ts';
import { Work } from '../../element/scheduler.ts';

/** Runs a job a slice at a time. `report` is called as it progresses and when it ends, even if that is in the first slice. */
export function startWork<Result>(job: Job<Result>, report: (work: Work<Result>) => void): Work<Result> {
  const work: Work<Result> = new Work(job, () => report(work));
  report(work);
  return work;
}
