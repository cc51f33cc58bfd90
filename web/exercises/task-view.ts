import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../element/fields.ts';
import type { Messages } from '../messages/exercise/index.ts';
import { asList, type ChoiceTask, limits, type NumberTask, type Task } from './format.ts';
import type { Mark } from './marking.ts';
import { filled, written } from './placeholders.ts';
import { phrase, prose } from './prose.ts';
import type { Session } from './session.ts';
import type { Key, Sheet } from './sheet.ts';

/** What the pieces of one task's form share. */
interface Context {
  t: Messages;
  session: Session;
  index: number;
  /** A solved task keeps its answer, so that trying something else cannot lose it. */
  frozen: boolean;
  fill(text: string): string;
  lang: string | typeof nothing;
}

const typedIn = (event: Event): string => (event.target as HTMLInputElement).value;

/** MathML gives a field no name, so a label that is only a formula is also given as its TeX. */
const formulaIn = (label: string): string | typeof nothing => label.trim().match(/^\$([^$]+)\$$/)?.[1] ?? nothing;

function options({ session, index, frozen, fill, lang }: Context, task: ChoiceTask): TemplateResult {
  const chosen = session.answerTo(index);
  return html`<div class="options" role="radiogroup" aria-labelledby="question-${index}" lang=${lang}>
    ${task.options.map(
      ({ text }, option) =>
        html`<label><input type="radio" name="option" aria-label=${formulaIn(fill(text))} .checked=${live(option === chosen)} ?disabled=${frozen && option !== chosen} @change=${() => session.setAnswer(index, option)}><span>${phrase(fill(text))}</span></label>`,
    )}
  </div>`;
}

/** A text field, since a phone's decimal keypad has no minus sign. */
function numbers({ t, session, index, frozen, fill }: Context, task: NumberTask): TemplateResult[] {
  const answer = session.answerTo(index);
  const typed = asList(task.answer).map((_, place) => (Array.isArray(answer) && answer[place]) || '');
  return typed.map(
    (text, place) =>
      html`<label class="blank"><span>${task.labels ? phrase(fill(task.labels[place])) : t.answer}</span><input class="number" type="text" autocomplete="off" spellcheck="false" maxlength=${limits.nameLength} aria-label=${formulaIn(fill(task.labels?.[place] ?? ''))} aria-describedby="question-${index}" .value=${live(text)} ?readonly=${frozen} @input=${(event: Event) => session.setAnswer(index, typed.with(place, typedIn(event)))}></label>`,
  );
}

function freeText({ session, index, frozen }: Context): TemplateResult {
  const answer = session.answerTo(index);
  return html`<textarea rows="4" maxlength=${limits.textLength} aria-labelledby="question-${index}" .value=${live(typeof answer === 'string' ? answer : '')} ?readonly=${frozen} @input=${(event: Event) => session.setAnswer(index, typedIn(event))}></textarea>`;
}

function feedback({ t, session, index, fill, lang }: Context, { verdict, hint, remark }: Mark): TemplateResult {
  if (verdict === 'blank') return html`<p>${session.reviewing ? t.noAnswer : t.answerFirst}</p>`;
  if (!session.selfChecking) return html`<p><b>${t.verdicts.written}</b></p>`;
  const reply = verdict === 'wrong' ? hint : session.exercise.json.tasks[index].explanation;
  return html`
    ${session.reviewing && verdict === 'written' ? nothing : html`<p><b class=${verdict}>${t.verdicts[verdict]}</b> ${remark?.(t)}</p>`}
    ${reply ? html`<div class="prose" lang=${lang}>${prose(fill(reply))}</div>` : nothing}`;
}

/** For the teacher, beside a student's answer that missed it. */
function rightAnswer({ t, session, index, fill }: Context, task: Task, { right }: Key): unknown {
  if (!session.reviewing || session.isSolved(index) || right.length === 0) return nothing;
  const texts = right.map((value) => (task.kind === 'choice' ? fill(task.options[value].text) : written(value)));
  return html`<p class="note">${t.rightAnswer} ${phrase(texts.join('; '))}</p>`;
}

/** One task: its question, the place for an answer, and what came of checking it. */
export function taskView(
  t: Messages,
  session: Session,
  sheet: Sheet,
  index: number,
  showAnswer: () => void,
): TemplateResult {
  const { json, setupOfTask } = sheet.exercise;
  const task = json.tasks[index];
  const result = session.marks[index];
  const verdict = session.selfChecking ? result?.verdict : undefined;
  const frozen = session.reviewing || verdict === 'right';
  const fill = (text: string): string => filled(text, result?.numbers, sheet.numbers[setupOfTask[index]]);
  const context: Context = { t, session, index, frozen, fill, lang: json.lang ?? nothing };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!frozen) session.check(index);
  };
  const checks = session.selfChecking && task.kind !== 'text';
  const label = task.kind === 'goal' ? (checks ? t.checkExperiment : t.keepExperiment) : checks ? t.check : t.keep;
  // The form is only there for the Enter key. A sandboxed frame does not submit forms, so the button acts by itself.
  return html`<form class="task" data-kind=${task.kind} data-verdict=${verdict ?? nothing} @submit=${submit}>
    <p class="caption">${t.task(index + 1)}${task.points === undefined ? nothing : ` · ${t.points(task.points)}`}</p>
    <div class="prose" id="question-${index}" lang=${context.lang}>${prose(fill(task.text))}</div>
    ${task.kind === 'choice' ? options(context, task) : task.kind === 'text' ? freeText(context) : nothing}
    <div class="row">
      ${task.kind === 'number' ? numbers(context, task) : nothing}
      ${session.reviewing && task.kind === 'goal' && verdict !== 'blank' ? button(t.showAnswer, showAnswer) : nothing}
      ${session.reviewing ? nothing : html`<button class="primary" aria-describedby="question-${index}" aria-disabled=${frozen || nothing} @click=${submit}>${label}</button>`}
    </div>
    <div class="feedback" role="status">${result ? feedback(context, result) : session.isMarking(index) ? t.working : nothing}${rightAnswer(context, task, sheet.keys[index])}</div>
  </form>`;
}
