import { paintScene } from '../figures/canvas.ts';
import type { FigureElement } from '../figures/figure-element.ts';
import type { Scene, Surface } from '../figures/scene.ts';
import { sceneToSvg } from '../figures/svg.ts';
import { themeAt } from '../figures/theme.ts';

/** A figure that is on screen, and the name of its files. */
export interface Picture {
  name: string;
  figure: FigureElement;
}

/** Wide enough to stay sharp in a post or on a slide, however small the screen that it came from. */
const leastPixels = 1400;

export function picturesIn(root: ParentNode): Picture[] {
  const uses = new Map<string, number>();
  return [...root.querySelectorAll<FigureElement>('perceptron-figure')]
    .filter((figure) => figure.drawing && figure.offsetWidth > 0 && figure.offsetHeight > 0)
    .map((figure) => {
      const name = figure.dataset.name ?? 'figure';
      const use = (uses.get(name) ?? 0) + 1;
      uses.set(name, use);
      return { name: use > 1 ? `${name}-${use}` : name, figure };
    });
}

function drawn({ figure }: Picture): [Scene, Surface] {
  const surface = { width: figure.offsetWidth, height: figure.offsetHeight, theme: themeAt(figure), exported: true };
  return [figure.drawing?.(surface) ?? [], surface];
}

export const toSvg = (picture: Picture): string =>
  sceneToSvg(...drawn(picture), picture.figure.getAttribute('aria-label') ?? '');

export function toCanvas(picture: Picture): HTMLCanvasElement {
  const [scene, { width, height, theme }] = drawn(picture);
  const ratio = Math.max(2, Math.ceil(leastPixels / width));
  const canvas = Object.assign(document.createElement('canvas'), { width: width * ratio, height: height * ratio });
  paintScene(canvas, scene, theme, ratio);
  return canvas;
}

export const toPng = (canvas: HTMLCanvasElement): Promise<Blob> =>
  new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('PNG')))));
