import { Memo } from '../element/memo.ts';
import type { Sheet } from '../exercises/sheet.ts';
import { ExerciseView } from '../exercises/view.ts';

/** The exercise as a student sees it. What is answered here is kept only until the exercise changes. */
export function previewTab(): (sheet: Sheet) => ExerciseView {
  const view = new ExerciseView();
  const shown = new Memo<void>();
  return (sheet) => {
    shown.get([sheet], () => view.open(sheet.exercise.json, { student: view.attempt?.student }));
    return view;
  };
}
