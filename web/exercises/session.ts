import type { Job } from '../api/job.ts';
import type { Work } from '../element/scheduler.ts';
import type { Experiment } from '../experiment/experiment.ts';
import { toJson } from '../experiment/json.ts';
import { type Attempt, readAttempt } from './attempt.ts';
import { begin } from './begin.ts';
import { readExperiment, withinLocks } from './figure.ts';
import { asList } from './format.ts';
import { type Answer, type Mark, mark } from './marking.ts';
import type { Exercise } from './read.ts';
import { prepare, type Sheet } from './sheet.ts';
import { studentKey } from './variants.ts';

export type SessionEvent = 'ready' | 'answer' | 'solved';

/** One student at one exercise: their answers, and the marks of those that they have checked. It knows no DOM. */
export class Session {
  /** Nothing until it has been worked out. */
  sheet: Sheet | undefined;
  failure: unknown;
  readonly marks: (Mark | undefined)[] = [];
  readonly #attempt: Attempt;
  /** Figures that have changed since `attempt` was last read. A drag changes one many times a second. */
  readonly #changed = new Map<number, Experiment>();
  readonly #works = new Map<number | 'sheet', Work<unknown>>();

  constructor(
    readonly exercise: Exercise,
    saved: unknown,
    private readonly report: (event?: SessionEvent, task?: number) => void,
    /** A teacher looking at a hand-in sees every mark, and changes nothing. */
    readonly reviewing = false,
  ) {
    this.#attempt = readAttempt(exercise, saved);
  }

  get attempt(): Attempt {
    for (const [place, experiment] of this.#changed) this.#attempt.experiments[place] = toJson(experiment);
    this.#changed.clear();
    return structuredClone(this.#attempt);
  }

  get student(): string {
    return this.#attempt.student;
  }

  get needsName(): boolean {
    return !!this.exercise.json.variants && !studentKey(this.student);
  }

  get selfChecking(): boolean {
    return this.reviewing || this.exercise.json.selfCheck !== false;
  }

  /** How many tasks are in sight. */
  get reached(): number {
    const { tasks, stepwise } = this.exercise.json;
    const tried = this.#attempt.checked.findLastIndex((checked) => checked !== null);
    return stepwise && !this.reviewing ? Math.min(tasks.length, tried + 2) : tasks.length;
  }

  get progress(): { solved: number; total: number } {
    const { tasks } = this.exercise.json;
    return { solved: tasks.filter((_, index) => this.isSolved(index)).length, total: tasks.length };
  }

  /** How many tasks have an answer of any sort. */
  get answered(): number {
    const given = (answer: Answer): boolean =>
      asList<unknown>(answer ?? '').some((part) => typeof part !== 'string' || part.trim());
    return this.#attempt.answers.filter(given).length;
  }

  answerTo(index: number): Answer {
    return this.#attempt.answers[index];
  }

  isSolved(index: number): boolean {
    return this.marks[index]?.verdict === 'right' || this.marks[index]?.verdict === 'written';
  }

  isMarking(index: number): boolean {
    return this.#works.get(index)?.state === 'running';
  }

  /** Works out the sheet, and marks again whatever had been checked. */
  start(): void {
    this.stop();
    this.sheet = this.failure = undefined;
    this.marks.length = 0;
    this.#begin('sheet', this.#prepare(), (sheet) => {
      this.sheet = sheet;
      this.report('ready');
    });
  }

  stop(): void {
    for (const work of this.#works.values()) work.cancel();
  }

  /** Another name means another variant. Answers stay, so that mending a slip in the name loses nothing typed. */
  setStudent(student: string): void {
    const other = this.exercise.json.variants && studentKey(student) !== studentKey(this.student);
    this.#attempt.student = student;
    if (other) {
      this.#changed.clear();
      this.#attempt.experiments.fill(null);
      this.start();
    }
    this.report('answer');
  }

  setAnswer(index: number, answer: Answer): void {
    this.#works.get(index)?.cancel();
    this.#attempt.answers[index] = answer;
    this.#attempt.checked[index] &&= false;
    this.marks[index] = undefined;
    this.report('answer');
  }

  /** A figure's experiment as the student has it, or as one of their answers has it. */
  experimentAt(place: number, answer?: Answer): Experiment {
    const setup = (this.sheet as Sheet).setups[place];
    const saved = answer ?? this.#attempt.experiments[place];
    const latest = answer ? undefined : this.#changed.get(place);
    try {
      return latest ?? (saved ? withinLocks(setup, readExperiment(saved)) : setup.experiment);
    } catch {
      return setup.experiment;
    }
  }

  setExperiment(place: number, experiment: Experiment): void {
    this.#changed.set(place, experiment);
    this.report('answer');
  }

  check(index: number): void {
    const { sheet, exercise } = this;
    if (!sheet) return;
    if (exercise.json.tasks[index].kind === 'goal')
      this.#attempt.answers[index] = toJson(this.experimentAt(exercise.setupOfTask[index]));
    this.marks[index] = undefined;
    this.#begin(index, mark(sheet, index, this.answerTo(index)), (result) => {
      this.marks[index] = result;
      if (result.verdict !== 'blank') this.#attempt.checked[index] = true;
      this.report('answer');
      if (this.selfChecking && this.isSolved(index)) this.report('solved', index);
    });
  }

  *#prepare(): Job<Sheet> {
    const sheet = yield* prepare(this.exercise, this.student);
    for (const [index, checked] of this.#attempt.checked.entries())
      if (checked || this.reviewing) this.marks[index] = yield* mark(sheet, index, this.answerTo(index));
    return sheet;
  }

  #begin<Result>(name: number | 'sheet', job: Job<Result>, then: (result: Result) => void): void {
    this.#works.get(name)?.cancel();
    const settle = (work: Work<Result>): void => {
      if (work.state === 'done') then(work.value as Result);
      if (work.state === 'failed') this.failure = work.error;
      this.report();
    };
    this.#works.set(name, begin(job, settle));
  }
}
