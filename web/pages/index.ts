import type { LabElement } from '../element/lab-element.ts';
import { followAddress } from '../sharing/address.ts';
import { startHeader } from './header.ts';

startHeader('index');
followAddress(document.querySelector('perceptron-lab') as LabElement);
