// How long games take, and how much of them a player waits: npx tsx bench/pace/main.ts [games | browser]
import { lengthOf } from "../../apps/web/src/games/kit/length/simulate.ts";
import { gameById, range, sum } from "../../packages/engine/src/index.ts";
import { simulate } from "./simulation.ts";

const AT_ONCE = { turns: "together" };

const TABLES = {
  "all at once, 4 people": { game: "dicen", rules: AT_ONCE, people: 4, bots: 0 },
  "all at once, 30 people": { game: "dicen", rules: AT_ONCE, people: 30, bots: 0 },
  "all at once, 3 bots": { game: "dicen", rules: AT_ONCE, people: 1, bots: 3 },
  "printed DICEN, 3 bots": { game: "dicen", rules: {}, people: 1, bots: 3 },
  "printed DICEN, 3 bots, hurried": { game: "dicen", rules: {}, people: 1, bots: 3, hurries: true },
  "Dice 10,000, 3 bots": { game: "tenThousand", rules: {}, people: 1, bots: 3 },
  "Dice 10,000, 3 bots, hurried": { game: "tenThousand", rules: {}, people: 1, bots: 3, hurries: true },
};

const seconds = (ms) => Number((ms / 1000).toFixed(1));
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const waitedMs = ({ waits }) => sum(waits.map(({ ms }) => ms));

/** Three bots have had one turn each, and there was no DICEN or round's end to stop for. */
const isOneLap = ({ after, steps }) =>
  steps.filter(({ move }) => move.type === "roll").length === 3 &&
  new Set(steps.map(({ move }) => move.seat)).size === 3 &&
  ![after ?? { events: [] }, ...steps].some(({ events }) =>
    events.some(({ type }) => ["dicen", "roundOver"].includes(type)),
  );

async function overManyGames(count) {
  const rows = {};
  for (const [name, table] of Object.entries(TABLES)) {
    const games = [];
    for (const seed of range(count)) games.push(await simulate({ ...table, seed }));
    const ms = sum(games.map((game) => game.ms));
    const laps =
      table.game === "dicen" && !table.rules.turns ? games.flatMap(({ waits }) => waits.filter(isOneLap)) : [];
    const rules = gameById(table.game).readRules(table.rules);
    rows[name] = {
      "mean s": seconds(ms / count),
      "longest s": seconds(Math.max(...games.map((game) => game.ms))),
      waiting: percent(sum(games.map(waitedMs)) / ms),
      ...(!table.hurries && { "the lobby says, s": seconds(lengthOf({ ...table, rules, pace: "normal" })) }),
      ...(laps.length > 0 && { "longest lap of bots, s": seconds(Math.max(...laps.map((lap) => lap.ms))) }),
    };
  }
  return rows;
}

/** The browser's game is then simulated move for move. */
async function againstBrowser() {
  const table = TABLES["all at once, 3 bots"];
  const real = await (await import("./browser.ts")).playInBrowser(table.rules);
  const simulated = await simulate({ ...table, record: real.record });
  return {
    Chromium: { s: seconds(real.ms), waiting: percent(real.waitedMs / real.ms) },
    simulated: { s: seconds(simulated.ms), waiting: percent(waitedMs(simulated) / simulated.ms) },
  };
}

const [what = "200"] = process.argv.slice(2);
console.table(what === "browser" ? await againstBrowser() : await overManyGames(Number(what)));
process.exit();
