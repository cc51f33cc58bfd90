import type { Job } from '../api/job.ts';
import { type Difference, isPrecise, isSameModel, modelAt } from './comparison.ts';
import { type Fitting, fitsAmong } from './fitting.ts';
import {
  adviceFor,
  ask,
  bare,
  type Doubt,
  disputed,
  type Finding,
  type Inquiry,
  isTelling,
  trainsAlike,
} from './inquiry.ts';
import type { Program } from './program.ts';
import { lastMoment, type Reading } from './readings.ts';

/** Whether a reading goes on until the lab's weights change no more. */
function* reachesEnd(own: Fitting, reading: Reading): Job<boolean> {
  const { field, interval } = reading;
  const [last, { epochs }] = [lastMoment(reading), own.program.settings];
  if (interval === 'epoch' && last >= epochs) return true;
  const printed = yield* own.trace(field.neuron, interval, last);
  const whole = yield* own.trace(field.neuron, 'epoch', epochs);
  return isSameModel(modelAt(printed.history, last), modelAt(whole.history, epochs));
}

/** The lab gives these numbers. What remains is whether a different program would too. */
export function* weighAgreement({ own, candidates, programs }: Inquiry, readings: Reading[]): Job<Finding> {
  const telling = readings.filter((reading) => isTelling(reading, own.program));
  // A wrong program's updates can be the lab's misclassified counts.
  const unsure = readings.find(
    ({ quantity }, index) => quantity === 'errors' && candidates[index][0].quantity !== quantity,
  );
  if (unsure && telling.length === 0) return ask(unsure.field);

  // Short numbers may be exact, or match only because they are short.
  const rounded: Difference[] = [];
  // Precise weights say little of a bias with one decimal.
  const isRoughBias = ({ quantity, rows }: Reading): boolean => quantity === 'bias' && rows[0][0].tolerance > 0.05;
  for (const reading of [...telling.filter((each) => !isPrecise(each)), ...readings.filter(isRoughBias)]) {
    const difference = yield* own.difference(reading, true);
    if (difference) rounded.push(difference);
  }
  const literal = rounded.length > 0 ? [] : telling.filter(({ field }) => field.numpy).map(({ field }) => field);
  const precise = telling.filter((reading) => isPrecise(reading) || literal.includes(reading.field));
  let isWhole = false;
  for (const reading of precise) isWhole ||= yield* reachesEnd(own, reading);

  const causes: Program[] = [];
  for (const fit of yield* fitsAmong(programs(1), candidates, literal)) {
    if (yield* trainsAlike(own.program, fit.program, readings)) continue;
    const question = disputed(readings, fit.readings);
    if (question) return ask(question);
    causes.push(fit.program);
  }

  const doubts: [Doubt, boolean][] = [
    ['noWeights', telling.length === 0],
    ['overflow', telling.every(({ rows }) => rows[0].some(({ value }) => !Number.isFinite(value)))],
    ['rounded', precise.length === 0 ? rounded.length > 0 : rounded.some(({ reading }) => isRoughBias(reading))],
    ['fewDigits', precise.length === 0],
    ['threshold', readings.some(({ negated, field }) => negated && field.kind !== 'threshold')],
    ['endsEarly', !isWhole],
    ['lookalikes', causes.length > 0],
  ];
  const doubt = doubts.find(([, applies]) => applies)?.[0];
  if (!doubt) return { ...bare('agrees'), readings };
  const differences = doubt === 'rounded' ? rounded.slice(0, 1) : [];
  const advice =
    (doubt === 'endsEarly' || doubt === 'threshold') && causes.length === 0 ? undefined : adviceFor(readings);
  return { verdict: 'consistent', readings, differences, causes, doubt, advice };
}
