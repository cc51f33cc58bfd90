import { html, nothing } from 'lit';
import { prepareProblem } from '../api/training.ts';
import { button } from '../element/fields.ts';
import type { Lab } from '../element/lab.ts';
import { Memo } from '../element/memo.ts';
import { isGenerated } from '../experiment/experiment.ts';
import type { Outcome } from '../experiment/outcome.ts';
import type { Messages } from '../messages/setup/index.ts';

/**
 * Whether one learning rate cannot suit all the weights: the features differ widely in spread, lie far from 0, or are
 * much larger or smaller than the bias's input, which is 1.
 */
function isBadlyScaled({ training: { recipe } }: Outcome): boolean {
  const problem = prepareProblem({ ...recipe, settings: { ...recipe.settings, standardize: true } });
  const { mean, sd } = problem.encoder();
  problem.delete();
  const widest = Math.max(...sd);
  const isOdd = (spread: number, j: number): boolean =>
    spread > 0 && (spread < widest / 10 || Math.abs(mean[j]) > Math.min(20, 10 * spread));
  return widest > 20 || (widest > 0 && widest < 0.05) || sd.some(isOdd);
}

/** The offer to standardize, while the trained features are badly scaled. */
export function scalingOffer(lab: Lab, t: Messages): () => unknown {
  const memo = new Memo<boolean>();
  return () => {
    const { data } = lab.experiment;
    const [outcome] = lab.outcomes;
    if (!outcome || lab.settings.standardize || lab.locks.has('standardize') || isGenerated(data)) return nothing;
    if (!memo.get([data], () => isBadlyScaled(outcome))) return nothing;
    return html`<div class="offer">
      <p class="note">${t.badlyScaled}</p>
      ${button(lab.t.useStandardizing, () => lab.changeSettings({ standardize: true }))}
    </div>`;
  };
}
