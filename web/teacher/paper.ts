import { html, nothing, type TemplateResult } from 'lit';
import { isAdaline } from '../api/settings.ts';
import { Lab } from '../element/lab.ts';
import { regionsDrawing } from '../element/main-figure.ts';
import { classNames, columnName, productSymbols } from '../element/names.ts';
import { asList, type Task, type Variation } from '../exercises/format.ts';
import { tolerancesOf } from '../exercises/marking.ts';
import { filled, type Numbers, written } from '../exercises/placeholders.ts';
import { phrase, prose } from '../exercises/prose.ts';
import { opensWithFigure } from '../exercises/read.ts';
import type { Sheet } from '../exercises/sheet.ts';
import type { Experiment } from '../experiment/experiment.ts';
import { sampleOf } from '../experiment/sample.ts';
import { sceneToSvg } from '../figures/svg.ts';
import { lightTheme } from '../figures/theme.ts';
import type { Words } from './words.ts';

// Worksheets and answer keys.

const surface = { width: 500, height: 340, theme: lightTheme, exported: true };
/** So few rows are there to be worked by hand, so they are listed. */
const listedRows = 12;
const letter = (index: number): string => String.fromCharCode(65 + index);
const numbers = (values: Iterable<number>): string => Array.from(values, (value) => written(value)).join(', ');

