import mount from '../course/index.ts';

mount(document.querySelector('main') as HTMLElement);
