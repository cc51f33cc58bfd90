import mount from '../exercises/page.ts';

mount(document.querySelector('main') as HTMLElement);
