import mount from '../classroom/course/index.ts';

mount(document.querySelector('main') as HTMLElement);
