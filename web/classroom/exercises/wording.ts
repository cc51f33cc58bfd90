import { subscript } from '../../figures/numbers.ts';
import type { Messages } from '../../locales/messages.ts';
import type { UnmetCondition } from './evaluator.ts';
import type { Quantity } from './format.ts';
import { written } from './placeholders.ts';
import { quantities } from './quantities.ts';

/** Such as "Weight w₂ (after update 3)". */
export function wordQuantity(
  t: Messages<'exercise'>,
  { quantity, feature = 1, epoch, update, sample }: Quantity,
): string {
  const name = t.quantities[quantity] + (quantities[quantity].perFeature ? subscript(feature) : '');
  const count = epoch ?? update ?? sample;
  if (count === undefined) return name;
  const unit = epoch !== undefined ? 'epoch' : update !== undefined ? 'update' : 'sample';
  return `${name} (${count === 0 ? t.atStart : t.after[unit](count)})`;
}

export function wordUnmet(t: Messages<'exercise'>, { condition, comparison, value, bound }: UnmetCondition): string {
  const truth = quantities[condition.quantity].type === 'truth';
  const word = (number: number | null): string =>
    number === null ? t.none : truth ? (number ? t.yes : t.no) : written(number);
  return t.unmet(wordQuantity(t, condition), word(value), t.comparisons[comparison](word(bound)));
}
