import { Memo } from '../../element/memo.ts';
import { readAttempt } from '../exercises/attempt.ts';
import { nameForm } from '../exercises/name-form.ts';
import type { Sheet } from '../exercises/sheet.ts';
import { studentKey } from '../exercises/variants.ts';
import { ExerciseView, type ViewOptions } from '../exercises/view.ts';

/** The exercise as a student sees it. What is answered here is kept only until the exercise changes. */
export function previewTab(): (sheet: Sheet) => ExerciseView {
  const view = new ExerciseView();
  const shown = new Memo<unknown>();
  return (sheet) => {
    const { exercise } = sheet;
    const rename = (student: string): void => {
      if (studentKey(student) !== studentKey(view.session?.student ?? ''))
        view.adopt(readAttempt(exercise, { student }));
    };
    const options: ViewOptions = { header: exercise.json.variants && ((t, session) => nameForm(t, session, rename)) };
    shown.get([sheet], () => view.open(exercise, { student: view.session?.student }, options));
    return view;
  };
}
