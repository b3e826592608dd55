import { rmSync } from "node:fs";
import { scratchDir } from "../../../apps/server/test/support/server.ts";
import { range } from "../../../packages/engine/src/index.ts";
import { withServer } from "../launch.ts";
import { atFullSpeed, costOf, median, percentile, rounded } from "../load.ts";
import { diceNight, ENDLESS, enter, newToken } from "../systems/dice-night.ts";

const GAMES = 5000;
const MEMBERS = 200;
const SHORT = { rules: { format: "twoVsTwo", tiles: "even", rounds: 1 } };

const asked = (room, type, message) =>
  new Promise((resolve) => {
    room.onMessage("*", () => {});
    room.onMessage("done", resolve);
    room.send(type, { ...message, ref: "asked" });
  });

/** The host plays with three new people at a time, who then go home. */
async function playYears(server) {
  const [host, groups] = [newToken(), Math.ceil(MEMBERS / 3)];
  let at = null;
  for (const _group of range(groups)) {
    at = await diceNight.openTable(server, { ...SHORT, at, tokens: [host, ...range(3).map(newToken)] });
    for (const _game of range(Math.ceil(GAMES / groups))) {
      await at.ready();
      while (!at.isOver()) await at.move();
    }
    await asked(at.rooms[0], "keep", { name: "Club" });
    for (const guest of at.rooms.slice(1)) await asked(guest, "leave");
    await at.close();
  }
  return { at, tokens: [host, ...range(3).map(newToken)] };
}

async function timed(count, job) {
  const times = [];
  for (const _time of range(count)) {
    const start = performance.now();
    await job();
    times.push(performance.now() - start);
  }
  return times;
}

async function costs(server, table) {
  async function joins(follow, count = 400) {
    const join = async () => {
      const room = await enter(server, table.code, { token: table.tokens[1] });
      await asked(room, "follow", follow);
      await room.leave();
    };
    const { cpuMs, result } = await costOf(server, count, () => timed(count, join));
    return [rounded(cpuMs), rounded(median(result))];
  }
  const { cpuMs } = await costOf(server, 3000, () => atFullSpeed([table], 3000));
  const [[cpuPerJoin, msPerJoin], [withRanking]] = [await joins({ ranking: false }), await joins({})];
  await table.close();
  const [loading] = await joins({ ranking: false }, 100);
  return {
    "CPU ms per move": rounded(cpuMs),
    "CPU ms per join": cpuPerJoin,
    "median ms per join": msPerJoin,
    "CPU ms with ranking": withRanking,
    "CPU ms with a load": loading,
  };
}

/** Both while the luck of its games is being worked out, and afterwards. */
async function pageTimes(server, { at, tokens }) {
  const read = async (path) =>
    (
      await fetch(`${server.url}/api/tables/${at.code}${path}`, { headers: { Authorization: `Bearer ${tokens[0]}` } })
    ).json();
  const meanwhile = [];
  let season = null;
  do meanwhile.push(...(await timed(1, async () => (season = await read("/season")))));
  while (season.unreckoned > 0);
  console.log(`${season.games} games, ${season.overall.length} members`);
  const summary = (times) => ({ "median ms": rounded(median(times)), "max ms": rounded(percentile(times, 1)) });
  return {
    "the season, while luck is worked out": summary(meanwhile),
    "the season": summary(await timed(50, () => read("/season"))),
    "100 games": summary(await timed(50, () => read("/games"))),
  };
}

/** A table of 5,000 games and 200 members, a week after its last, beside a new one. */
export async function lastingTable() {
  const DATA_DIR = scratchDir();
  const club = await withServer({ ...diceNight, env: { DATA_DIR } }, playYears);
  const weekLater = encodeURIComponent("const { now } = Date; Date.now = () => now() + 7 * 86_400_000;");
  const env = { DATA_DIR, NODE_OPTIONS: `--import=data:text/javascript,${weekLater}` };
  const rows = await withServer({ ...diceNight, env }, async (server) => {
    await costs(server, await diceNight.openTable(server, ENDLESS));
    const fresh = await costs(server, await diceNight.openTable(server, ENDLESS));
    const old = await costs(server, await diceNight.openTable(server, { ...ENDLESS, ...club }));
    console.table(await pageTimes(server, club));
    return { "a new table": fresh, "the old table": old };
  });
  rmSync(DATA_DIR, { recursive: true });
  return rows;
}
