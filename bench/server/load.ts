import { setTimeout as delay } from "node:timers/promises";

const LANES = 20;

/** Does `count` jobs, a few at a time. */
export async function repeat(count, job) {
  const results = [];
  let started = 0;
  const lane = async () => {
    while (started < count) results.push(await job(started++));
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  return results;
}

export const openTables = (system, server, count, options) => repeat(count, () => system.openTable(server, options));

export const closeAll = (tables) => repeat(tables.length, (index) => tables[index].close());

/** Every table makes its next move as soon as all four screens have the last. */
export const atFullSpeed = (tables, movesEach) =>
  Promise.all(
    tables.map(async (table) => {
      for (let move = 0; move < movesEach; move++) {
        await table.ready();
        await table.move();
      }
    }),
  );

/**
 * Every table moves on its own schedule, evenly staggered. Returns the milliseconds from each move to its fourth
 * screen. A move that had to wait for the one before it counts from when it was due.
 */
export async function paced(tables, everyMs, movesEach) {
  const start = performance.now();
  const latencies = [];
  const play = async (table, index) => {
    for (let move = 0; move < movesEach; move++) {
      const dueAt = start + everyMs * (move + 1 + index / tables.length);
      await table.ready();
      const early = dueAt - performance.now();
      if (early > 0) await delay(early);
      const sentAt = early > 0 ? performance.now() : dueAt;
      await table.move();
      latencies.push(performance.now() - sentAt);
    }
  };
  await Promise.all(tables.map(play));
  return latencies;
}

/** Plays on until `ended` settles, with `pauseMs` between moves. Returns the milliseconds from each to its fourth screen. */
export async function movesUntil(table, ended, pauseMs = 0) {
  let hasEnded = false;
  const stop = () => (hasEnded = true);
  ended.then(stop, stop);
  const latencies = [];
  while (!hasEnded) {
    await table.ready();
    const sentAt = performance.now();
    await table.move();
    latencies.push(performance.now() - sentAt);
    if (pauseMs > 0) await delay(pauseMs);
  }
  await ended;
  return latencies;
}

export async function secondsFor(work) {
  const start = performance.now();
  await work();
  return rounded((performance.now() - start) / 1000);
}

/** What the server spent on some work, for each of its `units`. */
export async function costOf(server, units, work) {
  const before = await server.usage();
  const result = await work();
  const after = await server.usage();
  const each = (figure) => (after[figure] - before[figure]) / units;
  return { cpuMs: each("cpuMs"), sleeps: each("sleeps"), bytes: each("sent"), result };
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values) => percentile(values, 0.5);

export const rounded = (value) => Number(value.toPrecision(3));

export const spread = (latencies) => ({
  "median ms": rounded(median(latencies)),
  "p99 ms": rounded(percentile(latencies, 0.99)),
  "max ms": rounded(percentile(latencies, 1)),
});
