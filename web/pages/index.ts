import { startHeader } from './header.ts';

startHeader('index');
