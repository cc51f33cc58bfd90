import {
  aSeed,
  aSwitch,
  type Check,
  checkOptions,
  checkValue,
  isList,
  listOfLength,
  numberBetween,
  oneOf,
  wholeNumber,
} from '../api/checks.ts';
import { core, unwrap } from '../api/core.ts';
import { fail, quote } from '../api/errors.ts';
import { checkArrivals, flatten, type Label, maxClasses, sortedClasses, toRows } from '../api/points.ts';
import { maxEpochs, preparationChecks, type Settings } from '../api/settings.ts';
import { settingsFor } from './changes.ts';
import {
  type Box,
  curveNames,
  type DataName,
  dataNamed,
  dataNames,
  type Experiment,
  type ExperimentData,
  firstExperiment,
  generatorChecks,
  isGenerated,
  maxRows,
  maxRuns,
  type OwnData,
  panelNames,
  targetSizes,
  type Usage,
  type View,
} from './experiment.ts';
import { namesOf, sampleOf } from './sample.ts';

export const formatVersion = 1;

export interface DataJson extends Partial<Usage> {
  name?: DataName;
  size?: number;
  noise?: number;
  seed?: number;
  X?: number[][];
  y?: Label[];
  classes?: readonly Label[];
  featureNames?: readonly string[];
  joinsAt?: number[];
  origin?: OwnData['origin'];
  box?: Box | null;
}

/** An experiment as plain JSON. `toJson` writes every field; `fromJson` gives defaults to those that are missing. */
export interface ExperimentJson {
  version?: number;
  data?: DataJson;
  features?: Experiment['features'];
  split?: Partial<Experiment['split']>;
  runs?: readonly { settings: Settings }[];
  view?: Partial<View>;
}

/** A file may hold much that its owner would not publish, and nobody can see in the figure what else a link carries. */
function usedPart(data: OwnData): OwnData {
  const { cells, width, joinsAt, featureNames, sourceRows } = sampleOf(data);
  const used = data.groups.flat();
  return {
    ...data,
    cells,
    width,
    joinsAt,
    featureNames,
    labels: Uint16Array.from(sourceRows, (row) => used.indexOf(data.labels[row])),
    classes: used.map((label) => data.classes[label]),
    groups: data.groups.map((group) => group.map((label) => used.indexOf(label))),
    columns: [...featureNames.keys()],
  };
}

export function toJson({ data, ...rest }: Experiment): Required<ExperimentJson> {
  const version = formatVersion;
  if (data.name !== 'points') return structuredClone({ version, data, ...rest });
  const { cells, width, labels, joinsAt, lines, skipped, ...names } = data.lines ? usedPart(data) : data;
  const json = structuredClone({ version, data: names as DataJson, ...rest });
  json.data.X = toRows(cells, width);
  json.data.y = Array.from(labels, (label) => names.classes[label]);
  if (joinsAt.length > 0) json.data.joinsAt = Array.from(joinsAt);
  return json;
}

/** A field with a shape of its own, which docs/experiments.md describes. */
const shaped = (accepts: (value: never) => boolean): Check => ({ accepts, accepted: (m) => m.asDocumented });
const orNull = (check: Check): Check => ({ ...check, accepts: (value) => value === null || check.accepts(value) });
const listOf = (item: Check, least: number, most: number): Check =>
  shaped(
    (list: unknown[]) =>
      Array.isArray(list) && list.length >= least && list.length <= most && [...list].every(item.accepts),
  );
const distinct = (list: readonly unknown[]): boolean => new Set(list).size === list.length;

const anObject = shaped((value) => typeof value === 'object' && value !== null && !Array.isArray(value));
const aList = shaped(isList);
const aCoordinate = numberBetween(-1e101, 1e101);
const aName = shaped((name) => typeof name === 'string');
const aLabel = shaped((label) => typeof label === 'string' || Number.isFinite(label));
const maxNamedClasses = 2 ** 16;

const usageChecks = { name: oneOf(dataNames), groups: aList, columns: aList, plotted: aList };
const ownDataChecks = {
  ...usageChecks,
  X: shaped(Array.isArray),
  y: aList,
  classes: shaped((list: Label[]) => listOf(aLabel, 0, maxNamedClasses).accepts(list) && distinct(list)),
  featureNames: listOf(aName, 1, maxRows),
  joinsAt: aList,
  origin: oneOf([null, 'iris', 'penguins']),
  box: orNull(shaped((box: Box) => listOf(aCoordinate, 4, 4).accepts(box) && box[0] < box[1] && box[2] < box[3])),
};
const viewChecks: Record<keyof View, Check> = {
  panel: oneOf(panelNames),
  position: orNull(anObject),
  curve: oneOf([null, ...curveNames]),
  logScale: orNull(aSwitch),
  standardizedAxes: aSwitch,
  equalScales: aSwitch,
  threshold: orNull(shaped(Number.isFinite)),
  overlaid: aSwitch,
  sweep: aSwitch,
  targetPoints: oneOf([null, ...targetSizes]),
};

