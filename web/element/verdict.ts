import { sum } from 'd3-array';
import type { RateAdvice } from '#core';
import { complete } from '../api/job.ts';
import { rateAdvice } from '../experiment/advice.ts';
import type { Outcome } from '../experiment/outcome.ts';
import { formatLimit, formatNumber } from '../figures/numbers.ts';
import { traitsOf } from '../rules/rules.ts';
import type { Lab } from './lab.ts';
import { answerNote, classNames } from './names.ts';
import {
  moreEpochs,
  otherBoundaries,
  type Remedy,
  type Status,
  settingsRemedy,
  standardizing,
  whereInseparable,
} from './remedies.ts';
import { sentences } from './sentences.ts';
import { highClass, isSeparable } from './separability.ts';

const rate = (lab: Lab, eta: number): Remedy[] => settingsRemedy(lab, lab.t.useRate(formatNumber(eta)), { eta });

function adalineVerdict(lab: Lab, outcome: Outcome, allCorrect: boolean): Status {
  const { t } = lab;
  const { settings, status, verdicts, convergedAt } = outcome;
  const advice = outcome.advice as RateAdvice;
  if (status === 'diverged') {
    const text = traitsOf(settings).fullBatch ? t.divergedAbove(formatLimit(advice.limit, settings.eta)) : t.diverged;
    // Standardizing brings a stable η with it, unless η is locked.
    const divergesAnyway =
      lab.locks.has('eta') &&
      settings.eta >= (complete(rateAdvice(lab.experiment, { ...settings, standardize: true }))?.limit ?? 0);
    return { text, remedies: divergesAnyway ? [] : [...standardizing(lab), ...rate(lab, advice.suggested)] };
  }
  if (verdicts.every((verdict) => verdict.status === 'converged' || verdict.stalled)) {
    const ending = convergedAt ? t.convergedNearOptimum(convergedAt) : t.stalled;
    const other = allCorrect ? undefined : otherBoundaries(lab);
    return { text: sentences(lab, ending, other?.text), remedies: other?.remedies ?? [] };
  }
  if (verdicts.some((verdict) => verdict.hovering)) {
    const eta = Math.min(advice.suggested, Number((settings.eta / 4).toPrecision(1)));
    return { text: t.hovering, remedies: rate(lab, eta) };
  }
  const faster = settings.eta * 5 <= advice.suggested ? rate(lab, advice.suggested) : moreEpochs(lab);
  return {
    text: sentences(lab, t.outOfEpochs(settings.epochs), allCorrect && t.lossCanFall),
    remedies: [...standardizing(lab), ...faster],
  };
}

function perceptronVerdict(lab: Lab, outcome: Outcome, allCorrect: boolean): Status {
  const { t } = lab;
  const { settings, status, verdicts, histories, convergedAt } = outcome;
  if (convergedAt) {
    const text = sentences(lab, t.converged(convergedAt, outcome.run.totalUpdates()), answerNote(t, settings));
    // An answer that does not settle follows the trained weights as samples are seen. Random mistakes leave none to see.
    const catchesUp = traitsOf(settings).answer?.settles === false && settings.order !== 'random-mistake';
    // A random start that happens to be right leaves nothing to watch.
    const lucky = convergedAt === 1 && typeof settings.init === 'string' && settings.init !== 'zeros';
    const otherStart = lucky ? settingsRemedy(lab, t.otherStart, { seed: (settings.seed + 1) % 2 ** 32 }) : [];
    return {
      text,
      remedies: catchesUp && !allCorrect ? moreEpochs(lab) : otherStart,
      meaning: t.convergedMeaning(convergedAt),
    };
  }
  if (status === 'diverged') return { text: t.overflowed, remedies: settings.eta > 0.1 ? rate(lab, 0.1) : [] };

  const unsettled = [...verdicts.keys()].filter((neuron) => verdicts[neuron].status !== 'converged');
  const inseparable = unsettled.filter((neuron) => isSeparable(lab, neuron) === false);
  if (inseparable.length > 0) {
    const names = inseparable.map((neuron) => classNames(t, lab.experiment.data)[highClass(lab, neuron)]);
    const text = verdicts.length === 1 ? t.inseparable : t.inseparableFromRest(names);
    return { text: sentences(lab, text, otherBoundaries(lab).text), remedies: whereInseparable(lab) };
  }
  if (allCorrect) {
    const updates = sum(histories, (history) => history.updates[settings.epochs - 1]);
    return { text: t.stillUpdating(settings.epochs, updates), remedies: moreEpochs(lab) };
  }
  const holdsBack = outcome.problem.rowsInEpoch(settings.epochs) < lab.sample.labels.length;
  const separable = unsettled.every((neuron) => isSeparable(lab, neuron));
  return {
    text: separable ? t.outOfEpochsSeparable(settings.epochs, holdsBack) : t.outOfEpochs(settings.epochs),
    remedies: [...moreEpochs(lab), ...standardizing(lab)],
  };
}

const familyVerdicts = { perceptron: perceptronVerdict, adaline: adalineVerdict };

/** How the first run ended. `allCorrect` is of the training rows, which the next sentence counts. */
export function verdictOf(lab: Lab, outcome: Outcome, allCorrect: boolean): Status {
  const { settings, status, lastArrival } = outcome;
  if (status === 'unfinished' && lastArrival >= settings.epochs)
    return { text: lab.t.pointsToCome(lastArrival + 1), remedies: moreEpochs(lab) };
  return familyVerdicts[traitsOf(settings).family](lab, outcome, allCorrect);
}
