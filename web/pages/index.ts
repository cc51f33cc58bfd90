import type { LabElement } from '../element/lab-element.ts';
import { followAddress } from '../sharing/address.ts';
import { carryToTeacher } from '../teacher/departure.ts';
import { startHeader } from './header.ts';

startHeader('index');
const element = document.querySelector('perceptron-lab') as LabElement;
followAddress(element);
carryToTeacher(element);
