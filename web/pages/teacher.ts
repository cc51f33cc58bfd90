import mount from '../classroom/teacher/page.ts';

mount(document.querySelector('main') as HTMLElement);
