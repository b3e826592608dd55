import { range } from "@dice-night/engine";
import { BOARD_SIZE, dicen, flipTiles, freshSide, mayRollOneDie, outcomeOf, tileSum } from "@dice-night/engine/dicen";
import { randomRules, seededRandom } from "@dice-night/engine/test-kit";
import { describe, expect, test } from "vitest";
import { botsOf, judgeOf, meanOf, playOut, quickRules } from "../../test/kit.ts";
import { highest } from "../choices.ts";
import { MOST_DICENS, objectiveOf } from "./objective.ts";
import { dicenOdds, dicenSolution, solving } from "./plans.ts";
import { roundValues } from "./round-values.ts";

const oddsOf = (chosen) => dicenOdds(dicen.readRules(chosen)).run();

describe("odds", () => {
  // Two full boards take long under the test runner, so the server's tests ask the built server for those.
  test.each([
    [{ tiles: "nine", reopen: "off" }, 11.0092086, 0.0976137],
    [{}, 15.4720578, 0.0648937],
    [{ tiles: "twelve" }, 33.9460011, 0.006105],
  ])("match the reference for %j", (chosen, expectedPoints, dicenChance) => {
    expect(oddsOf(chosen)).toEqual({
      expectedPoints: expect.closeTo(expectedPoints, 7),
      dicenChance: expect.closeTo(dicenChance, 7),
    });
  });

  test("of 7 TO GO with one try are those of a first roll of 7, one time in six", () => {
    const patient = oddsOf({ sevenToGo: "retry" });
    const once = oddsOf({ sevenToGo: "out" });
    expect(once.dicenChance).toBeCloseTo(patient.dicenChance / 6, 9);
    expect(once.expectedPoints).toBeCloseTo((5 * 55 + patient.expectedPoints) / 6, 9);
  });

  test("of a race are the same against the clock", () => {
    expect(oddsOf({ goal: "timeAttack" })).toEqual({ expectedThrows: oddsOf({ goal: "goGo" }).expectedThrows });
  });

  test.each([
    {},
    { lucky: true, reopen: "generous" },
    { tiles: "even", oddTotals: "skip", sevenToGo: "retry" },
    { tiles: "odds", format: "lordOfTheBoard", unluckySeven: "skip" },
    { tiles: "easyPeasy", goal: "goGo", sevenToGo: "out" },
  ])("are what the expert scores alone, through the engine, with %j", (chosen) => {
    const rules = dicen.readRules({ ...chosen, rounds: 1 });
    const { expert } = botsOf(dicen, judgeOf(dicen, rules, 1));
    const random = seededRandom(7);
    const { mean, error } = meanOf(range(2500).map(() => playOut(dicen, rules, [expert], random).position.scores[0]));
    const { expectedPoints, expectedThrows } = oddsOf(rules);
    expect(Math.abs(mean - (expectedPoints ?? expectedThrows))).toBeLessThan(3.5 * error);
  });

  test("are what a team of experts throws, through the engine", () => {
    const rules = dicen.readRules({ tiles: "easyPeasy", format: "twoVsTwo", goal: "goGo" });
    const { expert } = botsOf(dicen, judgeOf(dicen, rules, 4));
    const random = seededRandom(7);
    const games = range(800).map(() => playOut(dicen, rules, new Array(4).fill(expert), random));
    const { mean, error } = meanOf(games.flatMap(({ position }) => position.scores.slice(0, 2)));
    expect(Math.abs(mean - oddsOf(rules).expectedThrows)).toBeLessThan(3.5 * error);
  });

  test("give the chance of a DICEN as it falls, through the engine, to a player who wants nothing else", () => {
    const rules = dicen.readRules({ tiles: "easyPeasy", rounds: 1 });
    const values = roundValues(rules, MOST_DICENS, solving(rules)(MOST_DICENS));
    const costOf = ({ boards }, intent) => {
      if (intent.type === "roll") return values.beforeRolling(boards[0], true, intent.count);
      return intent.type === "stop" ? 0 : values.afterFlipping(flipTiles(boards, intent.tiles)[0]);
    };
    const bot = (position) => highest(dicen.intents(position, 0), (intent) => -costOf(position, intent));
    const random = seededRandom(7);
    const games = range(4000).map(() => playOut(dicen, rules, [bot], random));
    const { mean, error } = meanOf(games.map(({ position }) => Number(position.scores[0] === 0)));
    expect(Math.abs(mean - oddsOf(rules).dicenChance)).toBeLessThan(3.5 * error);
  });
});

describe("a solution", () => {
  const everyRoll = (count) => range(6 ** count).map((n) => [1 + (n % 6), 1 + Math.floor(n / 6)].slice(0, count));

  // The team solver restates the partner rule, so each of its readings is held to the engine, and none left to chance.
  const inTeams = dicen.options.partnerBoard.values.flatMap((partnerBoard) =>
    [{}, { lucky: true, reopen: "generous" }, { tiles: "even", oddTotals: "skip" }, { goal: "goGo" }].map((others) =>
      dicen.readRules({ format: "twoVsTwo", tiles: "odds", partnerBoard, ...others }),
    ),
  );

  test.each(range(60))("equals one roll ahead as the engine plays it, in rule set %i", (seed) => {
    const random = seededRandom(seed);
    const rules = inTeams[seed] ?? quickRules(dicen, random);
    const objective = objectiveOf(rules, 4);
    const values = roundValues(rules, objective, dicenSolution(rules, 4).run());
    const valueAfter = (open, dice) => {
      const { kind, choices = [] } = outcomeOf(rules, open, true, dice);
      if (kind === "wasted") return values.afterFlipping(open);
      const out = kind === "close" ? [] : [tileSum(open)];
      return Math.min(...out, ...choices.map((choice) => values.afterFlipping(open ^ choice)));
    };
    const someTiles = () => Math.floor(random() * 2 ** (2 * BOARD_SIZE));
    for (const sample of range(60)) {
      const open = freshSide(rules) & someTiles() & (sample % 2 ? someTiles() : -1) || freshSide(rules);
      const means = (mayRollOneDie(rules, open) ? [1, 2] : [2]).map(
        (count) => meanOf(everyRoll(count).map((dice) => valueAfter(open, dice))).mean,
      );
      expect(values.beforeTurn(open, true)).toBeCloseTo(objective.perThrow + Math.min(...means), 8);
    }
  });

  test("is shared only by rule sets that solve alike", () => {
    const random = seededRandom(3);
    const seen = new Map();
    for (const _ of range(250)) {
      const rules = { ...randomRules(dicen, random), tiles: random() < 0.5 ? "even" : "odds" };
      const seatCount = rules.format === "twoVsTwo" || random() < 0.5 ? 4 : 1;
      for (const plan of [dicenSolution(rules, seatCount), dicenOdds(rules)]) {
        const result = plan.run();
        const text = result instanceof Float64Array ? result.join() : JSON.stringify(result);
        expect(text, plan.key).toBe(seen.get(plan.key) ?? text);
        seen.set(plan.key, text);
      }
    }
    expect(seen.size).toBeLessThan(400);
  });

  test("serves rule sets that differ in what does not bear on it", () => {
    const keyOf = (chosen) => dicenSolution(dicen.readRules(chosen), 2).key;
    const others = { rounds: 9, dicenEndsRound: true, sevenToGo: "out", oddTotals: "skip", partnerBoard: "always" };
    expect(keyOf(others)).toBe(keyOf({}));
    expect(keyOf({ goal: "timeAttack", reopen: "off" })).toBe(keyOf({ goal: "goGo" }));
  });
});
