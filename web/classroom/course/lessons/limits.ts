import { generate } from '../../../api/datasets.ts';
import type { Settings } from '../../../api/settings.ts';
import type { DataJson } from '../../../experiment/json.ts';
import type { Lessons } from '../../../locales/en/lessons/course.ts';
import type { Condition, Figure, Variation } from '../../exercises/format.ts';
import { choice, gate, goal, named, number, run, type Structure, shown, startAt, toDrag, untrained } from './tasks.ts';

const plain: Settings = { init: 'zeros', eta: 1 };

export function margin(t: Lessons['margin']): Structure {
  const sixPoints = (last: number[]): DataJson =>
    named(
      {
        X: [[1, 1], [1, 3], [3, 1], [4, 6], [6, 4], last],
        y: [0, 0, 0, 1, 1, 1],
        box: [0, 7, 0, 7],
      },
      t.names,
    );
  const lectureNotes = (height: number): Variation => ({
    data: {
      X: [
        [-1, -1],
        [1, 0],
        [-1, height],
      ],
      y: [1, -1, 1],
    },
    settings: { textbook: 'classic', useBias: false },
  });
  const experiment = run(sixPoints([5, 5]), { ...plain, epochs: 1000 });
  const flowers = run({}, plain);
  return {
    experiment,
    show: ['status', 'transport'],
    values: {
      nearUpdates: { quantity: 'updates', with: lectureNotes(1.5) },
      farUpdates: { quantity: 'updates', with: lectureNotes(10) },
    },
    tasks: [
      shown(choice(t.predict, { copies: false, right: true, rate: false }), t.shown.predict, [
        {},
        { with: { data: sixPoints([2.003, 2.003]) }, action: 'glide' },
      ]),
      goal(
        t.slow,
        { separable: { quantity: 'separable', is: true }, updates: { quantity: 'updates', above: 100 } },
        { data: sixPoints([2.2, 2.2]) },
        { experiment, show: ['status', 'tools', 'why', 'points'], unlock: ['points'] },
      ),
      number(
        t.bound,
        { quantity: 'mistakeBound' },
        { unsquared: 19.74, updates: { quantity: 'updates' } },
        { figure: { experiment: flowers, show: [] } },
      ),
      choice(t.promise, { exact: false, epochs: false, right: true }),
    ],
  };
}

export function inseparable(t: Lessons['inseparable']): Structure {
  const switches = named(gate('xor'), t.names);
  const xor = run(switches, { ...plain, epochs: 20 }, untrained);
  const longer: Variation = { settings: { ...plain, epochs: 1000 } };
  const shuffled: Settings = { eta: 0.5, epochs: 12, order: 'shuffle' };
  const [last, pocket] = (['perceptron', 'pocket'] as const).map(
    (rule): Variation => ({ settings: { ...shuffled, rule } }),
  );
  const overlapping = run({ groups: [[1], [2]] }, shuffled, { curve: 'errors' });
  const crossed: DataJson = {
    X: [
      [-2, 0],
      [2, 0],
      [0, -2],
      [0, 2],
    ],
    y: ['A', 'A', 'B', 'B'],
  };
  return {
    ...toDrag(switches, startAt(1, 0.2, -0.6)),
    values: { pocketErrors: { quantity: 'errors', with: pocket } },
    tasks: [
      shown(
        choice(t.predict, {
          solves: [{ quantity: 'errors', with: longer, is: 0 }],
          settles: [{ quantity: 'converged', with: longer, is: true }],
          right: [{ quantity: 'converged', with: longer, is: false }],
        }),
        t.shown.predict,
        [{ with: longer, action: 'play' }],
      ),
      number(
        t.cycle,
        { quantity: 'epochUpdates' },
        { errors: { quantity: 'errors' }, total: { quantity: 'updates' } },
        { figure: { experiment: xor, show: ['status', 'transport', 'progress'] } },
      ),
      goal(
        t.draw,
        {
          classes: { quantity: 'smallestClass', atLeast: 1 },
          separable: { quantity: 'separable', is: false },
          rows: { quantity: 'rows', atMost: 4 },
        },
        { data: crossed },
        {
          experiment: run({ name: 'points' }, { ...plain, epochs: 100 }),
          show: ['status', 'tools', 'why', 'points'],
          unlock: ['points'],
        },
      ),
      number(
        t.pocket,
        [last, pocket].map((rule) => ({ quantity: 'errors', with: rule })),
        {
          swapped: [pocket, last].map((rule) => ({ quantity: 'errors', with: rule })),
          updates: [last, pocket].map((rule) => ({ quantity: 'epochUpdates', with: rule })),
        },
        { figure: { experiment: overlapping, show: ['rule', 'status', 'transport', 'progress'], unlock: ['rule'] } },
      ),
    ],
  };
}

export function features(t: Lessons['features']): Structure {
  const settings: Settings = { ...plain, epochs: 30 };
  const switches = named(gate('xor'), t.names);
  // As plain points, so that the Data view offers the features and nothing else.
  const { X, y } = generate('ring');
  const separableWith = (added: Variation['features']): Condition[] => [
    { quantity: 'separable', with: { features: added }, is: true },
  ];
  const choosing = (data: DataJson): Figure => ({
    experiment: run(data, settings, { equalScales: true }),
    show: ['status', 'dataset'],
    unlock: ['features'],
  });
  const solvedWith = (most: number): Record<'errors' | 'spare', Condition> => ({
    errors: { quantity: 'errors', is: 0 },
    spare: { quantity: 'extraFeatures', atMost: most },
  });
  return {
    experiment: run(switches, settings, { position: { epoch: 1, sample: 2 } }),
    show: ['status', 'transport'],
    values: {
      solvedWeight: { quantity: 'weight', with: { features: ['x1*x2'] } },
      solvedBias: { quantity: 'bias', with: { features: ['x1*x2'] } },
    },
    tasks: [
      shown(
        choice(t.predict, { square: separableWith(['x1^2']), sum: false, right: separableWith(['x1*x2']) }),
        t.shown.predict,
        [{ with: { features: ['x1^2'] } }, { with: { features: ['x1*x2'] }, action: 'play' }],
      ),
      goal(t.xor, solvedWith(1), { features: ['x1*x2'] }, choosing(switches)),
      goal(t.ring, solvedWith(2), { features: ['x1^2', 'x2^2'] }, choosing({ X, y })),
      choice(t.stillFlat, { right: true, rule: false, neurons: false }),
    ],
  };
}
