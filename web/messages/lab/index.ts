import type { Catalog } from '../catalog.ts';
import english from './en.ts';

export type Messages = typeof english;

// English is built in, so that the lab can still speak when a part fails to load.
export { english };

export const catalog: Catalog<Messages> = {
  en: async () => ({ default: english }),
  ja: () => import('./ja.ts'),
  ko: () => import('./ko.ts'),
};
