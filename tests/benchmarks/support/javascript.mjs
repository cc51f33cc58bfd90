// Runs the baseline in a worker, which times itself. Once a WebAssembly memory has grown, V8 adds a check to every
// use of a typed array on that thread, so beside the core the baseline would be slower than it is alone.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import * as baseline from './baseline.mjs';
import { timerOf } from './timing.mjs';

export function startJavaScript() {
  /** @type {Worker | undefined} */
  let worker;
  /** @param {object} request */
  const ask = async (request) => {
    worker.postMessage(request);
    return (await once(worker, 'message'))[0];
  };
  return {
    /**
     * A new worker for each row, so that its code is compiled for that work alone.
     * @param {import('./data.mjs').Data} data
     */
    load(data) {
      worker?.terminate();
      worker = new Worker(new URL(import.meta.url), { execArgv: [] });
      return ask({ data });
    },
    /** @type {(peer: string, settings: object) => Promise<ArrayLike<number>>} */
    result: (peer, settings) => ask({ peer, settings }),
    /** @type {(peer: string, settings: object) => import('./timing.mjs').Timer} */
    timer: (peer, settings) => (calls) => ask({ peer, settings, calls }),
    stop: () => worker?.terminate(),
  };
}

if (!isMainThread) {
  let loaded;
  parentPort.on('message', ({ data, peer, settings, calls }) => {
    loaded ??= data;
    const work = Reflect.get(baseline, peer)?.bind(null, loaded, settings);
    parentPort.postMessage(calls ? timerOf(work)(calls) : work?.());
  });
}
