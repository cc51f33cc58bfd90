import type { Step } from '#core';
import type { ResolvedSettings } from '../../api/settings.ts';
import { inputsInSight, operand } from '../../controls/neuron-diagram.ts';
import { weightSymbol } from '../../element/names.ts';
import { formatNumber } from '../../figures/numbers.ts';
import { formulasOf } from '../../rules/formulas.ts';

// One step written out. Every number is the core's: nothing is computed here.

export function netInputFormula({ inputs, before, netInput }: Step): string {
  const terms = Array.from(
    inputs.subarray(0, inputsInSight),
    (input, j) => `${operand(input)} × ${operand(before.weights[j])}`,
  );
  if (inputs.length > inputsInSight) terms.push('…');
  return `z = ${[...terms, operand(before.bias)].join(' + ')} = ${formatNumber(netInput)}`;
}

/** The rule in symbols, and then a line with this step's numbers for each weight. */
export function updateFormulas(step: Step, settings: ResolvedSettings): { rule: string; lines: string[] } {
  const { mean, factor } = formulasOf(settings);
  const batched = step.batch > 1;
  const rule = `w ← w + ${mean ? '2' : ''}η·${batched ? `Σ(e·x)${mean ? '/n' : ''}` : `${factor}·x`}`;
  const rate = `${mean ? '2 × ' : ''}${formatNumber(settings.eta)}`;
  const written = (name: string, before: number, after: number, sum: number, input?: number): string => {
    const factors = batched
      ? `${operand(sum)}${mean ? ` / ${step.batch}` : ''}`
      : `${operand(step.error)}${input === undefined ? '' : ` × ${operand(input)}`}`;
    return `${name} ← ${formatNumber(before)} + ${rate} × ${factors} = ${formatNumber(after)}`;
  };
  const { before, after, batchSums } = step;
  const lines = Array.from(step.inputs.subarray(0, inputsInSight + 2), (input, j) =>
    written(weightSymbol(j), before.weights[j], after.weights[j], batchSums.weights[j], input),
  );
  if (lines.length < step.inputs.length) lines.push('…');
  if (settings.useBias) lines.push(written('b', before.bias, after.bias, batchSums.bias));
  return { rule, lines };
}
