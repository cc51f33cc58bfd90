import type { Settings } from '../../api/settings.ts';
import type { DataJson, ExperimentJson } from '../../experiment/json.ts';
import type { QuantityName } from './quantities.ts';

// An exercise as it is stored. docs/exercises.md describes every field.

export const exerciseFormat = 'perceptron-lab exercise';
export const exerciseVersion = 1;
export const handInFormat = 'perceptron-lab hand-in';

export const limits = { tasks: 50, items: 12, textLength: 20_000, nameLength: 100, rows: 10_000, fileBytes: 2_000_000 };

/** What differs from a figure's experiment. */
export interface Variation extends Pick<ExperimentJson, 'features' | 'split'> {
  settings?: Settings;
  /** With a `name` or an `X` it is other data; without, it changes options such as `seed` or `groups`. */
  data?: DataJson;
  threshold?: number | null;
}

/** A number that the core computes. With no `epoch`, `update` or `sample`, it is taken at the end of the run. */
export interface Quantity {
  quantity: QuantityName;
  epoch?: number;
  update?: number;
  sample?: number;
  /** These two count from 1. */
  feature?: number;
  run?: number;
  /** N, for the means over random targets. */
  points?: number;
  times?: number;
  with?: Variation;
}

export type Operand = number | boolean | Quantity;

export const comparisons = ['is', 'atLeast', 'atMost', 'above', 'below'] as const;
export type Comparison = (typeof comparisons)[number];

export interface Condition extends Quantity, Partial<Record<Comparison, Operand>> {
  /** Shown when a goal fails on this condition. */
  hint?: string;
}

/** A live lab. Everything is locked unless `lock` or `unlock` says otherwise. */
export interface Figure {
  experiment?: ExperimentJson;
  show?: string[];
  lock?: string[];
  unlock?: string[];
}

interface TaskBase {
  /** Prose that comes before the task, and before its figure. */
  intro?: string;
  /** A new lab, which this task and those after it are about. */
  figure?: Figure;
  text: string;
  /** For a wrong answer that has no hint of its own. */
  hint?: string;
  explanation?: string;
  points?: number;
}

export interface Option {
  text: string;
  /** With conditions, the option is right where they all hold. */
  correct?: boolean | Condition[];
  hint?: string;
}

/** The student picks one option of a `choice`, and any right one counts. Of a `multiple` they pick all the right ones. */
export interface ChoiceTask extends TaskBase {
  kind: 'choice' | 'multiple';
  options: Option[];
}

export interface NumberTask extends TaskBase {
  kind: 'number';
  /** A list asks for several numbers at once. */
  answer: Operand | Operand[];
  labels?: string[];
  /** A distance, or a share of the answer such as "2%". */
  tolerance?: number | string;
  /** For results that vary by chance: for each number, the least and the most that are right too, or `null`. */
  ranges?: ([least: number, most: number] | null)[];
  mistakes?: { answer: Operand | Operand[]; hint: string }[];
}

export interface TextTask extends TaskBase {
  kind: 'text';
}

export interface GoalTask extends TaskBase {
  kind: 'goal';
  conditions: Condition[];
  /** One way to reach the goal, which proves that it can be reached. */
  solution?: Variation;
}

export type Task = ChoiceTask | NumberTask | TextTask | GoalTask;
export const taskKinds = ['number', 'choice', 'multiple', 'goal', 'text'] as const;

export const variables = ['data', 'start', 'seed'] as const;
export type Variable = (typeof variables)[number];

export interface ExerciseJson extends Figure {
  format?: typeof exerciseFormat;
  version?: number;
  /** Tells this exercise's hand-ins and saved work from another's. By default, the title. */
  id?: string;
  title: string;
  /** The language of the texts, as a tag such as "ja". */
  lang?: string;
  text?: string;
  /** Quantities that placeholders can name. */
  values?: Record<string, Quantity>;
  tasks: Task[];
  /** Shown when every task is solved. */
  closing?: string;
  /** Shows a task only when the one before it has been tried. */
  stepwise?: boolean;
  /** `false` keeps verdicts, hints and explanations from the student. */
  selfCheck?: boolean;
  variants?: { vary: Variable[]; require?: Condition[] };
}

export const asList = <Item>(items: Item | Item[]): Item[] => (Array.isArray(items) ? items : [items]);

/** The quantities on which the answer to a number or a choice depends. */
export function quantitiesIn(task: Task): Quantity[] {
  const conditions =
    'options' in task ? task.options.flatMap(({ correct }) => (Array.isArray(correct) ? correct : [])) : [];
  const bounds = conditions.flatMap((condition) => comparisons.map((name) => condition[name]));
  return (task.kind === 'number' ? asList(task.answer) : [...conditions, ...bounds]).filter(
    (each) => typeof each === 'object',
  );
}

/** Whether the author's own word decides any part of the answer. It is then known to hold only for the figure as written. */
export const hasFixedAnswer = (task: Task): boolean =>
  task.kind === 'number'
    ? asList(task.answer).some((operand) => typeof operand !== 'object')
    : 'options' in task && task.options.some(({ correct }) => correct === true);

export const pointsOf = (task: Task): number => task.points ?? 1;
