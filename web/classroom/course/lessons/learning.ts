import { generate } from '../../../api/datasets.ts';
import type { Settings } from '../../../api/settings.ts';
import type { Lessons } from '../../../locales/en/lessons/course.ts';
import type { Variation } from '../../exercises/format.ts';
import {
  byHand,
  choice,
  gate,
  goal,
  model,
  modelLabels,
  named,
  number,
  run,
  type Structure,
  shown,
  startAt,
  toDrag,
  untrained,
} from './tasks.ts';

export function line(t: Lessons['line']): Structure {
  const { X, y } = generate('clouds', { size: 40 });
  const [mornings, start] = [named({ X, y }, t.names), startAt(1, -0.5, -1)];
  const noErrors = { errors: { quantity: 'errors', is: 0 } } as const;
  const and = startAt(1, 1, -1.5);
  const biasOfAnd = { quantity: 'bias', with: { settings: and } } as const;
  return {
    ...toDrag(mornings, start),
    tasks: [
      shown(
        choice(t.raiseBias, { turns: false, right: true, shrinks: false }),
        t.shown.raiseBias,
        [{}, { action: 'glide', with: { settings: startAt(1, -0.5, 1) } }],
        [],
      ),
      goal(
        t.clouds,
        noErrors,
        { settings: startAt(1, 1, 0) },
        { ...byHand(mornings, start), show: ['status', 'weights', 'probe'] },
      ),
      goal(t.and, noErrors, { settings: and }, byHand(gate('and'), startAt(1, -1, -0.5))),
      goal(t.or, noErrors, { settings: startAt(1, 1, -0.5) }, byHand(gate('or'), and)),
      number(t.threshold, { ...biasOfAnd, times: -1 }, { bias: biasOfAnd }),
    ],
  };
}

export function update(t: Lessons['update']): Structure {
  const points = named(
    {
      X: [
        [1, 2],
        [-1, 2],
        [0, -1],
      ],
      y: [1, 0, 0],
      box: [-3, 3, -2, 5],
    },
    t.names,
  );
  const view = { ...untrained, equalScales: true };
  const settings: Settings = { init: 'zeros', eta: 1, epochs: 3 };
  const experiment = run(points, settings, view);
  const fromZero = { with: { settings } };
  const [start, step] = [{ action: 'start' }, { action: 'update' }] as const;
  const hagan = run(points, { textbook: 'hagan', useBias: false, eta: 1, epochs: 2, ...startAt(1, -0.8, 0) }, view);
  const weights = (update: number): ReturnType<typeof model> => model({ update }).slice(0, 2);
  return {
    ...toDrag(points, { ...settings, ...startAt(0.2, 1, -0.5) }),
    tasks: [
      shown(
        number(
          t.first,
          model({ ...fromZero, update: 1 }),
          { added: model({ ...fromZero, update: 1, times: -1 }), unmoved: model({ ...fromZero, epoch: 0 }) },
          { labels: modelLabels },
        ),
        t.shown.first,
        [{ ...fromZero, ...start }, step],
        [],
      ),
      shown(
        number(
          t.second,
          model({ update: 2 }),
          { unmoved: model({ update: 1 }), tooFar: model({ update: 3 }) },
          { labels: modelLabels, figure: { experiment, show: ['transport', 'steps'] } },
        ),
        t.shown.second,
        [step, step],
        [],
      ),
      number(
        t.penalty,
        { quantity: 'netInput', update: 3, times: -1 },
        { netInput: { quantity: 'netInput', update: 3 }, after: { quantity: 'loss' } },
      ),
      shown(
        number(
          t.textbook,
          weights(3),
          { first: weights(1), second: weights(2) },
          { labels: modelLabels.slice(0, 2), figure: { experiment: hagan, show: ['transport', 'steps'] } },
        ),
        t.shown.textbook,
        [start, step, step, step],
        [],
      ),
    ],
  };
}

export function iris(t: Lessons['iris']): Structure {
  const settings: Settings = { init: 'normal', epochs: 8 };
  const experiment = run({}, settings, untrained);
  const trained: Variation = { settings };
  const firstErrors = { quantity: 'errors', epoch: 1, with: trained } as const;
  const firstUpdates = { ...firstErrors, quantity: 'epochUpdates' } as const;
  return {
    ...toDrag({}, startAt(1, 0.2, -6.2)),
    values: { firstErrors, firstUpdates, wrongRow: { quantity: 'row', update: 1, with: trained } },
    tasks: [
      shown(
        choice(t.predict, {
          none: [{ ...firstErrors, is: 0 }],
          updates: [{ ...firstErrors, is: firstUpdates }],
          right: [{ ...firstErrors, is: { quantity: 'rows', times: 0.5 } }],
        }),
        t.shown.predict,
        [{ with: trained, action: 'start' }, { action: 'update' }, { action: 'update' }, { action: 'epoch' }],
        [],
      ),
      number(
        t.third,
        { quantity: 'errors', epoch: 3 },
        { updates: { quantity: 'epochUpdates', epoch: 3 }, end: { quantity: 'errors' } },
        { figure: { experiment, show: ['status', 'transport', 'progress'] } },
      ),
      number(t.stop, { quantity: 'convergedAt' }, { early: 5, last: { quantity: 'epochs' } }),
    ],
  };
}

export function rate(t: Lessons['rate']): Structure {
  const zeros: Settings = { init: 'zeros', eta: 0.1, epochs: 10 };
  const given = startAt(0.6, 0.1, 0);
  const tenfold: Variation = { settings: { eta: 1 } };
  const firstEdition: Settings = { textbook: 'raschka-2015', eta: 0.01 };
  const [fromZero, fromGiven] = [{ init: 'zeros' } as const, given].map((start) => ({
    settings: { ...firstEdition, ...start },
  }));
  const updates = { quantity: 'updates' } as const;
  const converged = { quantity: 'converged', is: true } as const;
  return {
    experiment: run({}, zeros),
    show: ['status', 'transport', 'progress'],
    values: {
      tenfoldEta: { quantity: 'eta', with: tenfold },
      bookEta: { quantity: 'eta', with: fromZero },
      bookWeight: { quantity: 'weight', with: fromZero },
      bookBias: { quantity: 'bias', with: fromZero },
      givenWeight: { quantity: 'weight', with: fromGiven },
      givenBias: { quantity: 'bias', with: fromGiven },
    },
    tasks: [
      shown(
        choice(t.predict, {
          fewer: [{ ...updates, with: tenfold, below: updates }],
          more: [{ ...updates, with: tenfold, above: updates }],
          right: [{ ...updates, with: tenfold, is: updates }],
        }),
        t.shown.predict,
        [{}, { with: tenfold, action: 'play' }],
      ),
      number(
        t.scaled,
        { quantity: 'weight', feature: 2, with: tenfold },
        { unchanged: { quantity: 'weight', feature: 2 }, first: { quantity: 'weight', with: tenfold } },
        { figure: { experiment: run({}, zeros), show: ['eta', 'status', 'progress'], unlock: ['eta'] } },
      ),
      goal(
        t.headStart,
        { updates: { ...updates, atMost: 3 }, converged },
        { settings: startAt(0, 1, -2.5) },
        { experiment: run({}, zeros, untrained), show: ['status', 'transport', 'weights'], unlock: ['init'] },
      ),
      goal(
        t.slow,
        { updates: { ...updates, above: 50 }, converged },
        { settings: { eta: 0.001 } },
        {
          experiment: run({}, { ...zeros, ...given, epochs: 30 }),
          show: ['eta', 'status', 'progress'],
          unlock: ['eta'],
        },
      ),
    ],
  };
}
