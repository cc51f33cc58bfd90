import { passExperimentToTeacher } from '../classroom/teacher/link-from-lab.ts';
import type { LabElement } from '../element/lab-element.ts';
import { followAddress } from '../sharing/address.ts';
import { startHeader } from '../site/header.ts';

const element = document.querySelector('perceptron-lab') as LabElement;
startHeader('index');
followAddress(element);
passExperimentToTeacher(element);
// The page holds only the lab, so data may be dropped or pasted anywhere on it.
for (const type of ['dragover', 'drop', 'paste']) addEventListener(type, element.receive);
