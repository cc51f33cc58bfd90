import { LabError, type Wording } from '../api/errors.ts';

interface Answer {
  label: Wording;
  act(): void;
}

/** An error that comes with buttons to resolve it. */
export class Question extends LabError {
  constructor(
    word: Wording,
    readonly answers: Answer[],
  ) {
    super(word);
  }
}

export const loadFailure = (retry: () => void): Question =>
  new Question((m) => m.partMissing, [{ label: (m) => m.tryAgain, act: retry }]);
