// What each kernel wins over the plain loop, on a long run and on the shortest.
import { core } from '../../web/api/core.ts';
import { train } from '../../web/api/train.ts';
import { breastCancer, digits, headline, iris } from './support/data.mjs';
import { startPython } from './support/python.mjs';
import { figure, isWanted, shapeName, table } from './support/table.mjs';
import { race, timerOf } from './support/timing.mjs';
import { batch, clean, noisy, sgd, shuffled, shuffledSgd } from './support/works.mjs';

const python = await startPython();
const print = table('The kernels', ['Work', 'Data', 'Gain, 50 epochs', 'Gain, 2 epochs', 'Gain, 1 epoch']);
for (const work of [clean, noisy, shuffled, sgd, shuffledSgd, batch]) {
  for (const shape of work === clean ? [headline] : [headline, iris, breastCancer, digits]) {
    if (!isWanted(work.name, shapeName(shape))) continue;
    const data = await python.dataOf(shape, work.flipped);
    const gains = [];
    for (const epochs of [50, 2, 1]) {
      const timer = (kernels) =>
        timerOf(() => {
          core().useKernels(kernels);
          train(data, { textbook: 'classic', ...work.settings(shape), epochs });
        });
      const { fast, plain } = await race({ fast: timer(true), plain: timer(false) });
      gains.push(`${figure(plain / fast)}×`);
    }
    print([work.name, shapeName(shape), ...gains]);
  }
}
python.stop();
