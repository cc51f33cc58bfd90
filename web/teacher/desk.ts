import type { Work } from '../element/scheduler.ts';
import { begin } from '../exercises/begin.ts';
import { isObject } from '../exercises/checks.ts';
import { ExerciseError, wordOf } from '../exercises/errors.ts';
import { type ExerciseJson, exerciseFormat } from '../exercises/format.ts';
import { readExercise } from '../exercises/read.ts';
import type { Sheet } from '../exercises/sheet.ts';
import { Shelf } from '../exercises/storage.ts';
import { holdsWork, isBlank, newDraft } from './draft.ts';
import { type Review, reviewOf } from './review.ts';
import type { Words } from './words.ts';

/** Typing should not wait for the core. */
const pauseMilliseconds = 150;
/** Of earlier drafts. It is about a hundred ordinary ones. */
const keptCharacters = 250_000;

const draftIn = (value: unknown): ExerciseJson | undefined =>
  isObject(value) && value.format === exerciseFormat && Array.isArray(value.tasks)
    ? (value as unknown as ExerciseJson)
    : undefined;

/** The state of the teacher's page: the exercise in hand, and what the core makes of it. It knows no DOM. */
export class Desk {
  draft: ExerciseJson;
  /** The drafts from before each thing that threw work away, the latest first. */
  earlier: ExerciseJson[];
  /** The last one to finish. While `reviewing`, it is of an older draft. */
  review: Review = { readings: new Map(), solutions: new Map() };
  reviewing = true;
  notice: unknown;
  readonly shelf: Shelf;
  #work: Work<Review> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    public t: Words,
    readonly refresh: () => void,
  ) {
    this.shelf = new Shelf('teacher', refresh);
    const { draft, earlier } = Object(this.shelf.read());
    this.draft = draftIn(draft) ?? newDraft({}, t.language);
    this.earlier = [earlier].flat().flatMap((each) => draftIn(each) ?? []);
    this.#review();
  }

  /** The exercise, if it is finished and checked. */
  get sheet(): Sheet | undefined {
    return this.reviewing ? undefined : this.review.sheet;
  }

  speak(t: Words): void {
    this.t = t;
    if (isBlank(this.draft)) this.draft.lang = t.language;
    if (!this.sheet) this.#review();
    this.refresh();
  }

  edit(change: () => void): void {
    change();
    this.notice = undefined;
    this.shelf.write(() => ({ version: 1, draft: this.draft, earlier: this.earlier }));
    this.#review();
  }

  /** An edit that loses something, which `undo` brings back. */
  discard(change: () => void): void {
    if (holdsWork(this.draft)) this.earlier.unshift(structuredClone(this.draft));
    while (this.earlier.length > 1 && JSON.stringify(this.earlier).length > keptCharacters) this.earlier.pop();
    this.edit(change);
  }

  replace(draft: ExerciseJson): void {
    this.discard(() => {
      this.draft = draft;
    });
  }

  /** The present draft goes to the back of the line, so that going too far loses nothing. */
  undo(): void {
    this.edit(() => {
      if (holdsWork(this.draft)) this.earlier.push(this.draft);
      this.draft = this.earlier.shift() ?? this.draft;
    });
  }

  /** Takes up the exercise that a source gives. If it gives none, the draft stays. */
  async open(source: Promise<unknown>): Promise<void> {
    try {
      const { json, id } = readExercise(await source);
      // With the id spelled out, mending the title does not orphan the hand-ins.
      this.replace({ ...json, id });
    } catch (error) {
      this.notify(new ExerciseError((t) => `${t.cannotOpen} ${wordOf(error, t)}`));
    }
  }

  notify(notice: unknown): void {
    this.notice = notice;
    this.refresh();
  }

  word(error: unknown): string {
    return wordOf(error, this.t.exercise);
  }

  #review(): void {
    this.reviewing = true;
    this.#work?.cancel();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#work = begin(reviewOf(this.draft, this.t), (work) => {
        if (work.state !== 'done') return;
        [this.review, this.reviewing] = [work.value as Review, false];
        this.refresh();
      });
    }, pauseMilliseconds);
    this.refresh();
  }
}