/** A figure as students first see it, as the address of a picture. */
export async function pictureOf(t: Words, experiment: Experiment): Promise<string> {
  let wake = (): void => {};
  const lab = Object.assign(new Lab(() => wake()), { t: t.lab, language: t.language });
  lab.load(experiment);
  lab.start();
  const busy = (): boolean =>
    lab.training?.state === 'running' ||
    (lab.trained && lab.timeline.position.sample > 0 && !lab.timeline.steps(lab.outcomes[0]));
  while (busy() && !lab.notice)
    await new Promise<void>((resolve) => {
      wake = resolve;
    });
  const svg = sceneToSvg(regionsDrawing(lab)(surface), surface);
  lab.stop();
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Settings and their values, in the lab's words. */
function settingRows(t: Words, settings: NonNullable<Variation['settings']>): [string, string][] {
  const names: Record<string, string> = {
    rule: t.lab.rule,
    eta: t.lab.eta,
    epochs: t.lab.epochs,
    standardize: t.lab.standardize,
    ...t.setup.settings,
  };
  const choices: Record<string, Record<string, string>> = { rule: t.lab.rules, ...t.setup.choices };
  return Object.entries(settings).map(([name, value]) => {
    if (typeof value === 'boolean') return [names[name], value ? t.exercise.yes : t.exercise.no];
    if (typeof value === 'object') return [names[name], `w = (${numbers(value.weights)}), b = ${written(value.bias)}`];
    return [names[name], choices[name]?.[value] ?? String(value)];
  });
}

function figureBlock(t: Words, { data, runs, features }: Experiment, picture: string): TemplateResult {
  const { rule, eta, epochs, standardize, useBias, init, labels, order, seed, loss, update } = runs[0].settings;
  const random = order !== 'given' || (typeof init === 'string' && init !== 'zeros');
  const rows = settingRows(t, {
    ...{ rule, eta, epochs, init, labels },
    ...(isAdaline({ rule }) ? { loss } : { update }),
    ...(order !== 'given' && { order }),
    ...(random && { seed }),
    ...(standardize && { standardize }),
    ...(!useBias && { useBias }),
  });
  if (features.length > 0) rows.push([t.freedoms.features, features.map((name) => productSymbols[name]).join(', ')]);
  const sample = sampleOf(data);
  const classes = classNames(t.lab, data);
  const columns = data.columns.map((column) => columnName(t.lab, data, column));
  const points = Array.from(
    sample.labels.length <= listedRows && sample.width <= 4 ? sample.labels : [],
    (label, row) =>
      html`<tr>${Array.from(sample.cells.subarray(row * sample.width, (row + 1) * sample.width), (cell) => html`<td>${written(cell, 6)}</td>`)}<td>${classes[label]}</td></tr>`,
  );
  return html`<div class="picture">
    <img src=${picture} width=${surface.width} height=${surface.height} alt=${t.figureOf(classes.join(', '))}>
    <div class="stack">
      <dl>${rows.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>
      ${points.length > 0 ? html`<table><tr>${[...columns, t.setup.pointClass].map((name) => html`<th scope="col">${name}</th>`)}</tr>${points}</table>` : nothing}
    </div>
  </div>`;
}

/** A task's right answer in a few words, as markup. */
function answerText(t: Words, sheet: Sheet, index: number): string {
  const task = sheet.exercise.json.tasks[index];
  const { right } = sheet.keys[index];
  if (task.kind === 'choice') return right.map(letter).join(', ');
  if (task.kind === 'number') {
    const tolerances = tolerancesOf(task, right);
    const named = (at: number): string =>
      task.labels ? `${filled(task.labels[at], sheet.numbers[sheet.exercise.setupOfTask[index]])}: ` : '';
    return right
      .map((value, at) => named(at) + written(value) + (tolerances[at] ? ` (± ${written(tolerances[at], 2)})` : ''))
      .join('; ');
  }
  if (task.kind === 'text' || !task.solution) return t.answersVary;
  const { settings = {}, features, threshold, data, split } = task.solution;
  const changes = [
    ...settingRows(t, settings).map((row) => row.join(': ')),
    features?.map((name) => productSymbols[name]).join(', '),
    typeof threshold === 'number' && `${t.freedoms.threshold}: ${written(threshold)}`,
    data?.X && data.X.length <= listedRows
      ? data.X.map((row, at) => `(${numbers(row)}) → ${data.y?.[at]}`).join(', ')
      : (data || split) && t.otherPoints,
  ];
  return t.forExample(changes.filter(Boolean).join('; '));
}

function answerSpace(t: Words, task: Task, fill: (text: string) => string): unknown {
  if (task.kind === 'choice')
    return html`<ol class="lettered">${task.options.map(({ text }) => html`<li>${phrase(fill(text))}</li>`)}</ol>`;
  if (task.kind !== 'number') return html`<div class="lines">${[1, 2, 3].map(() => html`<i></i>`)}</div>`;
  const labels = task.labels ?? asList(task.answer).map(() => t.exercise.answer);
  return html`<p class="blanks">${labels.map((label) => html`<span>${phrase(fill(label))} <i></i></span>`)}</p>`;
}

export interface Paper {
  sheet: Sheet;
  student: string;
  /** One for each figure. */
  pictures: string[];
  /** For an answer key: what `{{own …}}` stands for in each goal's solution. */
  solved?: (Numbers | undefined)[];
}

/** One student's worksheet, or with `keyed` the same with its answers. */
export function worksheet(
  t: Words,
  { sheet, student, pictures, solved }: Paper,
  keyed: boolean,
  code?: TemplateResult,
): TemplateResult {
  const { json, setupOfTask } = sheet.exercise;
  const text = (source: string | undefined, place: number, own?: Numbers): unknown =>
    source
      ? html`<div class="prose" lang=${json.lang ?? nothing}>${prose(filled(source, own, sheet.numbers[place]))}</div>`
      : nothing;
  const figure = (place: number): TemplateResult => figureBlock(t, sheet.setups[place].experiment, pictures[place]);
  const tasks = json.tasks.map((task, index) => {
    const place = setupOfTask[index];
    return html`
      ${text(task.intro, place)}
      ${task.figure ? figure(place) : nothing}
      <div class="question">
        <h3>${t.exercise.task(index + 1)}${task.points === undefined ? nothing : html` <span class="note">${t.exercise.points(task.points)}</span>`}</h3>
        ${text(task.text, place)}
        ${keyed && task.kind !== 'choice' ? nothing : answerSpace(t, task, (source) => filled(source, sheet.numbers[place]))}
        ${keyed ? html`<div class="key"><p><b>${phrase(answerText(t, sheet, index))}</b></p>${text(task.explanation, place, solved?.[index])}</div>` : nothing}
      </div>`;
  });
  return html`<div class="paper">
    <div class="head">
      <div class="stack">
        <h2 lang=${json.lang ?? nothing}>${json.title}${keyed ? ` · ${t.papers.key}` : nothing}</h2>
        ${keyed ? nothing : html`<p class="blanks"><span>${t.student} <i class="name">${student}</i></span></p>`}
        ${keyed && json.variants ? html`<p><b>${t.keyOfOriginal}</b></p>` : nothing}
        ${text(json.text, 0)}
      </div>
      ${keyed ? nothing : code}
    </div>
    ${opensWithFigure(json) ? figure(0) : nothing}
    ${tasks}
  </div>`;
}

/** The answers that differ from student to student, a row each. */
export function classKey(t: Words, papers: Omit<Paper, 'pictures'>[]): TemplateResult {
  const { title, tasks } = papers[0].sheet.exercise.json;
  const columns = [...tasks.keys()].filter((index) => ['number', 'choice'].includes(tasks[index].kind));
  return html`<div class="paper">
    <h2>${title} · ${t.keyByStudent}</h2>
    <table>
      <thead><tr><th scope="col">${t.student}</th>${columns.map((index) => html`<th scope="col">${t.exercise.task(index + 1)}</th>`)}</tr></thead>
      <tbody>${papers.map(({ sheet, student }) => html`<tr><th scope="row">${student}</th>${columns.map((index) => html`<td>${tasks[index].kind === 'number' ? numbers(sheet.keys[index].right) : answerText(t, sheet, index)}</td>`)}</tr>`)}</tbody>
    </table>
  </div>`;
}
