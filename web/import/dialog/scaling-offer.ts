import { html, nothing } from 'lit';
import type { Job } from '../../api/job.ts';
import { select } from '../../api/selection.ts';
import { prepareProblem, type Recipe } from '../../api/training.ts';
import { CachedJob } from '../../element/cached-job.ts';
import { button } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import { standardizing } from '../../element/remedies.ts';
import { isGenerated } from '../../experiment/experiment.ts';
import type { Messages } from '../../locales/messages.ts';

const columnsPerSlice = 2;

/** The mean and the standard deviation of each feature, as standardizing would find them. */
function* scalesOf({ points, settings, preparation }: Recipe): Job<{ mean: number[]; sd: number[] }> {
  const scales = { mean: [] as number[], sd: [] as number[] };
  const groups = points.classes.map((_, label) => [label]);
  const columns = [...Array(points.width).keys()];
  // The products are of the first two columns.
  for (let { products } = preparation; columns.length > 0; products = []) {
    const problem = prepareProblem({
      points: { ...points, ...select(points, groups, columns.splice(0, columnsPerSlice)) },
      settings: { ...settings, standardize: true },
      preparation: { ...preparation, products },
    });
    const { mean, sd } = problem.encoder();
    problem.delete();
    scales.mean.push(...mean);
    scales.sd.push(...sd);
    if (columns.length > 0) yield 0;
  }
  return scales;
}

/**
 * Whether one learning rate cannot suit all the weights: the features differ widely in spread, lie far from 0, or are
 * much larger or smaller than the bias's input, which is 1.
 */
function* isBadlyScaled(recipe: Recipe): Job<boolean> {
  const { mean, sd } = yield* scalesOf(recipe);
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
    if (!cached.answer([], () => isBadlyScaled(outcome.training.recipe))) return nothing;
    return html`<div class="offer">
      <p class="note">${t.badlyScaled}</p>
      ${button(remedy.label, remedy.act)}
    </div>`;
  };
}
