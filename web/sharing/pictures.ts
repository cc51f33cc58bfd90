import { paintScene } from '../figures/canvas.ts';
import type { FigureElement } from '../figures/figure-element.ts';
import type { Scene, Surface } from '../figures/scene.ts';
import { sceneToSvg } from '../figures/svg.ts';
import { themeAt } from '../figures/theme.ts';
import type { Messages } from '../locales/messages.ts';

/** A figure that is on screen, and the name of its files. */
export interface Picture {
  name: string;
  figure: FigureElement;
  /** Its label, without the pointers to other views, which an image does not have. */
  description: string;
}

/** Wide enough to stay sharp in a post or on a slide, however small the screen that it came from. */
const leastPixels = 1400;

export function picturesIn(root: ParentNode, t: Messages<'lab'>): Picture[] {
  const uses = new Map<string, number>();
  return [...root.querySelectorAll<FigureElement>('perceptron-figure')]
    .filter((figure) => figure.drawing && figure.offsetWidth > 0 && figure.offsetHeight > 0)
    .map((figure) => {
      const name = figure.dataset.name ?? 'figure';
      const use = (uses.get(name) ?? 0) + 1;
      uses.set(name, use);
      const label = figure.getAttribute('aria-label') ?? '';
      const description = label.replace(t.pointsListed, '').replace(t.curveListed, '').replace(/ +/g, ' ').trim();
      return { name: use > 1 ? `${name}-${use}` : name, figure, description };
    });
}

function drawn({ figure }: Picture): [Scene, Surface] {
  const surface = { width: figure.offsetWidth, height: figure.offsetHeight, theme: themeAt(figure), exported: true };
  return [figure.drawing?.(surface) ?? [], surface];
}

export const toSvg = (picture: Picture): string => sceneToSvg(...drawn(picture), picture.description);

export function toCanvas(picture: Picture): HTMLCanvasElement {
  const [scene, { width, height, theme }] = drawn(picture);
  const ratio = Math.max(2, Math.ceil(leastPixels / width));
  const canvas = Object.assign(document.createElement('canvas'), { width: width * ratio, height: height * ratio });
  paintScene(canvas, scene, theme, ratio);
  return canvas;
}

/** Pictures of one size in a row, each under its heading. */
export function inRow(pictures: Picture[], headings: string[]): HTMLCanvasElement {
  const [{ figure }] = pictures;
  const [width, theme] = [figure.offsetWidth, themeAt(figure)];
  const ratio = Math.max(2, Math.ceil(leastPixels / (width * pictures.length)));
  const top = 2 * theme.fontSize;
  const size = { width: width * pictures.length * ratio, height: (top + figure.offsetHeight) * ratio };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const look = { kind: 'text', y: top / 2, size: theme.fontSize, align: 'center', fill: theme.ink } as const;
  const scene = headings.map((text, index) => ({ ...look, text, x: (index + 0.5) * width }));
  paintScene(canvas, scene, theme, ratio);
  for (const [index, picture] of pictures.entries())
    canvas.getContext('2d')?.drawImage(toCanvas(picture), index * width, top, width, figure.offsetHeight);
  return canvas;
}

export const toPng = (canvas: HTMLCanvasElement): Promise<Blob> =>
  new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('PNG')))));
