import { subscript } from '../../figures/numbers.ts';
import type { Messages } from '../../locales/messages.ts';
import type { UnmetCondition } from './evaluator.ts';
import type { Quantity } from './format.ts';
import { timeUnits } from './lazy-run.ts';
import { written } from './placeholders.ts';
import { quantities } from './quantities.ts';

/** Such as "Weight w₂ (after update 3)". */
export function wordQuantity(t: Messages<'exercise'>, given: Quantity): string {
  const { quantity, feature = 1 } = given;
  const name = t.quantities[quantity] + (quantities[quantity].perFeature ? subscript(feature) : '');
  const unit = timeUnits.find((each) => given[each] !== undefined);
  return unit ? `${name} (${given[unit] ? t.after[unit](given[unit]) : t.atStart})` : name;
}

export function wordValue(t: Messages<'exercise'>, { quantity }: Quantity, value: number | null): string {
  if (value === null) return t.none;
  return quantities[quantity].type === 'truth' ? (value ? t.yes : t.no) : written(value);
}

export function wordUnmet(t: Messages<'exercise'>, { condition, comparison, value, bound }: UnmetCondition): string {
  const goal = t.comparisons[comparison](wordValue(t, condition, bound));
  return t.unmet(wordQuantity(t, condition), wordValue(t, condition, value), goal);
}
