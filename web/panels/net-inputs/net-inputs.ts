import { css, html, nothing } from 'lit';
import { wholeCore } from '../../api/whole-core.ts';
import { neuronChoice, presentNames } from '../../controls/neuron-choice.ts';
import { figure } from '../../element/fields.ts';
import type { Lab } from '../../element/lab.ts';
import { Memo } from '../../element/memo.ts';
import type { Part } from '../../element/parts.ts';
import { type NetInputs, netInputsScene } from '../../figures/net-inputs.ts';
import { formatNumber } from '../../figures/numbers.ts';
import { loadMessages } from '../../locales/messages.ts';

const styles = css`
  .net-inputs { display: flex; flex-wrap: wrap; align-items: center; gap: 0 0.4em; }
  .net-inputs perceptron-figure { flex: 1 1 18em; height: 9.5em; }
  .net-inputs .field { width: 8.5em; font-size: 0.9em; }
  @container (min-width: 880px) {
    .with-panel .regions:has(~ .net-inputs) { height: calc(var(--perceptron-lab-height, 29em) - 8.5em); }
  }
`;

const bins = 48;

/** Below a figure that is only a slice: the net input by class, which takes in every feature. */
export default async function netInputsPart(lab: Lab): Promise<Part> {
  const t = await loadMessages('setup', lab.language);
  const memo = new Memo<NetInputs>();

  function histogram(neuron: number): NetInputs {
    const [outcome] = lab.outcomes;
    const { classifier } = lab.timeline.snapshot(outcome);
    return memo.get([classifier, neuron], () => {
      const { from, binWidth, counts } = wholeCore().netInputHistogram(classifier, neuron, outcome.problem, bins);
      const classes = lab.sample.present.map((label, index) => ({ label, counts: counts[index] }));
      const words = { ...t.netInputs, netInput: t.netInputOf(lab.sample.width) };
      return { from, binWidth, threshold: classifier.cut.threshold, classes, words };
    });
  }

  function describe({ from, binWidth, threshold, classes, words }: NetInputs): string {
    const names = presentNames(lab);
    const edge = (bin: number): string => formatNumber(from + bin * binWidth, 3);
    const ranges = classes.map(({ counts }, index) =>
      t.netInputRange(names[index], edge(counts.findIndex(Boolean)), edge(counts.findLastIndex(Boolean) + 1)),
    );
    return t.netInputFigure(words.netInput, ranges.join(', '), formatNumber(threshold));
  }

  return {
    styles,
    render() {
      if (lab.outcomes.length === 0) return nothing;
      const { neuron, control } = neuronChoice(lab, t.neuronFor);
      const counted = histogram(neuron);
      return html`<div class="net-inputs">
        ${figure('net-inputs', describe(counted), (surface) => netInputsScene(surface, counted))}${control}
      </div>`;
    },
  };
}
