import { isTimed, itemAt, range, replay, sideSeats, startPosition, sum } from "@dice-night/engine";
import { dicen, flipTiles, openTiles, sideOf, tileSet } from "@dice-night/engine/dicen";
import { tenThousand } from "@dice-night/engine/ten-thousand";
import { randomGame, randomRules, scripted, seededRandom } from "@dice-night/engine/test-kit";
import { expect, test } from "vitest";
import { calibration } from "../test/calibration.ts";
import { botsOf, judgeOf, playOut } from "../test/kit.ts";
import { footingOf } from "./dicen/play-out.ts";
import { casualStyle } from "./dicen/styles.ts";
import { chancesUnder, runJob, solverOf, turningRoll } from "./index.ts";

const casuals = (game, count) => range(count).map(() => solverOf(game).casual);

const chancesIn = (game, position) => chancesUnder(game.id, position.rules)(position);

test.each([
  ["DICEN", dicen, { rounds: 2 }, 3],
  ["2 VS 2", dicen, { format: "twoVsTwo", rounds: 1 }, 4],
  ["Dice 10,000", tenThousand, { target: 2000 }, 2],
])("in %s, sides win about as often as their chances say", (_name, game, chosen, seatCount) => {
  const size = { games: 500, looks: 3, playOuts: 100 };
  const bins = calibration(game, game.readRules(chosen), casuals(game, seatCount), size);
  // So few games can judge only the outsiders, the middle and the favourites, each as a whole.
  for (const third of [bins.slice(0, 3), bins.slice(3, 6), bins.slice(6)]) {
    const gap = sum(third.map(({ count, given, won }) => count * (won - given))) / sum(third.map(({ count }) => count));
    expect(Math.abs(gap)).toBeLessThan(0.05);
  }
});

test("under any rules, chances add up, follow from the position alone, and rule out only losers", () => {
  for (const seed of range(12)) {
    const { game, steps, position: end } = randomGame(seed);
    const setup = game.setup(end.rules);
    if (isTimed(setup)) continue;
    const hasWon = sideSeats(setup, end.scores.length).map((seat) => end.winners.includes(seat));
    const chancesAt = chancesUnder(game.id, end.rules, 20);
    for (const { position } of [steps[0], ...steps.slice(-12)]) {
      const chances = chancesAt(position);
      expect(sum(chances)).toBeCloseTo(1, 9);
      expect(chances.filter((chance, side) => chance === 0 && hasWon[side])).toEqual([]);
    }
    expect(chancesAt(end).map((chance) => chance > 0)).toEqual(hasWon);
    const { position } = itemAt(steps, steps.length >> 1);
    expect(chancesAt(position)).toEqual(chancesUnder(game.id, end.rules, 20)(structuredClone(position)));
  }
});

test("DICEN's play-outs choose as the casual bot does, under any rules", () => {
  const random = seededRandom(1);
  for (const _game of range(40)) {
    const rules = randomRules(dicen, random);
    const style = casualStyle(rules);
    for (const { before, move } of playOut(dicen, rules, casuals(dicen, 4), random).steps) {
      const { open, started, pending } = footingOf(before, sideOf(before, move.seat));
      if (move.type === "roll") {
        if (dicen.intents(before, move.seat).length > 1) expect(style.diceFor(open)).toBe(move.count);
      } else {
        const left = openTiles({ ...before, boards: flipTiles(before.boards, move.tiles) }, move.seat);
        expect(style.after(open, started, pending)).toBe(left);
      }
    }
  }
});

test("equals have equal chances, and a lead is certain only once nothing can undo it", () => {
  const start = startPosition(dicen, dicen.readRules({ turns: "together", rounds: 1 }), 30);
  expect(new Set(chancesIn(dicen, start)).size).toBe(1);
  // At worst the leader keeps all 55 and pays 10 for a DICEN.
  const leadingBy = (lead) => chancesIn(dicen, scripted(dicen, { rounds: 1 }, 2, { scores: [0, lead] }).position)[0];
  expect(leadingBy(65)).toBeLessThan(1);
  expect(leadingBy(66)).toBe(1);

  const lastTurn = { scores: [10_000, 9000, 500], leader: 0, closer: 0, seat: 2, toMove: 0b100 };
  const { position } = scripted(tenThousand, {}, 3, { ...lastTurn, stage: { kind: "turnStart", offer: null } });
  const [leader, done, last] = chancesIn(tenThousand, position);
  expect([leader > 0.99 && leader < 1, done, last > 0]).toEqual([true, 0, true]);
});

test.each(["roll", "whole"])("a DICEN that ends the round cuts the others short, with turns: %s", (turns) => {
  const boards = [tileSet([3]), tileSet([3, 4])];
  const chanceWith = (dicenEndsRound) => {
    const { position } = scripted(dicen, { rounds: 1, reopen: "off", dicenEndsRound, turns }, 2, {
      boards,
      scores: [16, 0],
    });
    return chancesIn(dicen, position)[0];
  };
  // The first side needs a 3 at once, and the second to stay on 7, which only such a DICEN makes sure of.
  expect(chanceWith(true)).toBeCloseTo(1 / 6, 1);
  expect(chanceWith(false)).toBeLessThan(chanceWith(true) - 0.03);
});

test.each([
  [dicen, { format: "twoVsTwo", rounds: 1 }, 4],
  [tenThousand, { target: 2000 }, 3],
])("the turning roll is the one that raised the winner's chance most (%#)", (game, chosen, seatCount) => {
  const rules = game.readRules(chosen);
  const { record, steps, position } = playOut(game, rules, casuals(game, seatCount), seededRandom(2));
  const chancesAt = chancesUnder(game.id, rules);
  const [winner] = position.winners;
  const swings = steps.flatMap(({ move, before, position: after }, index) =>
    move.dice ? { move: index, from: chancesAt(before)[winner], to: chancesAt(after)[winner] } : [],
  );
  const [{ move, from, to }] = swings.sort((a, b) => b.to - b.from - (a.to - a.from));
  expect(turningRoll(replay(record))).toEqual({ move, from: expect.closeTo(from, 9), to: expect.closeTo(to, 9) });
});

test.each([{ rounds: 2 }, { goal: "goGo", tiles: "odds" }])(
  "a score alone is ranked among the expert's games: %j",
  (chosen) => {
    const rules = dicen.readRules(chosen);
    const random = seededRandom(1);
    const { expert } = botsOf(dicen, judgeOf(dicen, rules, 1));
    const games = range(400).map(() => playOut(dicen, rules, [expert], random));
    const solution = solverOf(dicen).solution(rules, 1).run();
    for (const { record, position } of games.slice(0, 3)) {
      const shareThat = (sign) =>
        games.filter((other) => Math.sign(other.position.scores[0] - position.scores[0]) === sign).length /
        games.length;
      expect(runJob({ kind: "par", input: { record, solution } })).toEqual({
        worse: expect.closeTo(shareThat(1), 1),
        better: expect.closeTo(shareThat(-1), 1),
      });
    }
  },
);
