// In the head of index.html: asks for the lab's dictionary while the element's code is still on its way.
import { chooseLanguage } from '../locales/languages.ts';

/** The address for each language but English. The build defines it. */
declare const DICTIONARIES: Record<string, string | undefined>;

const href = DICTIONARIES[chooseLanguage(new URLSearchParams(location.search).get('lang'))];
if (href) document.head.append(Object.assign(document.createElement('link'), { rel: 'preload', as: 'script', href }));
