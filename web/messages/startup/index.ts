import type { Language } from '../catalog.ts';
import en from './en.ts';
import ja from './ja.ts';
import ko from './ko.ts';

/** All languages at once, since these are said when nothing more can be loaded. */
export const startupMessages: Record<Language, typeof en> = { en, ja, ko };
