import { range, sum } from "@dice-night/engine";
import { dicen, tileSet } from "@dice-night/engine/dicen";
import { randomGame, seededRandom } from "@dice-night/engine/test-kit";
import { expect, test } from "vitest";
import { botsOf, judgeOf, meanOf, playOut, quickRules } from "../../test/kit.ts";
import { coach, expertMove, review } from "../index.ts";
import { dicenOdds } from "./plans.ts";

function positionWith(chosen, boards, dice) {
  const rules = dicen.readRules(chosen);
  const dealt = { ...dicen.start(rules, boards.length), boards: boards.map(tileSet) };
  const position = dice ? dicen.apply(dealt, { seat: 0, type: "roll", count: dice.length }, dice, 0).position : dealt;
  return { position, judge: judgeOf(dicen, rules, boards.length) };
}

function valuesOf(chosen, boards, dice) {
  const { position, judge } = positionWith(chosen, boards, dice);
  return Object.fromEntries(coach(dicen, judge, position, 0).choices.map(({ key, value }) => [key, value]));
}

test("a lone 1 is worth five sixths of a point with one die, and the whole point with two", () => {
  expect(valuesOf({ reopen: "off" }, [[1]])).toEqual({ r1: expect.closeTo(5 / 6), r2: expect.closeTo(1) });
});

test("in company a DICEN counts what it costs the others", () => {
  expect(valuesOf({ reopen: "off" }, [[1], [9]]).r1).toBeCloseTo((5 - 10) / 6);
});

test("a lone 1 in a race takes six throws of one die, and one more after two", () => {
  expect(valuesOf({ goal: "goGo" }, [[1]])).toEqual({ r1: expect.closeTo(6), r2: expect.closeTo(7) });
});

test("the expert declines a rescue that would cost more than it saves, and takes one that pays", () => {
  const low = positionWith({}, [[1]], [5, 5]);
  expect(expertMove(low.judge, low.position, 0).type).toBe("stop");
  const high = positionWith({}, [[7, 8, 9]], [1, 1]);
  expect(expertMove(high.judge, high.position, 0).type).toBe("reopen");
});

test("in 2 VS 2 the expert plays on the board that helps the team", () => {
  const chosen = { tiles: "odds", format: "twoVsTwo", partnerBoard: "always", reopen: "off" };
  const { position, judge } = positionWith(chosen, [[1, 3, 5, 9], [], [9], []], [4, 5]);
  const teamValues = judge.appraise(position, 0).choices;
  expect(teamValues.map(({ intent }) => intent.tiles[0][0])).toEqual([0, 0, 2]);
  expect(expertMove(judge, position, 0).tiles).toEqual([[2, 9]]);
});

test("the coach marks equal choices alike", () => {
  const rules = dicen.readRules({ tiles: "even", format: "lordOfTheBoard" });
  const { position } = dicen.apply(dicen.start(rules, 1), { seat: 0, type: "roll", count: 2 }, [1, 1], 0);
  expect(coach(dicen, judgeOf(dicen, rules, 1), position, 0).choices.map(({ best }) => best)).toEqual([true, true]);
});

test("a team's value is its score less what its DICENs cost the other team", () => {
  const rules = dicen.readRules({ tiles: "odds", format: "twoVsTwo", rounds: 1 });
  const judge = judgeOf(dicen, rules, 4);
  const random = seededRandom(5);
  const games = range(1500).map(() => playOut(dicen, rules, new Array(4).fill(botsOf(dicen, judge).expert), random));
  const margins = games.flatMap(({ position }) =>
    position.sides.map((side) => (side.status === "cleared" ? -10 : side.result)),
  );
  const { mean, error } = meanOf(margins);
  expect(Math.abs(mean - judge.appraise(games[0].start, 0).choices[0].value)).toBeLessThan(3.5 * error);
});

test.each(range(60))("alone, score = rounds * expected - luck + lost, in random game %i", (seed) => {
  const drawn = quickRules(dicen, seededRandom(seed));
  const rules = {
    ...drawn,
    format: drawn.format === "twoVsTwo" ? "standard" : drawn.format,
    goal: seed % 4 === 0 ? "goGo" : "points",
  };
  const { steps, position } = randomGame(seed, { game: "dicen", rules, seatCount: 1 });
  const { seats, race } = review({ game: dicen, start: steps[0].before, steps }, judgeOf(dicen, rules, 1));
  const { expectedPoints, expectedThrows } = dicenOdds(rules).run();
  const expected = rules.rounds * (expectedPoints ?? expectedThrows);
  expect(expected - seats[0].luck + seats[0].lost).toBeCloseTo(position.scores[0], 6);
  expect([race.totals[0], race.totals.at(-1)]).toEqual([[expect.closeTo(expected, 6)], position.scores]);
});

test.each(["goGo", "timeAttack"])("in %s a team's forecast moves by its luck and its losses alone", (goal) => {
  const chosen = { tiles: "odds", format: "twoVsTwo", goal, rounds: 3, sevenToGo: "retry" };
  const { steps, position } = randomGame(1, { game: "dicen", rules: chosen });
  const { moves, race, unit } = review(
    { game: dicen, start: steps[0].before, steps },
    judgeOf(dicen, position.rules, 4),
  );
  expect(unit).toBe("throws");
  for (const [index, { luck, lost }] of moves.entries()) {
    const change = range(4).map((seat) => race.totals[index + 1][seat] - race.totals[index][seat]);
    const team = steps[index].move.seat % 2;
    expect(change).toEqual(range(4).map((seat) => expect.closeTo(seat % 2 === team ? lost - luck : 0, 6)));
  }
  expect(race.totals.at(-1)[0]).toBe(sum(position.sheet.map(([first]) => first.throws)));
});
