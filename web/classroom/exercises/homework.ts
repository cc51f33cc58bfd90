import * as v from 'valibot';
import { store } from '../../storage/store.ts';
import { type Attempt, readAttempt } from './attempt.ts';
import { ifValid } from './checks.ts';
import { hash } from './hash.ts';
import { aQuestionList, carryOver, firstVersionEdition, questionsOf } from './questions.ts';
import type { Exercise } from './read.ts';
import { studentKey } from './variants.ts';

const version = 2;

/** Answers that may be this student's too, until they accept or reject them. */
export interface OtherWork extends Attempt {
  /** The name that they were given under, or `null` if a saved hand-in or another name's answers replaced them. */
  from: string | null;
}

type Kind = 'work' | 'other';

const anyList = v.fallback(v.array(v.unknown()), []);

/** The items of its lists are checked by `readAttempt`, once they have been matched to the present tasks. */
const anEntry = v.object({
  savedAt: v.fallback(v.string(), ''),
  title: v.optional(v.unknown()),
  lang: v.optional(v.unknown()),
  questions: aQuestionList,
  answers: v.array(v.unknown()),
  /** For each task, the figure that it was about. */
  places: v.fallback(v.array(v.number()), []),
  variant: v.optional(v.unknown()),
  checked: anyList,
  experiments: anyList,
  from: v.fallback(v.nullable(v.string()), null),
});
type Entry = v.InferOutput<typeof anEntry>;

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
    return ifValid(store.read(this.#nameKey), v.string()) ?? '';
  }

  set student(name: string) {
    store.write(this.#nameKey, name || undefined);
  }

  read(student: string): Attempt {
    return this.#attemptIn(this.#entryOf(student, 'work'), student);
  }

  readOther(student: string): OtherWork | undefined {
    const entry = this.#entryOf(student, 'other');
    return entry && { ...this.#attemptIn(entry, student), from: entry.from };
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

  /** That of this edition, or else the latest of another. With a new title and no task in common, it is another exercise. */
  #entryOf(student: string, kind: Kind): Entry | undefined {
    const { json } = this.exercise;
    const prefix = this.#prefixOf(student, kind);
    const own = ifValid(store.read(prefix + this.#edition), anEntry);
    if (own) return own;
    const wordings = questionsOf(this.exercise).map(({ wording }) => wording);
    const isRelated = ({ title, lang, questions }: Entry): boolean =>
      title === json.title || lang !== json.lang || questions.some(({ wording }) => wordings.includes(wording));
    const others = store.keys(prefix).flatMap((key) => ifValid(store.read(key), anEntry) ?? []);
    return others.filter(isRelated).sort((a, b) => b.savedAt.localeCompare(a.savedAt))[0];
  }

  #attemptIn(entry: Entry | undefined, student: string): Attempt {
    const { exercise } = this;
    if (!entry) return readAttempt(exercise, { student });
    const carried = carryOver(exercise, entry);
    const figures = carried.map(({ from = -1 }) => entry.experiments[entry.places[from]]);
    const figureAt = (place: number): unknown => figures.find((own, at) => own && exercise.setupOfTask[at] === place);
    return readAttempt(exercise, {
      student,
      variant: entry.variant,
      answers: carried.map(({ answer }) => answer),
      checked: carried.map(({ from = -1 }) => entry.checked[from]),
      experiments: [...exercise.setups.keys()].map(figureAt),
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
