import type { Step } from '#core';
import { isAdaline, type ResolvedSettings } from '../../api/settings.ts';
import type { Neuron } from '../../figures/neuron.ts';
import { formatNumber, subscript } from '../../figures/numbers.ts';

// One step written out. Every number is the core's: nothing is computed here.

const inputsInSight = 3;

/** A negative number is bracketed where it follows an operator. */
const operand = (value: number): string => (value < 0 ? `(${formatNumber(value)})` : formatNumber(value));
const weightSymbol = (index: number): string => `w${subscript(index + 1)}`;

export function errorFormula({ target, prediction, netInput, error }: Step, settings: ResolvedSettings): string {
  if (isAdaline(settings)) return `e = y − z = ${formatNumber(target)} − ${operand(netInput)} = ${formatNumber(error)}`;
  if (settings.update === 'error')
    return `e = y − ŷ = ${formatNumber(target)} − ${operand(prediction)} = ${formatNumber(error)}`;
  return `t·z = ${target > 0 ? '1' : '−1'} × ${operand(netInput)} ${error === 0 ? '>' : '≤'} 0`;
}

export function neuronOf(
  step: Step,
  settings: ResolvedSettings,
  symbols: string[],
  captions: Neuron['captions'],
): Neuron {
  const inputs = symbols.slice(0, inputsInSight).map((symbol, j) => ({
    input: `${symbol} = ${formatNumber(step.inputs[j], 3)}`,
    weight: `${weightSymbol(j)} = ${formatNumber(step.before.weights[j], 3)}`,
  }));
  if (symbols.length > inputsInSight) inputs.push({ input: '…', weight: '' });
  inputs.push({ input: '1', weight: `b = ${formatNumber(step.before.bias, 3)}` });
  return {
    inputs,
    netInput: `z = ${formatNumber(step.netInput, 3)}`,
    output: `ŷ = ${formatNumber(step.prediction)}`,
    error: errorFormula(step, settings),
    errorBeforeStep: isAdaline(settings),
    captions,
  };
}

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
  const mean = isAdaline(settings) && settings.loss === 'mse';
  const batched = step.batch > 1;
  const error = !isAdaline(settings) && settings.update === 'margin' ? 't' : 'e';
  const rule = `w ← w + ${mean ? '2' : ''}η·${batched ? `Σ(e·x)${mean ? '/n' : ''}` : `${error}·x`}`;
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
