/** @typedef {(calls: number) => number | Promise<number>} Timer Works so many times, and returns the milliseconds. */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * @param {() => unknown} work
 * @returns {Timer}
 */
export const timerOf = (work) => (calls) => {
  const start = performance.now();
  for (let call = 0; call < calls; call++) work();
  return performance.now() - start;
};

/**
 * How many calls take 10 ms or more. Finding out also warms up the compilers.
 * @param {Timer} timer
 */
async function callsPerTurn(timer) {
  let calls = 1;
  for (let spent = 0; spent < 100; ) {
    const time = await timer(calls);
    spent += time;
    if (time < 10) calls *= 2;
  }
  return calls;
}

/**
 * The milliseconds that one call of each takes, as a median. They take turns, so that a busy moment hits all alike.
 * BENCH_FASTEST=1 gives the fastest turn instead, which is steadier on a busy machine.
 * @param {Record<string, Timer>} timers
 * @returns {Promise<Record<string, number>>}
 */
export async function race(timers) {
  const entries = [];
  for (const [name, timer] of Object.entries(timers))
    entries.push({ name, timer, calls: await callsPerTurn(timer), times: [] });
  const deadline = performance.now() + 700;
  for (let round = 0; round < 3 || (round < 15 && performance.now() < deadline); round++)
    for (const { timer, calls, times } of entries) times.push((await timer(calls)) / calls);
  const summary = process.env.BENCH_FASTEST ? (times) => Math.min(...times) : median;
  return Object.fromEntries(entries.map(({ name, times }) => [name, summary(times)]));
}
