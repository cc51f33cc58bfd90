// Type-checked against the installed package. Each expected error shows that a type has not decayed to `any`.
import { iris, type Run, Trainer, train } from 'perceptron-lab';
import { readData } from 'perceptron-lab/import';

const run: Run = train(iris(), { rule: 'pocket', eta: 0.1 });
export const weight: number = run.history.weights[0][1];
export const names: readonly string[] | undefined = (await readData(new Uint8Array())).featureNames;

// @ts-expect-error
train(iris(), { rule: 'perceptrom' });
// @ts-expect-error
export const status: number = run.status;
// @ts-expect-error
new Trainer(iris(), { eta: 'fast' });
// @ts-expect-error
await readData(new Uint8Array(), { sheets: 1 });
