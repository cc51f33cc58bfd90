import { allRows, orderedRows, pythonOf } from '../../rules/python.ts';
import { indented, lines } from '../../rules/python-text.ts';
import { reads, traitsOf } from '../../rules/rules.ts';
import type { Subject } from './script.ts';
import { list } from './text.ts';

function startCode({ settings: { init, useBias } }: Subject): string {
  const bias = (value: string | number): string | number => (useBias ? value : 0);
  if (typeof init !== 'string') return `w, b = np.array(${list(init.weights)}, dtype=float), ${bias(init.bias)}`;
  if (init === 'zeros') return 'w, b = np.zeros(X.shape[1]), 0';
  if (init === 'normal') return 'w, b = rng.normal(0, 0.01, X.shape[1]), 0';
  const draw =
    init === 'integers' ? 'rng.randint(-10, 11, X.shape[1] + 1).astype(float)' : 'rng.normal(0, 0.01, X.shape[1] + 1)';
  return `drawn = ${draw}\nw, b = drawn[1:], ${bias('drawn[0]')}`;
}

/** Defines `net_input` and `train`. */
export function trainingCode(subject: Subject): string[] {
  const { settings, online, t } = subject;
  const python = pythonOf(settings);
  const { answer } = traitsOf(settings);
  const shuffles = reads(settings, 'order') && settings.order === 'shuffle';
  const epoch = lines(
    online && 'order = np.append(order, np.flatnonzero(joins_at[training] == epoch))',
    shuffles && 'order = order[rng.permutation(len(order))]',
    python.epoch(online || shuffles ? orderedRows : allRows),
  );
  const body = lines(
    startCode(subject),
    answer ? `${answer.python.start}  # ${t.answers[answer.name]}` : false,
    epoch.includes('order') && `order = np.arange(${online ? 0 : 'len(X)'})`,
    'curve = []',
    `for ${online ? 'epoch' : '_'} in range(epochs):`,
    indented(epoch),
    `return ${answer?.python.result ?? 'w, b'}, curve`,
  );
  const generator = body.includes('rng.') && 'rng = np.random.RandomState(seed)';
  return [...python.functions(t.leftToRight), `def train(X, y, epochs):\n${indented(lines(generator, body))}`];
}
