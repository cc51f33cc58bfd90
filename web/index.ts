import './locales/languages.ts'; // First, where gzip still remembers the loader's copy.
import { LabElement } from './element/lab-element.ts';
import { ExerciseElement } from './exercise-element.ts';
import { FigureElement } from './figures/figure-element.ts';
import { loadSourceReader, parts } from './parts.ts';

// A page may load the script twice.
if (!customElements.get('perceptron-lab')) {
  customElements.define('perceptron-figure', FigureElement);
  customElements.define(
    'perceptron-lab',
    class extends LabElement {
      constructor() {
        super(parts, loadSourceReader);
      }
    },
  );
  customElements.define('perceptron-exercise', ExerciseElement);
}

export type { ExperimentJson } from './experiment/json.ts';
export type { LabElement };

declare global {
  interface HTMLElementTagNameMap {
    'perceptron-lab': LabElement;
  }
}
