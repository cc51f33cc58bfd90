import type { Catalog } from '../catalog.ts';
import english from './en.ts';

export type Messages = typeof english;

// An error's own message is English, so that dictionary is always there.
export { english };

export const catalog: Catalog<Messages> = {
  en: async () => ({ default: english }),
  ja: () => import('./ja.ts'),
  ko: () => import('./ko.ts'),
};
