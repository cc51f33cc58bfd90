import { css, html, nothing } from 'lit';
import type { Lab } from '../../element/lab.ts';
import { loadFailure } from '../../element/notice.ts';
import type { Stage } from '../../element/parts.ts';
import type { Shape } from '../../figures/scene.ts';

export const otherRowsStyles = css`
  .predictions { min-width: 0; }
  .predictions summary { padding: 0.25em 0; cursor: pointer; color: var(--accent); }
  .predictions > .stack { gap: 0.4em; }
  .predictions[open] > .stack { padding: 0.2em 0 0.6em; }
  .predictions .scroller { max-height: 16em; overflow: auto; }
  .predictions table { width: 100%; white-space: nowrap; }
  .predictions thead th { position: sticky; top: 0; background: var(--paper); white-space: normal; }
  .predictions tbody th, .predictions .none { font-weight: 400; color: var(--muted); }
  .predictions .none { white-space: normal; }
  .predictions textarea { width: 100%; }
  .predictions progress { width: 5em; }
`;

interface OtherRows {
  /** `keep` brings back a row that the reader left out. */
  render(keep?: (line: number) => void): unknown;
  overlay(stage: Stage): Shape[];
}

/** Loads a piece when it is first wanted, and gives it once it has come. */
function whenWanted<Piece>(lab: Lab, load: () => Promise<Piece>): () => Piece | undefined {
  let piece: Piece | undefined;
  let asked = false;
  async function ask(): Promise<void> {
    asked = true;
    try {
      piece = await load();
      lab.refresh();
    } catch {
      lab.notify(loadFailure(ask));
    }
  }
  return () => {
    if (!asked) ask();
    return piece;
  };
}

/** The rows of an imported table that are not trained on. Only those who have such rows load the code and words. */
export function otherRows(lab: Lab): OtherRows {
  const leftOut = whenWanted(lab, async () => (await import('./left-out.ts')).rowsLeftOut(lab));
  const unlabelled = whenWanted(lab, async () => (await import('./unlabelled.ts')).unlabelledRows(lab));
  return {
    render(keep) {
      const { data } = lab.experiment;
      if (data.name !== 'points' || !data.lines) return nothing;
      return html`${data.unlabelled && unlabelled()?.render()}${leftOut()?.(keep)}`;
    },
    overlay(stage) {
      const { data } = lab.experiment;
      return (data.name === 'points' && data.unlabelled && unlabelled()?.overlay(stage)) || [];
    },
  };
}
