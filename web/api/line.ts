import type { Model } from '#core';

/** A neuron's weights, as users get them. */
export interface Line {
  weights: number[];
  bias: number;
}

export const toLine = ({ weights, bias }: Model): Line => ({ weights: Array.from(weights), bias });
