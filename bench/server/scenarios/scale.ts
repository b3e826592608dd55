import { fork } from "node:child_process";
import { once } from "node:events";
import { withServer } from "../launch.ts";
import { atFullSpeed, closeAll, costOf, openTables, paced, rounded, spread } from "../load.ts";
import { diceNight } from "../systems/dice-night.ts";

/** 2,500 tables with a move every 2 s each, for a minute. A refusal or a closed socket ends the run. */
export const manyTables = () =>
  withServer(diceNight, async (server) => {
    const tables = await openTables(diceNight, server, 2500);
    await paced(tables, 2000, 3);
    const { cpuMs, result } = await costOf(server, 2500 * 30, () => paced(tables, 2000, 30));
    const { rss } = await server.usage();
    await closeAll(tables);
    const row = {
      ...spread(result),
      "share of a core": rounded((cpuMs * 1250) / 1000),
      "resident MB": rounded(rss / 1e6),
    };
    return { "10,000 sockets": row };
  });

/** One table with a move every 100 ms. Its spectators run in a third process, as they would on devices of their own. */
export const spectators = () =>
  withServer(diceNight, async (server) => {
    const table = await diceNight.openTable(server);
    const crowd = fork(new URL("../crowd.ts", import.meta.url), [server.url, table.code, "1000"]);
    try {
      await once(crowd, "message");
      await atFullSpeed([table], 50);
      const { cpuMs, result } = await costOf(server, 300, () => paced([table], 100, 300));
      crowd.send("count");
      const [watching] = await once(crowd, "message");
      await table.close();
      return { "the players": { ...spread(result), "CPU ms per move": rounded(cpuMs), "still watching": watching } };
    } finally {
      crowd.kill();
    }
  });
