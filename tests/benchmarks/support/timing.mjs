/** @typedef {(calls: number) => number | Promise<number>} Timer Works so many times, and returns the milliseconds. */

/**
 * The median or, with BENCH_FASTEST=1, the least, which is steadier on a busy machine.
 * @param {number[]} times
 */
export const typical = (times) => times.toSorted((a, b) => a - b)[process.env.BENCH_FASTEST ? 0 : times.length >> 1];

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
  for (let spent = 0; spent < 600; ) {
    const time = await timer(calls);
    spent += time;
    if (time < 10) calls *= 2;
  }
  return calls;
}

/**
 * The milliseconds that one call of each takes. They take turns, so that a busy moment hits all alike.
 * @param {Record<string, Timer>} timers
 * @returns {Promise<Record<string, number>>}
 */
export async function race(timers) {
  const entries = [];
  for (const [name, timer] of Object.entries(timers))
    entries.push({ name, timer, calls: await callsPerTurn(timer), times: [] });
  const deadline = performance.now() + 2000;
  for (let round = 0; round < 3 || (round < 15 && performance.now() < deadline); round++)
    for (const { timer, calls, times } of entries) times.push((await timer(calls)) / calls);
  return Object.fromEntries(entries.map(({ name, times }) => [name, typical(times)]));
}
