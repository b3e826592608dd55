import { closeSync, fsyncSync, openSync, rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import { scratchDir } from "../../../apps/server/test/support/server.ts";
import { withServer } from "../launch.ts";
import { atFullSpeed, closeAll, costOf, median, openTables, paced, rounded, secondsFor, spread } from "../load.ts";
import { boardgame } from "../systems/boardgame.ts";
import { diceNight } from "../systems/dice-night.ts";
import { floor } from "../systems/floor.ts";

const SYSTEMS = [diceNight, ...boardgame, floor].filter(({ name }) => name.match(process.env.SYSTEM ?? ""));
const RUNS = Number(process.env.RUNS ?? 3);

async function forEachSystem(measure) {
  const rows = {};
  for (const system of SYSTEMS) rows[system.name] = await measure(system);
  return rows;
}

async function withTables(system, server, count, measure) {
  const tables = await openTables(system, server, count);
  const result = await measure(tables);
  await closeAll(tables);
  return result;
}

/** 100 new tables make 150 moves each at full speed, on a server whose compiler has had so many moves to settle. */
const fullSpeedCost = (system, warmUp) =>
  withServer(system, async (server) => {
    await withTables(system, server, 100, (tables) => atFullSpeed(tables, warmUp / 100));
    return withTables(system, server, 100, (tables) =>
      costOf(server, 100 * 150, () => secondsFor(() => atFullSpeed(tables, 150))),
    );
  });

/** The median of the runs. The systems take turns, since a shared machine's speed drifts. */
async function throughputAfter(warmUp) {
  const rounds = [];
  while (rounds.length < RUNS) rounds.push(await forEachSystem((system) => fullSpeedCost(system, warmUp)));
  const cpuOf = (name) => rounds.map((round) => round[name].cpuMs);
  const [peer] = boardgame;
  return forEachSystem(({ name }) => ({
    "CPU ms per move": rounded(median(cpuOf(name))),
    runs: cpuOf(name).map(rounded).join(", "),
    ...(SYSTEMS.includes(peer) && { "of boardgame.io's": rounded(median(cpuOf(name)) / median(cpuOf(peer.name))) }),
    "moves a second": rounded(median(rounds.map((round) => (100 * 150) / round[name].result))),
    "sleeps per move": rounded(median(rounds.map((round) => round[name].sleeps))),
    "bytes per move per client": rounded(median(rounds.map((round) => round[name].bytes / 4))),
  }));
}

export const throughput = () => throughputAfter(25_000);

export const earlyThroughput = () => throughputAfter(6000);

/** The same moves at falling speeds, as a slower machine's clients would send them. */
export const costByPace = () =>
  forEachSystem((system) =>
    withServer(system, (server) =>
      withTables(system, server, 100, async (tables) => {
        await atFullSpeed(tables, 100);
        const row = {};
        for (const perSecond of [2000, 1000, 500]) {
          const moves = 2 * perSecond;
          const { cpuMs, sleeps } = await costOf(server, moves, () => paced(tables, 100_000 / perSecond, moves / 100));
          row[`at ${perSecond} a second`] = `${rounded(cpuMs)} ms, ${rounded(sleeps)} sleeps`;
        }
        return row;
      }),
    ),
  );

/** What one small durable write takes in the folder where the database lives. */
function syncTimes() {
  const folder = scratchDir();
  const file = openSync(join(folder, "sync"), "w");
  const page = Buffer.alloc(4096, 1);
  const times = Array.from({ length: 500 }, () => {
    const start = performance.now();
    writeSync(file, page, 0, page.length, 0);
    fsyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  rmSync(folder, { recursive: true });
  return times;
}

/** Ten warm tables with a move every 100 ms each, so that no two moves meet. */
export async function latency() {
  const measure = (system) => (server) =>
    withTables(system, server, 10, async (tables) => {
      await atFullSpeed(tables, 500);
      return spread(await paced(tables, 100, 100));
    });
  const rows = await forEachSystem((system) => withServer(system, measure(system)));
  return { ...rows, "the disk's sync alone": spread(syncTimes()) };
}

/** 1,000 connected tables, 40 moves into their games, against the same warm server without them. */
export const memory = () =>
  forEachSystem((system) =>
    withServer(system, async (server) => {
      await withTables(system, server, 10, (tables) => atFullSpeed(tables, 100));
      const before = await server.memory();
      return withTables(system, server, 1000, async (tables) => {
        await atFullSpeed(tables, 40);
        const after = await server.memory();
        const perTable = (figure) => rounded((after[figure] - before[figure]) / 1000 / 1000);
        return { "resident kB per table": perTable("rss"), "live kB per table": perTable("live") };
      });
    }),
  );
