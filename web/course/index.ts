import { html, nothing, render } from 'lit';
import { ExerciseView } from '../exercises/view.ts';
import { type Language, loadMessages } from '../messages/catalog.ts';
import { catalog, type Messages } from '../messages/course/index.ts';
import { startHeader } from '../pages/header.ts';
import { contents } from './contents.ts';
import { lessonPage } from './lesson-page.ts';
import { Progress } from './progress.ts';
import { styles } from './styles.ts';
import { type LessonName, lessonExercise, lessonNames } from './syllabus.ts';

/** The course: its contents, or the lesson that the address names. */
export default function mount(main: HTMLElement): void {
  const progress = new Progress();
  let t: Messages | undefined;
  let lesson: { name: LessonName; view: ExerciseView } | undefined;

  function openLesson(name: LessonName, { lessons }: Messages): ExerciseView {
    const view = new ExerciseView();
    const save = (): void => {
      if (view.session?.sheet) progress.save(name, { ...view.session.progress, attempt: view.session.attempt });
      draw();
    };
    view.addEventListener('answer', save);
    // Saved answers have now been marked afresh. If the lesson has changed since, the count may be out of date.
    view.addEventListener('ready', () => {
      if ((progress.of(name)?.solved ?? 0) !== view.session?.progress.solved) save();
    });
    try {
      view.open(lessonExercise(name, lessons), progress.of(name)?.attempt, { heading: 0 });
    } catch (error) {
      view.fail(error);
    }
    return view;
  }

  function draw(): void {
    if (!t) return;
    const page = lesson ? lessonPage(t, progress, lesson.name, lesson.view, reset) : contents(t, progress, reset);
    const warning = progress.atRisk ? html`<p>${t.notSaved}</p>` : nothing;
    render(html`<div class="course">${page}<div class="warning" role="alert">${warning}</div></div>`, main);
  }

  function open(): void {
    if (!t) return;
    const name = lessonNames.find((each) => location.hash === `#${each}`);
    lesson = name && { name, view: openLesson(name, t) };
    entitle(name ? t.lessons[name].title : undefined);
    draw();
  }

  /** As if a new page had loaded, also for the keyboard and a screen reader. */
  function turnPage(): void {
    open();
    main.querySelector('h1')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function reset(): void {
    if (!t || !confirm(lesson ? t.confirmResetLesson : t.confirmResetAll)) return;
    progress.forget(lesson && [lesson.name]);
    turnPage();
  }

  async function speak(language: Language): Promise<void> {
    const messages = await loadMessages(catalog, language);
    if (language !== document.documentElement.lang) return;
    t = messages;
    open();
  }

  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles.styleSheet as CSSStyleSheet];
  addEventListener('hashchange', turnPage);
  // Another tab's work. An open lesson takes it up, or its next save would overwrite it.
  addEventListener('storage', ({ key }) => (lesson && key?.endsWith(`/${lesson.name}`) ? open() : draw()));
  const entitle = startHeader('lessons', speak);
}