function readOwnData(json: DataJson): OwnData {
  const {
    X = [],
    y = [],
    joinsAt,
    ...given
  } = checkOptions<DataJson>(json, ownDataChecks as Record<keyof DataJson, Check>);
  if (X.length > maxRows) fail((m) => m.tooManyRows(maxRows));
  if (X.length !== y.length) fail((m) => m.rowCount(X.length, y.length));
  const width = X.length > 0 ? (isList(X[0]) ? X[0].length : 0) : (given.featureNames?.length ?? 2);
  unwrap(core().checkShape(Math.max(1, X.length), width));
  const cells = flatten(X, width);
  const bad = cells.findIndex((cell) => !(Math.abs(cell) <= 1e100));
  if (bad >= 0) fail((m) => m.badValue(Math.floor(bad / width) + 1, (bad % width) + 1));

  const blank = dataNamed('points') as OwnData;
  const found = given.classes ?? sortedClasses([...new Set(y)]);
  const classes = found.length < 2 ? [...new Set([...found, ...blank.classes])].slice(0, 2) : [...found];
  checkValue('classes', classes, ownDataChecks.classes);
  const indexOf = new Map(classes.map((label, index) => [label, index]));
  const labels = Uint16Array.from(
    y,
    (label, row) => indexOf.get(label) ?? fail((m) => m.unlistedLabel(row + 1, quote(label))),
  );
  const featureNames = [...(given.featureNames ?? Array.from({ length: width }, (_, j) => `x${j + 1}`))];
  checkValue('featureNames', featureNames, listOfLength(width));
  if (!given.groups && classes.length > maxClasses) fail((m) => m.tooManyClasses(maxClasses));
  return {
    name: 'points',
    groups: classes.map((_, index) => [index]),
    columns: [...featureNames.keys()],
    plotted: [0, (given.columns?.length ?? width) > 1 ? 1 : 0],
    origin: null,
    box: X.length > 0 ? null : blank.box,
    ...structuredClone(given as Partial<OwnData>),
    cells,
    width,
    labels,
    joinsAt: checkArrivals(joinsAt, X.length),
    classes,
    featureNames,
  };
}

function readData(json: DataJson): ExperimentData {
  const name = json.name ?? (json.X ? 'points' : 'iris');
  checkValue('data', name, usageChecks.name);
  const usual = dataNamed(name);
  const checks = { ...usageChecks, ...(isGenerated(usual) && generatorChecks) };
  const data =
    name === 'points'
      ? readOwnData(json)
      : ({ ...usual, ...structuredClone(checkOptions<object>(json, checks)) } as ExperimentData);

  const { classes, featureNames } = namesOf(data);
  const indexInto = (list: readonly unknown[]): Check => wholeNumber(0, list.length - 1);
  checkValue('groups', data.groups, listOf(listOf(indexInto(classes), 1, maxNamedClasses), 2, maxClasses));
  checkValue('groups', data.groups.flat(), shaped(distinct));
  checkValue('columns', data.columns, listOf(indexInto(featureNames), 1, featureNames.length));
  checkValue('plotted', data.plotted, listOf(indexInto(data.columns), 2, 2));
  return data;
}

function readView(json: Partial<View>): View {
  const view = { ...firstExperiment.view, ...checkOptions(json, viewChecks) };
  const checks = { epoch: wholeNumber(0, maxEpochs), sample: wholeNumber(0, maxRows) };
  return {
    ...view,
    position: view.position && { epoch: 0, sample: 0, ...checkOptions<object>(view.position, checks) },
  };
}

/** Checks an experiment, wherever it comes from. Throws a `LabError` that names the fault. */
export function fromJson(json: unknown): Experiment {
  checkValue('experiment', json, anObject);
  if (((json as ExperimentJson).version ?? 0) > formatVersion) fail((m) => m.newerExperiment);
  const given = checkOptions(json as ExperimentJson, {
    version: oneOf([formatVersion]),
    data: anObject,
    features: preparationChecks.products,
    split: anObject,
    runs: listOf(anObject, 1, maxRuns),
    view: anObject,
  });
  const split = checkOptions(given.split ?? {}, { testShare: preparationChecks.testShare, seed: aSeed });
  const experiment: Experiment = {
    ...firstExperiment,
    data: readData(given.data ?? {}),
    features: [...(given.features ?? [])],
    split: { ...firstExperiment.split, ...split },
    view: readView(given.view ?? {}),
  };
  const runs = (given.runs ?? [{ settings: {} }]).map((run) => ({
    settings: settingsFor(experiment, checkOptions(run, { settings: anObject }).settings ?? {}),
  }));
  return { ...experiment, runs };
}
