import { aSwitch, type Check, checkValue, numberBetween, oneOf, someOf, wholeNumber } from '../../api/checks.ts';
import { maxEpochs } from '../../api/settings.ts';
import { maxRuns } from '../../experiment/experiment.ts';
import { aNumber, anObject, anything, checkFields, checkList, checkText, isObject, shaped } from './checks.ts';
import { inTask, refuse } from './errors.ts';
import { lockNames, type Setup, setupOf, showNames } from './figure.ts';
import {
  asList,
  type Condition,
  comparisons,
  type ExerciseJson,
  exerciseFormat,
  exerciseVersion,
  handInFormat,
  limits,
  type NumberTask,
  type Operand,
  type Quantity,
  type Task,
  taskKinds,
  type Variation,
  variables,
} from './format.ts';
import { placeholdersIn, promptsOf, repliesOf } from './placeholders.ts';
import { maxTargetPoints, quantities, quantityNames } from './quantities.ts';

/** An exercise that has been checked. */
export interface Exercise {
  json: ExerciseJson;
  id: string;
  /** The exercise's own figure first, if it has one, and then those of its tasks. */
  setups: Setup[];
  /** For each task, the figure that it is about. */
  setupOfTask: number[];
}

const aCount = wholeNumber(0, 2 ** 31 - 1);
const quantityChecks = {
  quantity: oneOf(quantityNames),
  epoch: wholeNumber(0, maxEpochs),
  update: aCount,
  sample: aCount,
  feature: wholeNumber(1, 259),
  run: wholeNumber(1, maxRuns),
  points: wholeNumber(2, maxTargetPoints),
  times: aNumber,
  with: anObject,
};
const figureChecks = {
  experiment: anObject,
  show: someOf(showNames),
  lock: someOf(['all', ...lockNames]),
  unlock: someOf(lockNames),
};
const aTolerance = shaped((value: number | string) =>
  typeof value === 'string' ? /^\d+(\.\d+)?%$/.test(value) : Number.isFinite(value) && value >= 0,
);
const aRange = shaped(
  (range: number[] | null) =>
    range === null ||
    (Array.isArray(range) && range.length === 2 && range.every(Number.isFinite) && range[0] <= range[1]),
);
const ownFields: Record<Task['kind'], Record<string, Check>> = {
  choice: { options: anything },
  multiple: { options: anything },
  number: { answer: anything, labels: anything, tolerance: aTolerance, ranges: anything, mistakes: anything },
  text: {},
  goal: { conditions: anything, solution: anObject },
};

/** Its contents are checked when it is applied. */
function checkVariation(variation: Variation): void {
  const threshold = shaped((value) => value === null || Number.isFinite(value));
  checkFields(variation, { settings: anObject, data: anObject, features: anything, split: anObject, threshold });
}

function checkQuantity(given: Quantity, more: Record<string, Check> = {}, texts: string[] = []): void {
  checkFields(given, { ...quantityChecks, ...more }, texts, ['quantity']);
  const name = given.quantity;
  const { timing, perFeature, perPoints } = quantities[name];
  const times = (['epoch', 'update', 'sample'] as const).filter((field) => given[field] !== undefined);
  if (times.length > 1) refuse((t) => t.faults.twoMoments);
  if (times.length > 0 && !timing) refuse((t) => t.faults.doesNotTake(name, times[0]));
  if (given.feature !== undefined && !perFeature) refuse((t) => t.faults.doesNotTake(name, 'feature'));
  if (given.points !== undefined && !perPoints) refuse((t) => t.faults.doesNotTake(name, 'points'));
  if (timing === 'step' && !(given.update || given.sample)) refuse((t) => t.faults.needsStep(name));
  if (given.with) checkVariation(given.with);
}

function checkOperand(name: string, operand: Operand): void {
  if (typeof operand === 'object') checkQuantity(operand);
  else if (typeof operand !== 'boolean') checkValue(name, operand, aNumber);
}

function checkConditions(name: string, conditions: Condition[]): void {
  checkList(name, conditions, 1);
  for (const condition of conditions) {
    checkQuantity(condition, Object.fromEntries(comparisons.map((each) => [each, anything])), ['hint']);
    const used = comparisons.filter((each) => condition[each] !== undefined);
    if (used.length === 0) refuse((t) => t.faults.missing(comparisons.join(' / ')));
    for (const each of used) checkOperand(each, condition[each] as Operand);
  }
}

