import type { ReadOptions } from './options.ts';

/** Awaited between slices of work, with the share that is done. It is where a reading pauses, or is cancelled. */
export type Progress = (share: number) => Promise<void>;

const millisecondsPerTask = 10;

/** Unlike a timer, a message is not delayed in a background tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export function createProgress({ signal, onProgress }: ReadOptions): Progress {
  let resumedAt = performance.now();
  let done = 0;
  return async (share) => {
    done = Math.max(done, share);
    if (performance.now() - resumedAt > millisecondsPerTask) {
      onProgress?.(done);
      await nextTask();
      resumedAt = performance.now();
    }
    signal?.throwIfAborted();
  };
}

/** The progress of one stage, scaled to the part of the whole between `from` and `to`. */
export const stage =
  (progress: Progress, from: number, to: number): Progress =>
  (share) =>
    progress(from + (to - from) * share);
