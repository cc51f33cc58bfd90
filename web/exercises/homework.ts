import { store } from '../storage/store.ts';
import { type Attempt, readAttempt } from './attempt.ts';
import { isObject } from './checks.ts';
import { hash } from './hash.ts';
import { areQuestions, carryOver, firstVersionEdition, questionsOf } from './questions.ts';
import type { Exercise } from './read.ts';
import { studentKey } from './variants.ts';

const version = 2;

/** What this browser keeps of one exercise: each name's work, and the name that is in use. */
export class Homework {
  readonly #nameKey: string;
  /** Tells this list of tasks from an edited one, whose answers are carried over but never written over. */
  readonly #edition: string;

  constructor(private readonly exercise: Exercise) {
    this.#nameKey = `perceptron-lab:student:${exercise.id}`;
    const keys = questionsOf(exercise).map(({ key }) => key);
    this.#edition = hash(keys.sort().join()).toString(36);
    this.#migrate();
  }

  get student(): string {
    const name = store.read(this.#nameKey);
    return typeof name === 'string' ? name : '';
  }

  set student(name: string) {
    store.write(this.#nameKey, name || undefined);
  }

  /** When a name's work was last changed, in ISO 8601. Empty if it has none. */
  savedAt(student: string): string {
    return String(this.#entryOf(student)?.savedAt ?? '');
  }

  read(student: string): Attempt {
    const { exercise } = this;
    const { questions, answers, checked, experiments, places, variant } = this.#entryOf(student) ?? {};
    if (!areQuestions(questions) || !Array.isArray(answers)) return readAttempt(exercise, { student });
    const carried = carryOver(exercise, questions, answers);
    const byTask = (list: unknown): unknown[] =>
      carried.map((each) => ('from' in each ? Object(list)[each.from] : null));
    const figures = byTask(places).map((place) => Object(experiments)[place as number]);
    return readAttempt(exercise, {
      student,
      variant,
      answers: carried.map((each) => 'answer' in each && each.answer),
      checked: byTask(checked),
      experiments: exercise.setups.map((_, place) =>
        figures.find((own, at) => own && exercise.setupOfTask[at] === place),
      ),
    });
  }

  write({ student, ...work }: Attempt): void {
    const asked = { questions: questionsOf(this.exercise), places: this.exercise.setupOfTask };
    store.write(this.#prefixOf(student) + this.#edition, { version, savedAt: new Date(), ...asked, ...work });
  }

  forget(student: string): void {
    for (const key of store.keys(this.#prefixOf(student))) store.write(key, undefined);
  }

  #prefixOf(student: string): string {
    return `perceptron-lab:work:${JSON.stringify([this.exercise.id, studentKey(student)])}:`;
  }

  /** The work on this edition, or else the latest on another. */
  #entryOf(student: string): Record<string, unknown> | undefined {
    const prefix = this.#prefixOf(student);
    const own = store.read(prefix + this.#edition);
    if (isObject(own)) return own;
    const others = store
      .keys(prefix)
      .map((key) => store.read(key))
      .filter(isObject);
    return others.sort((a, b) => String(b.savedAt).localeCompare(String(a.savedAt)))[0];
  }

  /** Version 1 kept one attempt for each edition, whatever the name. */
  #migrate(): void {
    const key = `perceptron-lab:exercise:${firstVersionEdition(this.exercise)}:${this.exercise.id}`;
    const old = store.read(key);
    if (!old) return;
    const attempt = readAttempt(this.exercise, old);
    if (!store.read(this.#prefixOf(attempt.student) + this.#edition)) {
      this.write(attempt);
      this.student = attempt.student;
    }
    if (!store.atRisk) store.write(key, undefined);
  }
}
