import { GAMES, intentByKey, range, replay, sum } from "@dice-night/engine";
import { pick, randomGame, seededRandom } from "@dice-night/engine/test-kit";
import { describe, expect, test } from "vitest";
import { botsOf, judgeOf, meanOf, playOut, quickRules } from "../test/kit.ts";
import { coach, review } from "./index.ts";

describe.each(GAMES)("$name", (game) => {
  function table(seed) {
    const random = seededRandom(seed);
    const rules = quickRules(game, random);
    const { minSeats, maxSeats } = game.setup(rules);
    const seatCount = pick(random, range(maxSeats + 1).slice(minSeats));
    return { random, rules, seatCount, judge: judgeOf(game, rules, seatCount) };
  }

  test.each(range(25))("every level finishes rule set %i, and the expert gives nothing away", (seed) => {
    const { random, rules, seatCount, judge } = table(seed);
    const bots = botsOf(game, judge);
    for (const first of range(3)) {
      const levels = range(seatCount).map((seat) => ["expert", "casual", "easy"][(first + seat) % 3]);
      const players = levels.map((level) => bots[level]);
      const { seats } = review(replay(playOut(game, rules, players, random).record), judge);
      for (const [seat, { luck, lost }] of seats.entries()) {
        expect(Number.isFinite(luck + lost)).toBe(true);
        if (levels[seat] === "expert") expect(lost).toBe(0);
      }
    }
  });

  test.each(range(10))("a move loses what the coach said it would, in random game %i", (seed) => {
    const { rules, seatCount, judge } = table(seed);
    const replayed = replay(randomGame(seed, { game: game.id, rules, seatCount }).record);
    const { moves, seats, race } = review(replayed, judge);
    for (const [index, { before, move }] of replayed.steps.entries()) {
      const { choices, unit } = coach(game, judge, before, move.seat);
      if (unit === "winChance") continue;
      const played = choices.find(({ key }) => key === game.key(move));
      const better = choices.find(({ key }) => key === moves[index].best) ?? played;
      expect(better.best).toBe(true);
      expect(intentByKey(game, before, move.seat, better.key)).toBeDefined();
      expect(moves[index].lost).toBe(Math.abs(played.value - better.value));
    }
    expect(sum(seats.map(({ lost }) => lost))).toBeCloseTo(sum(moves.map(({ lost }) => lost)), 6);
    expect(race.totals.map((row) => row.length)).toEqual(new Array(moves.length + 1).fill(seatCount));
  });

  test("a game without moves has neither luck nor losses", () => {
    const rules = game.readRules();
    const record = { format: 1, game: game.id, rules, players: ["Kim", "Ana"], moves: [] };
    const nothing = { luck: 0, lost: 0 };
    expect(review(replay(record), judgeOf(game, rules, 2))).toMatchObject({ seats: [nothing, nothing], moves: [] });
  });

  test("easy gives away more than casual, which gives away something; luck favours neither", () => {
    const rules = game.readRules();
    const judge = judgeOf(game, rules, 2);
    const { easy, casual } = botsOf(game, judge);
    const random = seededRandom(9);
    const reviews = range(60).map(() => review(playOut(game, rules, [easy, casual], random), judge).seats);
    const meanAt = (seat, figure) => meanOf(reviews.map((seats) => seats[seat][figure]));
    expect(meanAt(0, "lost").mean).toBeGreaterThan(1.3 * meanAt(1, "lost").mean);
    expect(meanAt(1, "lost").mean).toBeGreaterThan(0);
    for (const { mean, error } of [meanAt(0, "luck"), meanAt(1, "luck")]) {
      expect(Math.abs(mean)).toBeLessThan(3.5 * error);
    }
  });
});
