import type { Job } from '../api/job.ts';
import type { Lab } from './lab.ts';
import { Memo, perObject } from './memo.ts';
import type { Work } from './scheduler.ts';

/** With more, a job would not end in its first slice, which would only lengthen the task that draws the lab. */
const mostRowsAtOnce = 30_000;

/** Caches the result of a slow job on the lab's data. It outlasts retraining, so a change of η does not run the job again. */
export class CachedJob<Answer> {
  readonly #memo = new Memo<Work<Answer>>((work) => work.cancel());

  constructor(private readonly lab: Lab) {}

  /** Nothing until the job has ended. `inputs` are what it depends on, besides the data, features and split. */
  answer(inputs: unknown[], job: () => Job<Answer>): Answer | undefined {
    const { data, features, split } = this.lab.experiment;
    const begin = (): Work<Answer> => this.lab.begin(job(), undefined, this.lab.sample.labels.length > mostRowsAtOnce);
    const work = (): Work<Answer> => this.#memo.get([data, features, split, ...inputs], begin);
    if (work().state === 'cancelled') this.#memo.clear();
    return work().value;
  }
}

/** For a result that several views share. */
export const cachedJobPerLab = <Answer>(): ((lab: Lab) => CachedJob<Answer>) => perObject((lab) => new CachedJob(lab));
