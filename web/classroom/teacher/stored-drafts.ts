import * as v from 'valibot';
import { aSwitch, type Check, described, oneOf } from '../../api/checks.ts';
import { newKey, store } from '../../storage/store.ts';
import { ifValid } from '../exercises/checks.ts';
import { type ExerciseJson, exerciseFormat } from '../exercises/format.ts';
import { hash } from '../exercises/hash.ts';

const prefix = 'perceptron-lab:draft:';
const version = 2;
/** Of spare drafts. It is about a hundred ordinary ones. */
const keptCharacters = 250_000;

/** A draft may be unfinished, so little of it is checked. */
const aDraft = described(
  v.object({ format: oneOf([exerciseFormat]), tasks: v.array(v.unknown()) }),
) as Check<ExerciseJson>;

const anEntry = v.object({
  draft: aDraft,
  /** In milliseconds since 1970. */
  savedAt: v.fallback(v.number(), 0),
  /** A copy from before a removal, or of a file that has not been edited. Only these are ever dropped, oldest first. */
  spare: v.fallback(v.optional(aSwitch), undefined),
  /** For a copy from before a removal, the key of the draft that it is a copy of. */
  of: v.fallback(v.optional(v.string()), undefined),
});

/** Each draft has a key of its own, so what one tab opens or writes cannot touch another tab's. */
export type StoredDraft = v.InferOutput<typeof anEntry> & { key: string };

export const newDraftKey = (): string => prefix + newKey();

export function readDraft(key: string): StoredDraft | undefined {
  const entry = ifValid(store.read(key), anEntry);
  return entry && { key, ...entry };
}

export const writeDraft = ({ key, ...entry }: StoredDraft): boolean => store.write(key, { version, ...entry });

/** The latest first. */
export const allDrafts = (): StoredDraft[] =>
  store
    .keys(prefix)
    .flatMap((key) => readDraft(key) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);

export function dropOldSpares(): void {
  let characters = 0;
  const spares = allDrafts().filter(({ spare }) => spare);
  for (const [age, { key, draft }] of spares.entries()) {
    characters += JSON.stringify(draft).length;
    if (age > 1 && characters > keptCharacters) store.write(key, undefined);
  }
}

/** Version 1 kept all drafts under one key. */
export function migrateDrafts(): void {
  const oldKey = 'perceptron-lab:teacher';
  const { draft, earlier } = Object(store.read(oldKey));
  const drafts = [draft, earlier].flat().flatMap((each) => ifValid(each, aDraft) ?? []);
  const now = Date.now();
  // Named by its content, so that a second migration repeats no draft and overwrites no edit.
  const moved = drafts.map((each, age) => {
    const key = prefix + hash(JSON.stringify(each));
    return writeDraft(readDraft(key) ?? { key, draft: each, savedAt: now - age });
  });
  if (drafts.length > 0 && moved.every(Boolean)) store.write(oldKey, undefined);
}
