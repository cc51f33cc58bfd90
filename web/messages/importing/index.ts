import type { ReaderMessages } from '../../import/notices.ts';
import type { Catalog } from '../catalog.ts';
import type english from './en.ts';

export type Messages = typeof english;

export const catalog: Catalog<Messages> = {
  en: () => import('./en.ts'),
  ja: () => import('./ja.ts'),
  ko: () => import('./ko.ts'),
};

export const readerCatalog: Catalog<ReaderMessages> = {
  en: () => import('../reader/en.ts'),
  ja: () => import('../reader/ja.ts'),
  ko: () => import('../reader/ko.ts'),
};
