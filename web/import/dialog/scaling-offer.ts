import { html, nothing } from 'lit';
import type { Job } from '../../api/job.ts';
import { prepare } from '../../api/problem.ts';
import type { Recipe } from '../../api/training.ts';
import { CachedJob } from '../../element/cached-job.ts';
import { button } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import { standardizing } from '../../element/remedies.ts';
import { isGenerated } from '../../experiment/experiment.ts';
import type { Messages } from '../../locales/messages.ts';

/**
 * Whether one learning rate cannot suit all the weights: the features differ widely in spread, lie far from 0, or are
 * much larger or smaller than the bias's input, which is 1.
 */
function* isBadlyScaled(recipe: Recipe): Job<boolean> {
  const problem = yield* prepare({ ...recipe, settings: { standardize: true } });
  const { mean, sd } = problem.encoder();
  problem.delete();
  const widest = Math.max(...sd);
  const isOdd = (spread: number, j: number): boolean =>
    spread > 0 && (spread < widest / 10 || Math.abs(mean[j]) > Math.min(20, 10 * spread));
  return widest > 20 || (widest > 0 && widest < 0.05) || sd.some(isOdd);
}

/** The offer to standardize, while the trained features are badly scaled. */
export function scalingOffer(lab: Lab, t: Messages<'setup'>): () => unknown {
  const cached = new CachedJob<boolean>(lab);
  return () => {
    const { data } = lab.experiment;
    const [outcome] = lab.outcomes;
    const [remedy] = standardizing(lab);
    if (!outcome || !remedy || isGenerated(data)) return nothing;
    if (!cached.answer([], () => isBadlyScaled(outcome.recipe))) return nothing;
    return html`<div class="offer">
      <p class="note">${t.badlyScaled}</p>
      ${button(remedy.label, remedy.act)}
    </div>`;
  };
}
