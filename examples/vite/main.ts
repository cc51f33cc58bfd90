import { iris, train } from 'perceptron-lab';
import 'perceptron-lab/element';

function show(id: string, value: unknown): void {
  (document.getElementById(id) as HTMLOutputElement).value = String(value);
}

// The API needs no element.
const run = train(iris(), { rule: 'perceptron', eta: 0.1, epochs: 10 });
show('species', run.predict([[5.0, 1.4]])[0]);

// The element tells of every change that the user makes.
for (const lab of document.querySelectorAll('perceptron-lab')) {
  const showRate = (): void => show('eta', lab.experiment.runs[0].settings.eta);
  lab.addEventListener('change', showRate);
  showRate();
}
