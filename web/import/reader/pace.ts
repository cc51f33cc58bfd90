import type { ReadOptions } from './options.ts';

/** Awaited between slices of work, with the share that is done. It is where a reading pauses, or is cancelled. */
export type Pace = (share: number) => Promise<void>;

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

export function createPace({ signal, onProgress }: ReadOptions): Pace {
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

/** The pace of one stage, which takes the whole from one share to another. */
export const stage =
  (pace: Pace, from: number, to: number): Pace =>
  (share) =>
    pace(from + (to - from) * share);
