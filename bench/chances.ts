// Whether sides win as often as their chances say, and what a chance costs: npx tsx bench/chances.ts [games] [part of a name]
import { gameById, range } from "../packages/engine/src/index.ts";
import { seededRandom } from "../packages/engine/test/kit.ts";
import { chancesUnder, turningRoll } from "../packages/solver/src/index.ts";
import { calibration } from "../packages/solver/test/calibration.ts";
import { botsOf, judgeOf, playOut } from "../packages/solver/test/kit.ts";

const LOOKS_AT_A_GAME = 4;
const TOLERANCE = 0.05;
/** A mark that fewer chances round to says too little. */
const FEWEST_CHANCES = 200;

const casual = (count) => range(count).map(() => "casual");
const TEAMS = { format: "twoVsTwo" };

/** Only tables of casual bots must pass: the chances know nothing of who plays better. */
const TABLES = [
  { name: "DICEN", game: "dicen", seats: casual(2) },
  { name: "2 VS 2", game: "dicen", rules: TEAMS, seats: casual(4) },
  { name: "Dice 10,000", game: "tenThousand", seats: casual(2) },
  {
    name: "Pub box, a DICEN ends it",
    game: "dicen",
    preset: "pubBox",
    rules: { dicenEndsRound: true },
    seats: casual(3),
  },
  { name: "GO GO for four", game: "dicen", rules: { goal: "goGo" }, seats: casual(4) },
  { name: "Dice 10,000, experts", game: "tenThousand", seats: ["expert", "expert"] },
  { name: "DICEN, mixed", game: "dicen", seats: ["expert", "casual"] },
  { name: "2 VS 2, mixed", game: "dicen", rules: TEAMS, seats: ["expert", "casual", "expert", "casual"] },
  { name: "Dice 10,000, mixed", game: "tenThousand", seats: ["expert", "casual", "easy"] },
  { name: "DICEN, mixed with easy", game: "dicen", seats: ["expert", "casual", "easy"] },
];

/** Those that cost most, which are only timed. */
const HEAVY = [
  { name: "DICEN for 30", game: "dicen", rules: { turns: "together" }, seats: casual(30) },
  {
    name: "Lord of the Board, GO GO, Lucky",
    game: "dicen",
    rules: { format: "lordOfTheBoard", goal: "goGo", lucky: true },
    seats: casual(4),
  },
  { name: "Dice 10,000 for eight", game: "tenThousand", seats: casual(8) },
];

function setUp({ game: id, preset, rules: chosen, seats }) {
  const game = gameById(id);
  const rules = game.readRules({ ...game.presets[preset], ...chosen });
  const bots = botsOf(game, seats.includes("expert") ? judgeOf(game, rules, seats.length) : undefined);
  return { game, rules, bots: seats.map((level) => bots[level]) };
}

function cpuMsOf(task) {
  const before = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function costs({ game, rules, bots }) {
  const played = playOut(game, rules, bots, seededRandom(1));
  const chancesAt = chancesUnder(game.id, rules);
  const perMove = cpuMsOf(() => played.steps.map(({ position }) => chancesAt(position))) / played.steps.length;
  return `${perMove.toFixed(1)} ms a move, turning roll ${cpuMsOf(() => turningRoll(played)).toFixed(0)} ms`;
}

const points = (share) => (100 * share).toFixed(1);

const [games = 2000, filter = ""] = process.argv.slice(2);
const chosen = (tables) => tables.filter(({ name }) => new RegExp(filter).test(name));
console.log(`${games} games a table. The share won by sides that were given 10%, 20% and so on; times are CPU time.`);
for (const table of chosen(TABLES)) {
  const { game, rules, bots } = setUp(table);
  const bins = calibration(game, rules, bots, { games: Number(games), looks: LOOKS_AT_A_GAME });
  const telling = bins.filter(({ count }) => count >= FEWEST_CHANCES);
  const gap = Math.max(...telling.map(({ mark, won }) => Math.abs(won - mark)));
  const shares = bins.map((bin) => (telling.includes(bin) ? points(bin.won) : "-").padStart(5)).join("");
  console.log(`${table.name.padEnd(32)}${shares}, off by ${points(gap)} at most; ${costs({ game, rules, bots })}`);
  if (gap > TOLERANCE && table.seats.every((level) => level === "casual")) process.exitCode = 1;
}
for (const table of chosen(HEAVY)) console.log(`${table.name.padEnd(32)} ${costs(setUp(table))}`);
