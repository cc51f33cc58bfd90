import { isAdaline } from '../../api/settings.ts';
import type { Subject } from './script.ts';
import { indented, lines, list } from './text.ts';

// Each function writes only the lines that this run's settings call for, so the script reads like the textbook's.

function startCode({ settings: { init, useBias } }: Subject): string {
  const bias = (value: string | number): string | number => (useBias ? value : 0);
  if (typeof init !== 'string') return `w, b = np.array(${list(init.weights)}, dtype=float), ${bias(init.bias)}`;
  if (init === 'zeros') return 'w, b = np.zeros(X.shape[1]), 0';
  if (init === 'normal') return 'w, b = rng.normal(0, 0.01, X.shape[1]), 0';
  const draw =
    init === 'integers' ? 'rng.randint(-10, 11, X.shape[1] + 1).astype(float)' : 'rng.normal(0, 0.01, X.shape[1] + 1)';
  return `drawn = ${draw}\nw, b = drawn[1:], ${bias('drawn[0]')}`;
}

/** The target of the low class. The margin form takes ±1, whatever the labels. */
export const lowTarget = ({ settings }: Subject): number =>
  settings.labels === '0/1' && (isAdaline(settings) || settings.update === 'error') ? 0 : -1;

/** Whether a net input means the high class. */
export function fires({ settings }: Subject, z: string, threshold?: number | null): string {
  if (isAdaline(settings)) return `${z} >= ${threshold ?? (settings.labels === '0/1' ? 0.5 : 0)}`;
  return `${z} ${settings.update === 'margin' ? '>' : '>='} ${threshold ?? 0}`;
}

/** How an epoch names its rows: all of them as they stand, or those in `order`. */
const allRows = { X: 'X', y: 'y', each: 'range(len(X))' };
const orderedRows = { X: 'X[order]', y: 'y[order]', each: 'order' };
type Rows = typeof allRows;

function perceptronEpoch({ settings }: Subject, { X, y, each }: Rows): string {
  const move = lines(
    'w = w + eta * e * X[i]',
    settings.useBias && 'b = b + eta * e',
    'updates += 1',
    settings.rule === 'pocket' &&
      lines(`wrong = misclassified(${X}, ${y}, w, b)`, 'if wrong < fewest:', '    pocket, fewest = (w, b), wrong'),
  );
  const visit =
    settings.order === 'random-mistake'
      ? lines(
          `mistakes = np.flatnonzero(error(${X}, ${y}, w, b))`,
          'if len(mistakes) == 0:',
          '    break',
          'i = mistakes[rng.randint(len(mistakes))]',
          'e = error(X[i], y[i], w, b)',
          move,
        )
      : lines('e = error(X[i], y[i], w, b)', 'if e != 0:', indented(move));
  return lines(
    'updates = 0',
    settings.rule === 'pocket' && `fewest = misclassified(${X}, ${y}, *pocket)`,
    `for ${settings.order === 'random-mistake' ? '_' : 'i'} in ${each}:`,
    indented(visit),
    'curve.append(updates)',
  );
}

function adalineEpoch({ settings }: Subject, rows: Rows): string {
  const { rule, loss, batchSize, useBias } = settings;
  const learn = (step: string, timesX: string, plain: string): string =>
    lines(`w = w + ${step} * ${timesX}`, useBias && `b = b + ${step} * ${plain}`);
  const batch = (X: string, y: string): string =>
    lines(
      `e = ${y} - net_input(${X}, w, b)`,
      learn(loss === 'mse' ? 'eta * 2 / len(e)' : 'eta', `(e @ ${X})`, 'e.sum()'),
    );
  if (rule === 'adaline-gd')
    return lines(batch(rows.X, rows.y), `curve.append(${loss === 'mse' ? 'np.mean(e**2)' : 'np.sum(e**2) / 2'})`);
  const single = lines('e = y[i] - net_input(X[i], w, b)', learn(loss === 'mse' ? 'eta * 2' : 'eta', 'e * X[i]', 'e'));
  return lines(
    'squares = 0',
    batchSize === 1
      ? `for i in ${rows.each}:`
      : 'for batch in np.split(order, range(batch_size, len(order), batch_size)):',
    indented(
      batchSize === 1 ? `${single}\nsquares += e**2` : `${batch('X[batch]', 'y[batch]')}\nsquares += np.sum(e**2)`,
    ),
    `curve.append(squares / len(${rows === allRows ? 'X' : 'order'})${loss === 'mse' ? '' : ' / 2'})`,
  );
}

function trainCode(subject: Subject): string {
  const { settings, online, t } = subject;
  const shuffles = settings.order === 'shuffle' && settings.rule !== 'adaline-gd';
  const epoch = lines(
    online && 'order = np.append(order, np.flatnonzero(joins_at[training] == epoch))',
    shuffles && 'order = order[rng.permutation(len(order))]',
    (isAdaline(settings) ? adalineEpoch : perceptronEpoch)(subject, online || shuffles ? orderedRows : allRows),
  );
  const body = lines(
    startCode(subject),
    settings.rule === 'pocket' && `pocket = w, b  # ${t.pocket}`,
    epoch.includes('order') && `order = np.arange(${online ? 0 : 'len(X)'})`,
    'curve = []',
    `for ${online ? 'epoch' : '_'} in range(epochs):`,
    indented(epoch),
    `return ${settings.rule === 'pocket' ? '*pocket' : 'w, b'}, curve`,
  );
  const generator = body.includes('rng.') && 'rng = np.random.RandomState(seed)';
  return `def train(X, y, epochs):\n${indented(lines(generator, body))}`;
}

/** Defines `net_input` and `train`. */
export function trainingCode(subject: Subject): string[] {
  const { settings, t } = subject;
  const netInput = 'def net_input(X, w, b):\n';
  if (isAdaline(settings)) return [`${netInput}    return X @ w + b`, trainCode(subject)];
  const z = 'net_input(X, w, b)';
  const error =
    settings.update === 'margin'
      ? `np.where(y * ${z} <= 0, y, 0)`
      : `y - np.where(${fires(subject, z)}, 1, ${lowTarget(subject)})`;
  return [
    `${netInput}    # ${t.leftToRight}\n    return np.cumsum(X * w, axis=-1)[..., -1] + b`,
    `def error(X, y, w, b):\n    return ${error}`,
    ...(settings.rule === 'pocket'
      ? [`def misclassified(X, y, w, b):\n    return np.sum((${fires(subject, z)}) != (y == 1))`]
      : []),
    trainCode(subject),
  ];
}
