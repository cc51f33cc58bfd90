// Links and exports, from a sketch to the most rows that the page takes.
import { deflateSync } from 'node:zlib';
import { toRows } from '../../web/api/points.ts';
import { Lab } from '../../web/element/lab.ts';
import { regionsDrawing } from '../../web/element/main-figure.ts';
import { fromJson } from '../../web/experiment/json.ts';
import { sceneToSvg } from '../../web/figures/svg.ts';
import { lightTheme } from '../../web/figures/theme.ts';
import english from '../../web/locales/en/sharing.ts';
import { readExperimentFile, toFileText } from '../../web/sharing/file.ts';
import { fromFragment, toFragment } from '../../web/sharing/link.ts';
import { pythonScript } from '../../web/sharing/python/script.ts';
import { dataCsv, historyCsv } from '../../web/sharing/tables.ts';
import { makeData } from './support/data.mjs';
import { figure, isWanted, shapeName, table } from './support/table.mjs';
import { race } from './support/timing.mjs';

async function timeOf(work) {
  const timer = async (calls) => {
    const start = performance.now();
    for (let call = 0; call < calls; call++) await work();
    return performance.now() - start;
  };
  return `${figure((await race({ timer })).timer)} ms`;
}

const surface = { width: 680, height: 460, theme: lightTheme, exported: true };
const works = ['Write link', 'Open link', 'Write file', 'Open file', 'Data CSV', 'History CSV', 'Python', 'SVG'];
const print = table('Links and exports', ['Data', 'Epochs', 'Link', ...works]);

for (const [rows, epochs] of [
  [100, 10],
  [1000, 1000],
  [10_000, 10_000],
  [100_000, 10],
]) {
  const shape = { rows, width: 2 };
  if (!isWanted(shapeName(shape))) continue;
  const { X, y } = makeData(shape, 0.05);
  // Three decimals, as measurements and drawn points have.
  const cells = X.map((value) => Math.round(value * 1000) / 1000);
  const experiment = fromJson({ data: { X: toRows(cells, 2), y: [...y] }, runs: [{ settings: { epochs } }] });
  const lab = new Lab();
  lab.load(experiment);
  lab.start();
  lab.training.finish();
  const [outcome] = lab.outcomes;
  const [fragment, file] = [await toFragment(experiment), new Blob([toFileText(experiment)])];
  print([
    shapeName(shape),
    figure(epochs),
    fragment ? `${figure(fragment.length)} characters` : 'too large',
    await timeOf(() => toFragment(experiment)),
    fragment ? await timeOf(() => fromFragment(fragment)) : '',
    await timeOf(() => toFileText(experiment)),
    await timeOf(() => readExperimentFile(file)),
    await timeOf(() => dataCsv(experiment)),
    await timeOf(() => historyCsv(experiment, [outcome])),
    await timeOf(() => pythonScript(experiment, outcome, english.comments)),
    await timeOf(() => sceneToSvg(regionsDrawing(lab)(surface), surface)),
  ]);
  lab.stop();
}

if (isWanted('Refusing')) {
  const oversized = `v1.${deflateSync(Buffer.alloc(200e6, ' ')).toString('base64url')}z`;
  const time = await timeOf(() => fromFragment(oversized).catch(() => {}));
  table('Refusing a link', ['Unpacked', 'Time'])(['200 MB', time]);
}