function checkNumberTask({ answer, labels, ranges, mistakes = [] }: NumberTask): void {
  if (answer === undefined) refuse((t) => t.faults.missing('answer'));
  const { length } = asList(answer);
  checkList('answer', asList(answer), 1);
  if (labels !== undefined || length > 1) checkList('labels', labels, length, length);
  for (const label of labels ?? []) checkText('labels', label);
  if (ranges !== undefined) checkList('ranges', ranges, length, length);
  for (const range of ranges ?? []) checkValue('ranges', range, aRange);
  checkList('mistakes', mistakes, 0);
  for (const mistake of mistakes) checkFields(mistake, { answer: anything }, ['hint'], ['answer', 'hint']);
  for (const operands of [answer, ...mistakes.map((mistake) => mistake.answer)].map(asList)) {
    checkList('answer', operands, length, length);
    for (const operand of operands) checkOperand('answer', operand);
  }
}

function checkPlaceholders(texts: string[], values: ExerciseJson['values'], ownAllowed = false): void {
  for (const { source, quantity, digits, own } of placeholdersIn(texts, values)) {
    if (!quantityNames.includes(quantity.quantity)) refuse((t) => t.faults.unknownPlaceholder(source.slice(0, 60)));
    checkQuantity(quantity);
    checkValue('digits', digits, wholeNumber(1, 15));
    if (own && !ownAllowed) refuse((t) => t.faults.ownOutsideGoal(source));
  }
}

function checkTask(task: Task, values: ExerciseJson['values']): void {
  checkValue('kind', task?.kind, oneOf(taskKinds));
  const checks = { kind: anything, figure: anObject, points: numberBetween(0, 1000), ...ownFields[task.kind] };
  checkFields(task, checks, ['intro', 'text', 'hint', 'explanation'], ['text']);
  if (task.figure) checkFields(task.figure, figureChecks);
  if (task.kind === 'number') checkNumberTask(task);
  if (task.kind === 'goal') {
    checkConditions('conditions', task.conditions);
    if (task.solution) checkVariation(task.solution);
  }
  if (task.kind === 'choice' || task.kind === 'multiple') {
    checkList('options', task.options, 2);
    for (const option of task.options) {
      checkFields(option, { correct: anything }, ['text', 'hint'], ['text']);
      if (option.correct !== undefined && typeof option.correct !== 'boolean')
        checkConditions('correct', option.correct);
    }
  }
  checkPlaceholders(promptsOf(task), values);
  checkPlaceholders(repliesOf(task), values, task.kind === 'goal');
}

function checkHead(json: ExerciseJson): void {
  const checks = {
    format: anything,
    version: oneOf([exerciseVersion]),
    ...figureChecks,
    values: anObject,
    tasks: anything,
    stepwise: aSwitch,
    selfCheck: aSwitch,
    variants: anObject,
  };
  checkFields(json, checks, ['id', 'title', 'lang', 'text', 'closing'], ['title']);
  for (const name of ['id', 'title', 'lang'] as const) checkText(name, json[name] ?? '', 200);
  checkList('tasks', json.tasks, 1, limits.tasks);
  for (const quantity of Object.values(json.values ?? {})) checkQuantity(quantity);
  checkPlaceholders([json.text ?? '', json.closing ?? ''], json.values);
  if (!json.variants) return;
  checkFields(json.variants, { vary: someOf(variables), require: anything }, [], ['vary']);
  checkList('vary', json.variants.vary, 1, variables.length);
  if (json.variants.require) checkConditions('require', json.variants.require);
}

/** Whether a lab follows the opening text. There is none if the first task brings its own and the exercise has none. */
export const opensWithFigure = (json: ExerciseJson): boolean => json.experiment !== undefined || !json.tasks[0].figure;

/** Checks an exercise, wherever it comes from. Throws an error that names the fault, which `wordOf` can translate. */
export function readExercise(given: unknown): Exercise {
  if (isObject(given) && given.format === handInFormat) refuse((t) => t.faults.isHandIn);
  if (!isObject(given) || (given.format ?? (given.tasks ? exerciseFormat : '')) !== exerciseFormat)
    refuse((t) => t.faults.notExercise);
  if (Number(given.version) > exerciseVersion) refuse((t) => t.faults.newer);
  const json = structuredClone(given) as unknown as ExerciseJson;
  checkHead(json);
  const setups: Setup[] = [];
  const setupOfTask = json.tasks.map((task, index) => {
    if (index === 0 && (!isObject(task) || opensWithFigure(json))) setups.push(setupOf(json));
    try {
      checkTask(task, json.values);
      if (task.figure) setups.push(setupOf(task.figure));
    } catch (error) {
      throw inTask(index, error);
    }
    return setups.length - 1;
  });
  return {
    json: { format: exerciseFormat, version: exerciseVersion, ...json },
    id: json.id || json.title,
    setups,
    setupOfTask,
  };
}
