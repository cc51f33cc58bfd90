import type { Job } from '../api/job.ts';
import type { ExperimentJson } from '../experiment/json.ts';
import { parseNumber } from '../figures/numbers.ts';
import type { Messages } from '../messages/exercise/index.ts';
import { isObject } from './checks.ts';
import { wordOf } from './errors.ts';
import { differences, readExperiment, withinLocks } from './figure.ts';
import { asList, type ChoiceTask, type GoalTask, type NumberTask } from './format.ts';
import { limited, Meter, nearly } from './meter.ts';
import { type Numbers, numbersFor, placeholdersIn, repliesOf } from './placeholders.ts';
import { quantities } from './quantities.ts';
import type { Key, Sheet } from './sheet.ts';
import { wordShortfall } from './wording.ts';

/** An option's index, the numbers as they were typed, a text, or an experiment. `null` is no answer. */
export type Answer = number | string[] | string | ExperimentJson | null;

export interface Mark {
  /** Free text is `written`, and left for the teacher to read. */
  verdict: 'right' | 'wrong' | 'written' | 'blank';
  /** The author's words about this mistake. */
  hint?: string;
  /** The lab's own, where the author has none. */
  remark?: (t: Messages) => string;
  /** What `{{own …}}` stands for. */
  numbers?: Numbers;
  /** The locked things that the student's experiment had changed, by lock name. */
  restored?: string[];
}

const blank: Mark = { verdict: 'blank' };
const usualTolerance = '1%';

/** How far each of a task's numbers may be from these values. A count must be exact, unless the task says otherwise. */
export function tolerancesOf(task: NumberTask, values: readonly (number | null)[]): number[] {
  return asList(task.answer).map((operand, index) => {
    const real = typeof operand === 'object' && quantities[operand.quantity].type === 'real';
    const tolerance = task.tolerance ?? (real ? usualTolerance : 0);
    return typeof tolerance === 'number'
      ? tolerance
      : (Math.abs(values[index] ?? 0) * Number.parseFloat(tolerance)) / 100;
  });
}

/** What a typed number may mean. "6,274" is a decimal in Berlin and thousands in Seoul, and "95%" is 0.95 or 95. */
function readingsOf(typed: string): number[] {
  const text = typed.normalize('NFKC').trim();
  const bare = text.replace(/\s*%$/, '');
  const readings = [parseNumber(bare)];
  if (/^\D?[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/.test(bare)) readings.push(parseNumber(bare.replace(/[, ]/g, '')));
  if (bare !== text) readings.push(readings[0] / 100);
  return readings.filter(Number.isFinite);
}

function markNumber(task: NumberTask, key: Key, answer: Answer): Mark {
  const typed = key.right.map((_, index) => String((Array.isArray(answer) && answer[index]) || ''));
  if (typed.every((text) => !text.trim())) return blank;
  const readings = typed.map(readingsOf);
  if (readings.some(({ length }) => length === 0)) return { verdict: 'wrong', remark: (t) => t.notNumber };
  const agreement = (values: readonly (number | null)[], slack = 1): boolean[] =>
    tolerancesOf(task, values).map((tolerance, index) => {
      const value = values[index];
      return value !== null && readings[index].some((reading) => nearly(reading, value, slack * tolerance));
    });
  const matches = (values: readonly (number | null)[], slack = 1): boolean => agreement(values, slack).every(Boolean);
  if (matches(key.right)) return { verdict: 'right' };
  const mistake = task.mistakes?.find((_, index) => matches(key.mistakes[index]));
  if (mistake) return { verdict: 'wrong', hint: mistake.hint };
  const wrong: Mark = { verdict: 'wrong', hint: task.hint };
  if (matches(key.right.map((value) => -value))) return { ...wrong, remark: (t) => t.wrongSign };
  if (matches(key.right, 5)) return { ...wrong, remark: (t) => t.close };
  const right = agreement(key.right).filter(Boolean).length;
  return right > 0 ? { ...wrong, remark: (t) => t.partlyRight(right, typed.length) } : wrong;
}

function markChoice(task: ChoiceTask, key: Key, answer: Answer): Mark {
  const option = typeof answer === 'number' ? task.options[answer] : undefined;
  if (!option) return blank;
  return key.right.includes(answer as number)
    ? { verdict: 'right' }
    : { verdict: 'wrong', hint: option.hint ?? task.hint };
}

function* markGoal(task: GoalTask, sheet: Sheet, index: number, answer: Answer): Job<Mark> {
  if (!isObject(answer)) return blank;
  const setup = sheet.setups[sheet.exercise.setupOfTask[index]];
  const own = placeholdersIn(repliesOf(task), sheet.exercise.json.values).filter((placeholder) => placeholder.own);
  function* judge(meter: Meter): Job<Mark> {
    const shortfall = yield* meter.shortfall(task.conditions);
    const numbers = yield* numbersFor(meter, own);
    if (!shortfall) return { verdict: 'right', numbers };
    if (shortfall.condition.hint) return { verdict: 'wrong', hint: shortfall.condition.hint, numbers };
    return { verdict: 'wrong', hint: task.hint, remark: (t) => wordShortfall(t, shortfall), numbers };
  }
  try {
    const given = readExperiment(answer);
    const permitted = withinLocks(setup, given);
    return {
      ...(yield* limited(Meter.use(permitted, setup.experiment, judge))),
      restored: differences(given, permitted),
    };
  } catch (error) {
    return { verdict: 'wrong', remark: (t) => wordOf(error, t) };
  }
}

/** Marks one answer from nothing but the sheet. It never throws: an answer of the wrong shape is no answer. */
export function* mark(sheet: Sheet, index: number, answer: Answer): Job<Mark> {
  const task = sheet.exercise.json.tasks[index];
  if (task.kind === 'goal') return yield* markGoal(task, sheet, index, answer);
  if (task.kind === 'number') return markNumber(task, sheet.keys[index], answer);
  if (task.kind === 'choice') return markChoice(task, sheet.keys[index], answer);
  return typeof answer === 'string' && answer.trim() ? { verdict: 'written' } : blank;
}
