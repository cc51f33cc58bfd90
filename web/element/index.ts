import { FigureElement } from '../figures/figure-element.ts';
import { ExerciseElement } from './exercise-element.ts';
import { LabElement } from './lab-element.ts';

// A page may load the script twice.
if (!customElements.get('perceptron-lab')) {
  customElements.define('perceptron-figure', FigureElement);
  customElements.define('perceptron-lab', LabElement);
  customElements.define('perceptron-exercise', ExerciseElement);
}

export type { ExperimentJson } from '../experiment/json.ts';
export type { LabElement };

declare global {
  interface HTMLElementTagNameMap {
    'perceptron-lab': LabElement;
  }
}
