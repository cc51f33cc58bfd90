// Trains both rules on the textbook's Iris flowers. After `npm run build`: node examples/node/iris.mjs
import { iris, Trainer, train } from 'perceptron-lab';

const flowers = iris();
const settings = { textbook: 'raschka-2015', eta: 0.01, epochs: 10 };

const perceptron = train(flowers, settings);
console.log(`Perceptron: ${perceptron.status} in epoch ${perceptron.convergedAt}`);
console.log(`Updates: ${perceptron.history.updates.join(' ')}`);
console.log(`Weights: ${perceptron.weights.map((w) => w.toFixed(3)).join(' ')}, bias ${perceptron.bias.toFixed(3)}`);
console.log(`A flower with sepal 5.0 cm and petal 1.4 cm is ${perceptron.predict([[5.0, 1.4]])}`);

// The same run, one update at a time.
const trainer = new Trainer(flowers, settings);
const { row, error } = trainer.step(2, 'update').lastStep;
console.log(`The second update is made on flower ${row + 1}, whose error is ${error}`);

// Adaline takes only a small learning rate on raw centimetres, and a far larger one on standardized features.
for (const standardize of [false, true]) {
  const adaline = train(flowers, { rule: 'adaline-gd', eta: 0.5, epochs: 20, standardize });
  console.log(`Adaline on ${standardize ? 'standardized' : 'raw'} features: ${adaline.status}`);
}
