import type { Catalog } from '../catalog.ts';
import english from './en.ts';

export type Messages = typeof english;

export const catalog: Catalog<Messages> = {
  en: async () => ({ default: english }),
  ja: () => import('./ja.ts'),
  ko: () => import('./ko.ts'),
};
