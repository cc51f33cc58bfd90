import type { Classifier } from '#core';
import type { Plot } from './axes.ts';
import { legend, lineSwatch } from './legend.ts';
import { boundaries, regionOutlines, regionsScene, type Scatter, scatterPlot } from './regions.ts';
import type { Paint, PathShape, Scene, Surface } from './scene.ts';

/** How each compared run is told apart. The colours are no class's, and stand out on light and on dark. */
export const runLooks = [
  { letter: 'A', colour: '#d96c00', dash: [], marker: 6 },
  { letter: 'B', colour: '#00966c', dash: [8, 4], marker: 2 },
  { letter: 'C', colour: '#b455d6', dash: [2, 4], marker: 7 },
  { letter: 'D', colour: '#7b8794', dash: [11, 4, 2, 4], marker: 9 },
];

/** The solid line is wider, so that it shows under another that coincides with it. */
const strokeOf = (run: number): Paint => ({
  stroke: runLooks[run].colour,
  dash: runLooks[run].dash,
  width: run === 0 ? 3.2 : 2.4,
});

/** The points, with every run's boundary over them. `outside` is said of one that is not in the figure. */
export function boundariesScene(scatter: Scatter, surface: Surface, classifiers: Classifier[], outside: string): Scene {
  const linesOn = (at: Plot): PathShape[] =>
    classifiers.map((each, run) => boundaries(regionOutlines(scatter, at, each), at, strokeOf(run)));
  const names = linesOn(scatterPlot(surface, scatter)).map(
    ({ lines }, run) => runLooks[run].letter + (lines.length > 0 ? '' : `: ${outside}`),
  );
  const at = scatterPlot(surface, scatter, names);
  const swatches = names.map((_, run) => lineSwatch(at.legend.size * 0.7, 0, strokeOf(run)));
  return [...regionsScene(scatter, at, undefined, linesOn(at)), ...legend(at, swatches, scatter.classNames.length)];
}
