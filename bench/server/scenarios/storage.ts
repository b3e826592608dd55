import { rmSync } from "node:fs";
import { scratchDir } from "../../../apps/server/test/support/server.ts";
import { slowDiskLibrary } from "../../../apps/server/test/support/slow-disk.ts";
import { gameById, legalIntents } from "../../../packages/engine/src/index.ts";
import { withServer } from "../launch.ts";
import { atFullSpeed, closeAll, costOf, median, openTables, repeat, rounded, spread } from "../load.ts";
import { diceNight, enter } from "../systems/dice-night.ts";

const ENDLESS = { game: "tenThousand", rules: { target: 50_000 } };

const load = async (server, { code, tokens }) => (await enter(server, code, { token: tokens[1] })).leave();

/** How long each move takes at a table that moves without a pause for as long as `work` lasts. */
async function movesDuring(table, work) {
  const latencies = [];
  let isDone = false;
  const working = work().finally(() => {
    isDone = true;
  });
  while (!isDone) {
    await table.ready();
    const sentAt = performance.now();
    await table.move();
    latencies.push(performance.now() - sentAt);
  }
  await working;
  return spread(latencies);
}

/** One table's moves while others keep busy a disk whose every sync takes 50 ms. Needs Linux and a C compiler. */
export async function slowDisk() {
  const folder = scratchDir();
  const env = { LD_PRELOAD: slowDiskLibrary(folder), SYNC_MS: 50 };
  return withServer({ ...diceNight, env }, async (server) => {
    const others = await openTables(diceNight, server, 60, ENDLESS);
    const table = await diceNight.openTable(server, ENDLESS);
    const rows = { "60 tables play": await movesDuring(table, () => atFullSpeed(others, 200)) };
    await closeAll(others);
    rows["60 tables load at once, 10 times"] = await movesDuring(table, async () => {
      for (let time = 0; time < 10; time++) await Promise.all(others.map((idle) => load(server, idle)));
    });
    rows["60 tables are set up"] = await movesDuring(table, () => openTables(diceNight, server, 60));
    return rows;
  }).finally(() => rmSync(folder, { recursive: true }));
}

/** Its players never stay, so only five 1s end a game early, and then they begin another. */
async function idleTable(server, length) {
  const table = await diceNight.openTable(server, ENDLESS);
  const game = gameById(ENDLESS.game);
  for (let moves = 0; moves < length; moves = table.isOver() ? 0 : moves + 1) {
    await table.ready();
    await table.move(legalIntents(game, table.position)[0]);
  }
  await table.close();
  return table;
}

/** A join that loads an idle table, by the length of its game. The lengths take turns on one warm server. */
export const idleLoads = () =>
  withServer(diceNight, async (server) => {
    const groups = [];
    for (const length of [100, 2000]) {
      groups.push({ length, tables: await repeat(40, () => idleTable(server, length)), costs: [] });
    }
    for (let round = 0; round < 15; round++) {
      for (const { tables, costs } of groups) {
        const loadAll = () => repeat(tables.length, (index) => load(server, tables[index]));
        costs.push((await costOf(server, tables.length, loadAll)).cpuMs);
      }
    }
    return Object.fromEntries(
      groups.map(({ length, costs }) => [`${length} moves`, { "CPU ms per join": rounded(median(costs)) }]),
    );
  });
