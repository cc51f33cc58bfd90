import type { Catalog } from '../catalog.ts';
import type english from './en/index.ts';

export type Messages = typeof english;
export type Lessons = Messages['lessons'];

/** These are long, so even the English is loaded only if it is chosen. */
export const catalog: Catalog<Messages> = {
  en: () => import('./en/index.ts'),
  ja: () => import('./ja/index.ts'),
  ko: () => import('./ko/index.ts'),
};
