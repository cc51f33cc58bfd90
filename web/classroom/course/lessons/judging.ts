import { generate, iris } from '../../../api/datasets.ts';
import { randomTarget, type TargetExample } from '../../../api/random-target.ts';
import { train } from '../../../api/train.ts';
import type { DataJson } from '../../../experiment/json.ts';
import type { Lessons } from '../../../locales/en/lessons/course.ts';
import type { Figure, Quantity, Variation } from '../../exercises/format.ts';
import { byHand, choice, goal, named, number, run, type Structure, shown, startAt, toDrag } from './tasks.ts';

export function threshold(t: Lessons['threshold']): Structure {
  const settings = { rule: 'adaline-gd', eta: 0.4, epochs: 50, standardize: true } as const;
  const experiment = run({ groups: [[1], [2]] }, settings, { threshold: 0.6 });
  const judging: Figure = { experiment, show: ['judge'], unlock: ['threshold'] };
  const [precision, recall] = [{ quantity: 'precision' }, { quantity: 'recall' }] as const;
  const lowered: Variation = { threshold: 0.3 };
  return {
    experiment,
    show: ['transport'],
    values: { laxPrecision: { ...precision, with: lowered }, laxRecall: { ...recall, with: lowered } },
    tasks: [
      number(t.scores, [precision, recall], {
        swapped: [recall, precision],
        percent: [precision, recall].map((score) => ({ ...score, times: 100 })),
      }),
      shown(
        choice(t.predict, {
          both: [{ ...precision, with: lowered, above: precision }],
          right: [
            { ...recall, with: lowered, above: recall },
            { ...precision, with: lowered, below: precision },
          ],
          reversed: [{ ...recall, with: lowered, below: recall }],
        }),
        t.shown.predict,
        [{}, { with: lowered, action: 'glide' }],
        [],
      ),
      goal(t.missNone, { recall: { ...recall, is: 1 }, precision: { ...precision, atLeast: 0.75 } }, lowered, judging),
      goal(t.beSure, { precision: { ...precision, is: 1 }, recall: { ...recall, atLeast: 0.5 } }, { threshold: 0.8 }),
    ],
  };
}

export function unseen(t: Lessons['unseen']): Structure {
  // A round whose disagreements are near the means. With one seed, a longer round begins with a shorter one's points.
  const [few, many, all] = [10, 100, 300].map((points) => randomTarget({ points, seed: 289 }));
  const wells = (from: number, to: number): DataJson =>
    named({ X: all.X.slice(from, to), y: all.y.slice(from, to), box: [-1, 1, -1, 1] }, t.names);
  const learnedFrom = ({ X, learned: { weights, bias } }: TargetExample): Variation => ({
    data: wells(0, X.length),
    settings: { ...startAt(weights[0], weights[1], bias), epochs: 0 },
  });
  const newWells: Variation = { data: wells(100, 300) };
  const experiment = run(wells(0, 10), { textbook: 'classic', order: 'random-mistake', epochs: 100 });
  const disagreement = (points: number): Quantity => ({ quantity: 'trialDisagreement', points });
  const updates = (points: number): Quantity => ({ quantity: 'trialUpdates', points });
  return {
    ...toDrag(wells(0, 10), learnedFrom(many).settings ?? {}),
    tasks: [
      shown(
        choice(t.predict, {
          none: [{ ...disagreement(10), is: 0 }],
          right: [{ ...disagreement(10), above: 0.05, below: 0.2 }],
          half: [{ ...disagreement(10), above: 0.4 }],
        }),
        t.shown.predict,
        [{ with: learnedFrom(few) }, { with: newWells }],
      ),
      number(
        t.few,
        disagreement(10),
        { percent: { ...disagreement(10), times: 100 }, none: 0 },
        { tolerance: '12%', figure: { experiment: { ...experiment, view: { targetPoints: 10 } }, show: ['trials'] } },
      ),
      shown(
        choice(t.more, {
          same: [{ ...disagreement(100), above: { ...disagreement(10), times: 0.8 } }],
          zero: [{ ...disagreement(100), is: 0 }],
          right: [{ ...disagreement(100), above: 0, below: { ...disagreement(10), times: 0.2 } }],
        }),
        t.shown.more,
        [{ with: learnedFrom(many) }, { with: newWells }],
      ),
      number(
        t.many,
        [disagreement(100), updates(100)],
        { few: [disagreement(10), updates(10)], percent: [{ ...disagreement(100), times: 100 }, updates(100)] },
        // New trials give other means. That of the updates has a long tail, but stays above their median of about 60.
        { tolerance: '20%', ranges: [null, [80, 500]] },
      ),
    ],
  };
}

/** Rows 2 to 101 of the file. The program learns "setosa or not" from the names, but colours its plot by position. */
function irisWithoutFirstRow(): Record<'learned' | 'plotted', DataJson & { X: number[][]; y: string[] }> {
  const all = iris({ species: [0, 1, 2] });
  const { y, classes, featureNames } = iris();
  const common = { X: all.X.slice(1, 101), classes, featureNames, origin: 'iris' as const };
  const named = all.y.slice(1, 101).map((name) => (name === classes[0] ? name : classes[1]));
  return { learned: { ...common, y: named }, plotted: { ...common, y } };
}

export function bugs(t: Lessons['bugs']): Structure {
  const { learned, plotted } = irisWithoutFirstRow();
  const settings = { eta: 0.1, epochs: 10 };
  const { weights, bias } = train({ X: learned.X, y: learned.y }, settings);
  const [book, theirs] = [{ name: 'iris' } as const, learned].map((data) => ({
    data,
    settings: { ...settings, init: 'normal' } as const,
  }));
  const quadrants = generate('quadrants');
  // Where the faulty loop in the lesson's text ends, from zero with η 0.1 after 10 epochs. A test runs that loop.
  const [faulty, mended] = [startAt(-4934, 4890, 0), startAt(4934, -4890, 0)];
  const data: DataJson = { X: quadrants.X, y: quadrants.y, box: [-120, 120, -120, 220] };
  const swapped = byHand(data, faulty);
  return {
    ...toDrag(plotted, startAt(weights[0], weights[1], bias)),
    values: {
      bookUpdates: { quantity: 'epochUpdates', with: book },
      bookEpoch: { quantity: 'convergedAt', with: book },
      theirUpdates: { quantity: 'epochUpdates', with: theirs },
      theirEpoch: { quantity: 'convergedAt', with: theirs },
    },
    tasks: [
      choice(t.cause, {
        seed: false,
        flower: false,
        // The odd flower stays under another line too. Naming one says that a drag is no change to what is asked.
        right: [{ quantity: 'errors', with: { settings: startAt(0, 1, -2.5) }, is: 1 }],
      }),
      number(
        t.setosa,
        { quantity: 'smallestClass' },
        { assumed: { quantity: 'smallestClass', with: book }, all: { quantity: 'rows' } },
        { figure: { experiment: run(learned, settings), show: ['status', 'points'] } },
      ),
      shown(
        choice(t.neatLine, { fine: false, right: true, margin: false }),
        t.shown.neatLine,
        [{ with: { data, settings: { ...mended, epochs: 0 } } }, { with: { settings: faulty } }],
        [],
      ),
      number(
        t.shaded,
        { quantity: 'errors' },
        { none: 0, half: { quantity: 'smallestClass' } },
        { figure: { experiment: swapped.experiment, show: [] } },
      ),
      goal(t.mend, { errors: { quantity: 'errors', is: 0 } }, { settings: mended }, swapped),
    ],
  };
}
