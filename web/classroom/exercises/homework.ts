import { store } from '../../storage/store.ts';
import { type Attempt, readAttempt } from './attempt.ts';
import { isObject } from './checks.ts';
import { hash } from './hash.ts';
import { areQuestions, carryOver, firstVersionEdition, questionsOf } from './questions.ts';
import type { Exercise } from './read.ts';
import { studentKey } from './variants.ts';

const version = 2;

/** Answers that may be this student's too, and wait for them to say so. */
export interface OtherWork extends Attempt {
  /** The name that they were given under, or `null` if they gave way to a saved hand-in or to another name's. */
  from: string | null;
}

type Kind = 'work' | 'other';

/** What this browser keeps of one exercise: each name's work, and the name that is in use. */
export class Homework {
  readonly #nameKey: string;
  /** Tells these tasks from those of an edited exercise, whose answers are carried over but never written over. */
  readonly #edition: string;

  constructor(private readonly exercise: Exercise) {
    this.#nameKey = `perceptron-lab:student:${exercise.id}`;
    const tasks = questionsOf(exercise).map(({ wording, key, parts }) => JSON.stringify([wording, key, parts]));
    this.#edition = hash(tasks.sort().join()).toString(36);
    this.#migrate();
  }

  get student(): string {
    const name = store.read(this.#nameKey);
    return typeof name === 'string' ? name : '';
  }

  set student(name: string) {
    store.write(this.#nameKey, name || undefined);
  }

  read(student: string): Attempt {
    return this.#attemptIn(this.#entryOf(student, 'work'), student);
  }

  readOther(student: string): OtherWork | undefined {
    const entry = this.#entryOf(student, 'other');
    return entry && { ...this.#attemptIn(entry, student), from: typeof entry.from === 'string' ? entry.from : null };
  }

  write({ student, ...work }: Attempt | OtherWork): void {
    const { json, setupOfTask } = this.exercise;
    const asked = { title: json.title, lang: json.lang, questions: questionsOf(this.exercise), places: setupOfTask };
    const key = this.#prefixOf(student, 'from' in work ? 'other' : 'work') + this.#edition;
    store.write(key, { version, savedAt: new Date(), ...asked, ...work });
  }

  forget(student: string, kinds: Kind[] = ['work', 'other']): void {
    for (const key of kinds.flatMap((kind) => store.keys(this.#prefixOf(student, kind)))) store.write(key, undefined);
  }

  #prefixOf(student: string, kind: Kind): string {
    return `perceptron-lab:${kind}:${JSON.stringify([this.exercise.id, studentKey(student)])}:`;
  }

  /** That of this edition, or else the latest of another. A new title over all new wording is a new exercise. */
  #entryOf(student: string, kind: Kind): Record<string, unknown> | undefined {
    const { json } = this.exercise;
    const prefix = this.#prefixOf(student, kind);
    const own = store.read(prefix + this.#edition);
    if (isObject(own)) return own;
    const wordings = questionsOf(this.exercise).map(({ wording }) => wording);
    const isRelated = ({ title, lang, questions }: Record<string, unknown>): boolean =>
      title === json.title ||
      lang !== json.lang ||
      (areQuestions(questions) && questions.some(({ wording }) => wordings.includes(wording)));
    const others = store
      .keys(prefix)
      .map((key) => store.read(key))
      .filter(isObject)
      .filter(isRelated);
    return others.sort((a, b) => String(b.savedAt).localeCompare(String(a.savedAt)))[0];
  }

  #attemptIn(entry: Record<string, unknown> | undefined, student: string): Attempt {
    const { exercise } = this;
    const { questions, answers, lang, checked, experiments, places, variant } = entry ?? {};
    if (!areQuestions(questions) || !Array.isArray(answers)) return readAttempt(exercise, { student });
    const carried = carryOver(exercise, { questions, answers, lang });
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

  /** Version 1 kept one attempt for each edition, whatever the name. */
  #migrate(): void {
    const key = `perceptron-lab:exercise:${firstVersionEdition(this.exercise)}:${this.exercise.id}`;
    const old = store.read(key);
    if (!old) return;
    const attempt = readAttempt(this.exercise, old);
    if (!store.read(this.#prefixOf(attempt.student, 'work') + this.#edition)) {
      this.write(attempt);
      this.student = attempt.student;
    }
    if (!store.atRisk) store.write(key, undefined);
  }
}
