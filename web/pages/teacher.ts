import mount from '../teacher/page.ts';

mount(document.querySelector('main') as HTMLElement);
