import mount from '../classroom/exercises/page.ts';

mount(document.querySelector('main') as HTMLElement);
