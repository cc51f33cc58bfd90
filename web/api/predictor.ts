import * as v from 'valibot';
import type { Classifier } from '#core';
import { limits } from '#core-constants';
import { checkOptions, checkValue, described, isList, listOfLength, wholeNumber } from './checks.ts';
import { core, unwrap } from './core.ts';
import { fail } from './errors.ts';
import { flatten, type Label, type Points, type Rows, toRows } from './points.ts';
import { columnMeans } from './selection.ts';

/** A rectangle in the data's own units. */
export interface Rectangle {
  x: readonly [number, number];
  y: readonly [number, number];
  /** Which features lie along x and y. The first two by default. A feature that is on both lies along x. */
  features?: readonly [number, number];
}

export interface Region<Class extends Label = Label> {
  label: Class;
  /** Outlines as lists of [x, y] corners, to fill by the even-odd rule. */
  polygons: number[][][];
}

export interface Predictor<Class extends Label = Label> {
  classes: Class[];
  /** The label of each row. Rows are in the data's own units. */
  predict(X: Inputs): Class[];
  /** Where each class is predicted. Features that are not plotted are held at their means. */
  decisionRegions(rectangle: Rectangle): Region<Class>[];
}

const aPair = listOfLength(2);
const isBound = (end: unknown): end is number => typeof end === 'number' && Math.abs(end) <= limits.coordinate;
const aRange = described(
  v.pipe(
    aPair,
    v.check(({ 0: low, 1: high }) => isBound(low) && isBound(high) && low < high),
  ),
  (m) => m.range,
);
const rectangleChecks = { x: aRange, y: aRange, features: aPair };

/** Points to predict. Their width is known, so a flat array may also be a plain one. */
export type Inputs = Rows | readonly number[];

export function toTable(X: Inputs, width: number): { cells: Float64Array; width: number } {
  if (!isList(X)) fail((m) => m.notRows);
  const flat = typeof X[0] === 'number';
  if (X.length * (flat ? 1 : width) > limits.cells) fail((m) => m.tooManyCells(limits.cells));
  const rows = flat && Array.isArray(X) ? flatten([X], X.length) : (X as Rows);
  return { cells: flatten(rows, width, true), width };
}

function regionsOf(classifier: Classifier, points: Points, rectangle: Rectangle): Region[] {
  const aFeature = wholeNumber(0, points.width - 1);
  const { x, y, features = [0, Math.min(1, points.width - 1)] } = checkOptions(rectangle, rectangleChecks);
  checkValue('x', x, aRange);
  checkValue('y', y, aRange);
  for (const feature of features) checkValue('features', feature, aFeature);
  const [[left, right], [bottom, top], [xFeature, yFeature]] = [x, y, features];
  const through = points.width > 2 ? columnMeans(points) : new Float64Array(points.width);
  return core()
    .decisionRegions(classifier, { xFeature, yFeature, through, left, right, bottom, top })
    .map((outlines, index) => ({ label: points.classes[index], polygons: outlines.map((flat) => toRows(flat, 2)) }));
}

function named(labels: Uint8Array, classes: readonly Label[]): Label[] {
  const names = new Array<Label>(labels.length);
  for (let i = 0; i < names.length; i++) names[i] = classes[labels[i]];
  return names;
}

export function predictorOf(classifier: Classifier, points: Points): Predictor {
  return {
    classes: [...points.classes],
    predict: (X) => named(unwrap(core().classify(classifier, toTable(X, points.width))), points.classes),
    decisionRegions: (rectangle) => regionsOf(classifier, points, rectangle),
  };
}
