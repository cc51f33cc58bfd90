import { isAdaline, presetOf, type ResolvedSettings, resolveSettings, type Settings } from '../api/settings.ts';
import { rateAdvice } from './advice.ts';
import { type Experiment, type ExperimentData, firstExperiment, inputCount } from './experiment.ts';

// Each function here takes an experiment and returns the one that the user would expect after a change. In particular,
// a change of anything but η never lands on a diverging η by accident.

const conventions = ['labels', 'init', 'order', 'update', 'loss'] as const;
const perceptronDefaults = { eta: 0.1, epochs: 10 };
const adalineEpochs = 50;

/** Fills in settings as the element does: the perceptron's η and epochs are the book's, and Adaline's η is stable. */
export function settingsFor(experiment: Experiment, given: Settings): ResolvedSettings {
  const settings = resolveSettings(given);
  if (!isAdaline(settings))
    return { ...settings, eta: given.eta ?? perceptronDefaults.eta, epochs: given.epochs ?? perceptronDefaults.epochs };
  return { ...settings, eta: given.eta ?? rateAdvice(experiment, settings)?.suggested ?? settings.eta };
}

/**
 * Keeps a chosen η unless it has become unstable, and lets a suggested one follow the suggestion.
 * While points are being edited η moves only when it must, and one that diverged already stays.
 */
function steadied(
  before: [Experiment, ResolvedSettings],
  after: [Experiment, ResolvedSettings],
  editing: boolean,
): number {
  const { eta } = after[1];
  const advice = rateAdvice(...after);
  if (!advice || (editing && eta < advice.limit)) return eta;
  const earlier = rateAdvice(...before);
  if (editing) return earlier && eta >= earlier.limit ? eta : advice.suggested;
  return eta >= advice.limit || eta === earlier?.suggested ? advice.suggested : eta;
}

/** A change to the data, the features or the split. */
export function withProblem(before: Experiment, change: Partial<Experiment>, editing = false): Experiment {
  const after = { ...before, ...change };
  if (after.data.columns.length < 2) after.features = [];
  const runs = before.runs.map(({ settings }) => {
    const fits = typeof settings.init === 'string' || settings.init.weights.length === inputCount(after);
    const fitted = fits ? settings : { ...settings, init: presetOf(settings.textbook, settings.rule).init };
    return { settings: { ...fitted, eta: steadied([before, settings], [after, fitted], editing) } };
  });
  return { ...after, runs };
}

/** Another data set. The extra features, split and threshold were chosen for the old one, and go unless `kept`. */
export function withData(
  before: Experiment,
  data: ExperimentData,
  kept: { has(name: 'features' | 'split' | 'threshold'): boolean } = new Set(),
): Experiment {
  const { features } = kept.has('features') ? before : firstExperiment;
  const { split } = kept.has('split') ? before : firstExperiment;
  const drops = before.view.threshold !== null && !kept.has('threshold');
  const view = drops ? { ...before.view, threshold: null, position: null } : before.view;
  return withProblem(before, { data, features, split, view });
}

/** What follows from a new rule or textbook: its conventions, apart from those that the user chose for themselves. */
function following(old: ResolvedSettings, change: Settings): Settings {
  const { rule = old.rule, textbook = old.textbook } = change;
  const [from, to] = [presetOf(old.textbook, old.rule), presetOf(textbook, rule)];
  const follows = conventions.filter((name) => textbook !== old.textbook || old[name] === from[name]);
  const implied: Settings = Object.fromEntries(follows.map((name) => [name, to[name]]));
  if (rule === 'adaline-sgd' && old.order === 'random-mistake') implied.order = to.order;
  if (isAdaline(to) === isAdaline(old)) return implied;
  const usualEpochs = (settings: ResolvedSettings): number =>
    isAdaline(settings) ? adalineEpochs : perceptronDefaults.epochs;
  return {
    ...implied,
    eta: perceptronDefaults.eta,
    epochs: old.epochs === usualEpochs(old) ? usualEpochs(to) : old.epochs,
  };
}

/** Changes one run's settings. Throws if they are not valid. */
export function withSettings(before: Experiment, change: Settings, run = 0): Experiment {
  const old = before.runs[run].settings;
  const settings = resolveSettings({ ...old, ...following(old, change), ...change });
  if (change.eta === undefined) {
    const reshapesLoss = (['standardize', 'useBias', 'loss', 'batchSize'] as const).some(
      (name) => settings[name] !== old[name],
    );
    if (settings.rule !== old.rule) settings.eta = rateAdvice(before, settings)?.suggested ?? settings.eta;
    else if (reshapesLoss) settings.eta = steadied([before, old], [before, settings], false);
  }
  return { ...before, runs: before.runs.map((other, index) => (index === run ? { settings } : other)) };
}

/** A fresh experiment. */
export function experimentWith(data: ExperimentData, settings: Settings, rest: Partial<Experiment> = {}): Experiment {
  const experiment = { ...firstExperiment, ...rest, data };
  return { ...experiment, runs: [{ settings: settingsFor(experiment, settings) }] };
}
