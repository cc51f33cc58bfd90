import { isAdaline, maxEpochs, type Settings } from '../api/settings.ts';
import { rateAdvice } from '../experiment/advice.ts';
import { type Outcome, tally } from '../experiment/outcome.ts';
import { formatNumber } from '../figures/numbers.ts';
import type { Lab } from './lab.ts';
import type { Lockable } from './locks.ts';
import { isSeparable } from './separability.ts';

export interface Remedy {
  label: string;
  act(): void;
}

/** What happened, in plain words, and what one click can do about it. */
export interface Status {
  text: string;
  remedies: Remedy[];
}

const total = (counts: Uint32Array): number => counts.reduce((sum, count) => sum + count, 0);

/** No remedy, if it would change something that is locked. */
export function settingsRemedy(lab: Lab, label: string, settings: Settings): Remedy[] {
  const locked = Object.keys(settings).some((name) => lab.locks.has(name as Lockable));
  return locked ? [] : [{ label, act: () => lab.changeSettings(settings) }];
}

export function moreEpochs(lab: Lab): Remedy[] {
  const epochs = Math.min(maxEpochs, Math.max(10, lab.settings.epochs * 10));
  return epochs > lab.settings.epochs ? settingsRemedy(lab, lab.t.moreEpochs(epochs), { epochs }) : [];
}

function verdictOf(lab: Lab, { settings, status, verdicts, histories, advice }: Outcome): Status {
  const { t } = lab;
  const rate = (eta: number): Remedy[] => settingsRemedy(lab, t.useRate(formatNumber(eta)), { eta });
  const standardizing = settings.standardize ? [] : settingsRemedy(lab, t.useStandardizing, { standardize: true });
  if (status === 'converged') {
    const epoch = Math.max(...verdicts.map((verdict) => verdict.convergedAt ?? 0));
    const updates = histories.reduce((sum, history) => sum + total(history.updates), 0);
    return { text: advice ? t.convergedNearOptimum(epoch) : t.converged(epoch, updates), remedies: [] };
  }
  if (status === 'diverged') {
    if (!advice) return { text: t.overflowed, remedies: settings.eta > 0.1 ? rate(0.1) : [] };
    const text = settings.rule === 'adaline-gd' ? t.divergedAbove(formatNumber(advice.quoted)) : t.diverged;
    // Standardizing brings a stable η with it, unless η is locked.
    const futile =
      lab.locks.has('eta') &&
      settings.eta >= (rateAdvice(lab.experiment, { ...settings, standardize: true })?.limit ?? 0);
    return { text, remedies: futile ? [] : [...standardizing, ...rate(advice.suggested)] };
  }
  if (advice && verdicts.some((verdict) => verdict.hovering))
    return { text: t.hovering, remedies: rate(Math.min(advice.suggested, Number((settings.eta / 4).toPrecision(1)))) };
  if (advice) {
    const faster = settings.eta * 5 <= advice.suggested ? rate(advice.suggested) : moreEpochs(lab);
    return { text: t.outOfEpochs(settings.epochs), remedies: [...standardizing, ...faster] };
  }
  const separable = isSeparable(lab);
  if (separable !== false)
    return {
      text: (separable ? t.outOfEpochsSeparable : t.outOfEpochs)(settings.epochs),
      remedies: [...moreEpochs(lab), ...standardizing],
    };
  const pocket = settings.rule === 'perceptron' ? settingsRemedy(lab, t.usePocket, { rule: 'pocket' }) : [];
  return { text: t.inseparable, remedies: pocket };
}

function momentOf({ t, timeline }: Lab, { settings, histories }: Outcome): string {
  const { epoch, sample } = timeline.position;
  if (sample > 0) return t.withinEpoch(epoch + 1, sample);
  if (epoch === 0) return t.atStart;
  const sumOf = (series: 'updates' | 'loss'): number =>
    histories.reduce((sum, each) => sum + (each[series][epoch - 1] ?? 0), 0);
  return isAdaline(settings)
    ? t.lossInEpoch(epoch, formatNumber(sumOf('loss')))
    : t.afterEpoch(epoch, sumOf('updates'));
}

function scoreOf({ t, timeline, sample }: Lab, outcome: Outcome): string[] {
  const { assessment, classifier } = timeline.snapshot(outcome);
  const [training, test] = [tally(assessment.training), tally(assessment.test)];
  const counted = [training.rows, sample.origin ?? 'points', test.rows > 0] as const;
  const blank = classifier.models.every(({ weights }) => weights.every((weight) => weight === 0));
  return [
    blank ? t.noBoundary : training.wrong > 0 ? t.someWrong(training.wrong, ...counted) : t.allCorrect(...counted),
    ...(test.rows > 0 ? [t.testResult(test.wrong, test.rows)] : []),
  ];
}

function untrainable(lab: Lab): Status {
  const { t, sample } = lab;
  if (lab.failure)
    return {
      text: lab.word(lab.failure),
      remedies: lab.undoStack.past.length > 0 ? [{ label: t.undo, act: () => lab.travel('past') }] : [],
    };
  const startDrawing = (): void => {
    lab.editing = true;
    lab.refresh();
  };
  const remedies = lab.editing || lab.locks.has('points') ? [] : [{ label: t.startDrawing, act: startDrawing }];
  return { text: sample.present.length > 0 ? t.oneClass : t.noPoints, remedies };
}

export function statusOf(lab: Lab): Status {
  const { t, training, timeline } = lab;
  const [outcome] = lab.outcomes;
  if (!training) return untrainable(lab);
  if (training.state === 'running') {
    const cancel = (): void => {
      training.cancel();
      lab.refresh();
    };
    return { text: t.training, remedies: [{ label: t.cancel, act: cancel }] };
  }
  if (!lab.trained)
    return { text: t.stopped(timeline.length), remedies: [{ label: t.resume, act: () => lab.resume() }] };
  const finished = timeline.position.epoch >= outcome.training.epochs() && lab.settings.epochs > 0;
  const { text, remedies } = finished ? verdictOf(lab, outcome) : { text: momentOf(lab, outcome), remedies: [] };
  return { text: [text, ...scoreOf(lab, outcome)].join(lab.language === 'ja' ? '' : ' '), remedies };
}
