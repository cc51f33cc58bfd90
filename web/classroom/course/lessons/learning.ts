import type { Settings } from '../../../api/settings.ts';
import type { DataJson } from '../../../experiment/json.ts';
import type { Lessons } from '../../../locales/en/lessons/course.ts';
import type { Variation } from '../../exercises/format.ts';
import {
  byHand,
  choice,
  gate,
  goal,
  model,
  modelLabels,
  number,
  run,
  type Structure,
  startAt,
  untrained,
} from './tasks.ts';

export function line(t: Lessons['line']): Structure {
  const clouds = byHand({ name: 'clouds', size: 40 }, startAt(1, -0.5, -1));
  const noErrors = { errors: { quantity: 'errors', is: 0 } } as const;
  const and = startAt(1, 1, -1.5);
  const biasOfAnd = { quantity: 'bias', with: { settings: and } } as const;
  return {
    experiment: clouds.experiment,
    show: [],
    tasks: [
      choice(t.raiseBias, { turns: false, right: true, shrinks: false }),
      goal(t.clouds, noErrors, { settings: startAt(1, 1, 0) }, clouds),
      goal(t.and, noErrors, { settings: and }, byHand(gate('and'), startAt(1, -1, -0.5))),
      goal(t.or, noErrors, { settings: startAt(1, 1, -0.5) }, byHand(gate('or'), and)),
      number(t.threshold, { ...biasOfAnd, times: -1 }, { bias: biasOfAnd }),
    ],
  };
}

export function update(t: Lessons['update']): Structure {
  const points: DataJson = {
    X: [
      [1, 2],
      [-1, 2],
      [0, -1],
    ],
    y: [1, 0, 0],
    box: [-3, 3, -2, 5],
  };
  const view = { ...untrained, equalScales: true };
  const experiment = run(points, { init: 'zeros', eta: 1, epochs: 3 }, view);
  const hagan = run(points, { textbook: 'hagan', useBias: false, eta: 1, epochs: 2, ...startAt(1, -0.8, 0) }, view);
  const weights = (update: number): ReturnType<typeof model> => model({ update }).slice(0, 2);
  return {
    experiment,
    show: [],
    tasks: [
      number(
        t.first,
        model({ update: 1 }),
        { added: model({ update: 1, times: -1 }), unmoved: model({ epoch: 0 }) },
        { labels: modelLabels },
      ),
      number(
        t.second,
        model({ update: 2 }),
        { unmoved: model({ update: 1 }), tooFar: model({ update: 3 }) },
        { labels: modelLabels, figure: { experiment, show: ['transport', 'steps'] } },
      ),
      number(
        t.penalty,
        { quantity: 'netInput', update: 3, times: -1 },
        { netInput: { quantity: 'netInput', update: 3 }, after: { quantity: 'loss' } },
      ),
      number(
        t.textbook,
        weights(3),
        { first: weights(1), second: weights(2) },
        { labels: modelLabels.slice(0, 2), figure: { experiment: hagan, show: ['transport', 'steps'] } },
      ),
    ],
  };
}

export function iris(t: Lessons['iris']): Structure {
  const experiment = run({}, { epochs: 8 }, untrained);
  return {
    experiment,
    show: [],
    tasks: [
      choice(t.predict, {
        none: [{ quantity: 'errors', epoch: 1, is: 0 }],
        updates: [{ quantity: 'errors', epoch: 1, is: { quantity: 'epochUpdates', epoch: 1 } }],
        right: [{ quantity: 'errors', epoch: 1, is: { quantity: 'rows', times: 0.5 } }],
      }),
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
    show: ['status', 'progress'],
    values: {
      tenfoldEta: { quantity: 'eta', with: tenfold },
      bookEta: { quantity: 'eta', with: fromZero },
      bookWeight: { quantity: 'weight', with: fromZero },
      bookBias: { quantity: 'bias', with: fromZero },
      givenWeight: { quantity: 'weight', with: fromGiven },
      givenBias: { quantity: 'bias', with: fromGiven },
    },
    tasks: [
      choice(t.predict, {
        fewer: [{ ...updates, with: tenfold, below: updates }],
        more: [{ ...updates, with: tenfold, above: updates }],
        right: [{ ...updates, with: tenfold, is: updates }],
      }),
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
