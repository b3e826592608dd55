// The solver's time and memory, each case in a fresh process: npx tsx bench/solver.ts [part of a case's name]
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { dicen } from "../packages/engine/src/dicen/index.ts";
import { gameById, range } from "../packages/engine/src/index.ts";
import { seededRandom } from "../packages/engine/test/kit.ts";
import { FEWEST_POINTS, FEWEST_THROWS, MOST_DICENS, objectiveOf } from "../packages/solver/src/dicen/objective.ts";
import { solving } from "../packages/solver/src/dicen/plans.ts";
import { expertMove, solverOf } from "../packages/solver/src/index.ts";
import { botsOf, playOut } from "../packages/solver/test/kit.ts";

const IN_CHILD = "--case";
const MB = 2 ** 20;
const DECISIONS = 20_000;

/** CPU time is the whole process's, so it counts the compiler's and the collector's threads too. */
function timed(work) {
  const [wallBefore, cpuBefore] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(cpuBefore);
  return { wall: performance.now() - wallBefore, cpu: (user + system) / 1000 };
}

const timeText = ({ wall, cpu }, digits = 0) => `${wall.toFixed(digits)} ms (CPU ${cpu.toFixed(digits)})`;

const median = (times) => times.toSorted((a, b) => a.wall - b.wall)[Math.floor(times.length / 2)];

function smallSolve(gameId, chosen) {
  const game = gameById(gameId);
  const [first, ...later] = range(22).map(() => timed(solverOf(game).solution(game.readRules(chosen), 2).run));
  return `first ${timeText(first)}, median of later ones ${timeText(median(later))}`;
}

function largeSolve(chosen, objective) {
  const rules = dicen.readRules(chosen);
  const before = process.memoryUsage.rss();
  const time = timed(() => solving(rules)(objective ?? objectiveOf(rules, 4)));
  const peak = process.resourceUsage().maxRSS * 1024;
  return `${timeText(time)}, memory up by ${((peak - before) / MB).toFixed(0)} MB to ${(peak / MB).toFixed(0)} MB`;
}

/** Each as the server makes it, from a position and a solution; forced moves are left out. */
function decisions(gameId, chosen, forTheWin = false) {
  const game = gameById(gameId);
  const rules = game.readRules(chosen);
  const solver = solverOf(game);
  const solution = solver.solution(rules, 4).run();
  const judge = solver.judge(rules, 4, solution);
  const bots = new Array(4).fill(botsOf(game, judge).expert);
  const random = seededRandom(1);
  const counts = ({ before, move }) =>
    game.intents(before, move.seat).length > 1 && (judge.isForTheWin?.(before) ?? false) === forTheWin;
  const steps = [];
  const wanted = forTheWin ? DECISIONS / 20 : DECISIONS;
  while (steps.length < wanted) steps.push(...playOut(game, rules, bots, random).steps.filter(counts));
  const times = [];
  const total = timed(() => {
    for (const { before, move } of steps) {
      const start = performance.now();
      expertMove(solver.judge(rules, 4, solution), before, move.seat);
      times.push(performance.now() - start);
    }
  });
  const mean = { wall: total.wall / steps.length, cpu: total.cpu / steps.length };
  const slow = times.sort((a, b) => a - b)[Math.floor(0.99 * times.length)];
  return `mean ${timeText(mean, 3)}, 99% within ${slow.toFixed(3)} ms, slowest ${times.at(-1).toFixed(1)} ms`;
}

const TEAMS = { format: "twoVsTwo" };
const LORD = { format: "lordOfTheBoard" };
const FARKLE = gameById("tenThousand").presets.farkle;
const WIDEST = { ...TEAMS, reopen: "generous", partnerBoard: "always" };

const CASES = {
  "solve one board": () => smallSolve("dicen"),
  "solve Dice 10,000": () => smallSolve("tenThousand"),
  "solve twelve tiles": () => smallSolve("dicen", { tiles: "twelve" }),
  "solve Farkle": () => smallSolve("tenThousand", FARKLE),
  "solve six dice, with inheriting": () => smallSolve("tenThousand", { ...FARKLE, inherit: "anyone" }),
  "solve Lord of the Board": () => largeSolve(LORD),
  "solve 2 VS 2, fewest points": () => largeSolve(TEAMS, FEWEST_POINTS),
  "solve 2 VS 2, most DICENs": () => largeSolve(TEAMS, MOST_DICENS),
  "solve 2 VS 2, against the table": () => largeSolve(TEAMS),
  "solve 2 VS 2, fewest throws": () => largeSolve({ ...TEAMS, goal: "goGo" }, FEWEST_THROWS),
  "solve 2 VS 2, generous, either board": () => largeSolve(WIDEST),
  "solve 2 VS 2, the same with Lucky": () => largeSolve({ ...WIDEST, lucky: true }),
  "decide on one board": () => decisions("dicen", {}),
  "decide in Lord of the Board": () => decisions("dicen", LORD),
  "decide in 2 VS 2": () => decisions("dicen", TEAMS),
  "decide in Dice 10,000": () => decisions("tenThousand", {}),
  "decide in Dice 10,000, for the win": () => decisions("tenThousand", {}, true),
  "decide in Farkle, for the win": () => decisions("tenThousand", FARKLE, true),
};

const [filter = "", name] = process.argv.slice(2);
if (filter === IN_CHILD) {
  console.log(`${name.padEnd(38)} ${CASES[name]()}`);
} else {
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
  for (const each of Object.keys(CASES).filter((candidate) => candidate.includes(filter))) {
    const script = fileURLToPath(import.meta.url);
    execFileSync(process.execPath, [...process.execArgv, script, IN_CHILD, each], { stdio: "inherit" });
  }
}
