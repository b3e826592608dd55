import { gameById, range, replay } from "@dice-night/engine";
import { randomGame } from "@dice-night/engine/test-kit";
import { beforeAll, describe, expect, it } from "vitest";
import { reviewOf } from "../../channel/analysis.ts";
import { playersOf } from "../../games/kit/sides.ts";
import { text } from "../../text/index.ts";
import { loadWords } from "../../text/load.ts";
import { examinerFor } from "./examiner.ts";
import { mistakesOf, reasonFor, shortfallOf } from "./mistakes.ts";
import { verdictOn } from "./verdict.ts";

const { signal } = new AbortController();

beforeAll(() => loadWords("all"));

async function reviewed(record) {
  const { game, steps, position } = replay(record);
  const answer = await reviewOf(record, "device", signal);
  const mistakes = mistakesOf(game, steps, answer);
  return { setup: game.setup(position.rules), position, players: playersOf(record, [0]), answer, mistakes };
}

const said = (verdict) => text.review.verdicts[verdict.kind](verdict);

const recordOf = (game, rules, players, moves) => ({
  format: 1,
  game,
  rules: gameById(game).readRules(rules),
  players,
  moves: moves.map((move) => ({ ...move, at: 0 })),
});

describe("was it luck", () => {
  const seat = ([luck, lost, automatic = 0]) => ({ luck, lost: lost + automatic, own: { lost } });
  const dicen = gameById("dicen");
  const gameOf = (seats, { rules = {}, winners = [seats.length - 1], toMove = 0 } = {}) => ({
    setup: dicen.setup(dicen.readRules(rules)),
    position: { toMove, winners, scores: seats.map((_seat, at) => (winners.includes(at) ? 10 : 20)) },
    players: playersOf({ players: ["Kim", "Ana"].slice(0, seats.length) }, [0]),
    answer: { unit: "points", seats: seats.map(seat) },
    mistakes: [],
  });

  // Each seat is its luck, what its choices lost, and what the clock lost for it. The last seat wins.
  it.each([
    ["[[-4, 1], [8, 3]]", "Yes: the dice favoured Ana over you by 12.0 points."],
    ["[[0, 2], [8, 0]]", "Mostly: the dice favoured Ana over you by 8.0 points, and the choices by 2.0."],
    ["[[0, 5], [5, 0]]", "Partly: the dice favoured Ana over you by 5.0 points, and the choices by 5.0."],
    ["[[0, 8], [2, 0]]", "Mostly not: the dice favoured Ana over you by 2.0 points, and the choices by 8.0."],
    ["[[3, 14], [0, 1]]", "No: Ana chose better than you by 13.0 points, though the dice favoured you by 3.0."],
    ["[[0, 0, 9], [1, 0]]", /^No: moves by the turn clock or a stand-in .* you back 9\.0 points/],
    ["[[0, 0, 3], [7, 0]]", /^Yes/],
    ["[[3, 0], [0, 1]]", /^Only in its timing/],
    ["[[-6, 0]]", "Yes: the dice cost you 6.0 points, and your choices cost nothing."],
    ["[[6, 2]]", "Mostly: the dice helped you by 6.0 points, and your choices cost 2.0 points."],
    ["[[1, 9]]", /^Less than the choices/],
    ["[[1, 0, 9]]", /^No: moves by the turn clock/],
  ])("%s: %s", (seats, sentence) => expect(said(verdictOn(gameOf(JSON.parse(seats)), 0))).toMatch(sentence));

  it("claims no cause for a shared win, a time or an unfinished game", () => {
    const seats = [
      [5, 0],
      [0, 0],
    ];
    expect(said(verdictOn(gameOf(seats, { winners: [0, 1] }), 1))).toBe(
      "It ended level, and the dice favoured you over Ana by 5.0 points.",
    );
    expect(verdictOn(gameOf(seats, { rules: { goal: "timeAttack" } }), 0).kind).toBe("timed");
    expect(verdictOn(gameOf(seats, { winners: [], toMove: 1 }), 0).kind).toBe("unfinished");
  });

  it.each([
    [{ rounds: 2 }, 2],
    [{ rounds: 3, tiles: "odds" }, 4],
    [{ tiles: "odds", format: "twoVsTwo" }, 4],
    [{ rounds: 1, goal: "goGo", tiles: "odds" }, 3],
  ])("has causes that add up to the margin in DICEN with %j", async (rules, seatCount) => {
    for (const seed of range(4)) {
      const { record } = randomGame(seed, { game: "dicen", rules, seatCount });
      const game = await reviewed({
        ...record,
        moves: record.moves.map((move, at) => (at % 5 ? move : { ...move, by: "clock" })),
      });
      const { dice, choices, automatic, winner, loser } = verdictOn(game, 0);
      expect(dice + choices + automatic).toBeCloseTo(
        game.position.scores[loser.seat] - game.position.scores[winner.seat],
        5,
      );
    }
  });

  const finish = (by) =>
    recordOf(
      "tenThousand",
      { target: 1000, opening: 0, tripleOnes: 1000 },
      ["Kim", "Ana"],
      [
        { seat: 0, type: "roll", dice: [1] },
        { seat: 1, type: "roll", dice: [6] },
        { seat: 1, type: "roll", dice: [1, 1, 1, 2, 3] },
        { seat: 1, type: "stay" },
        { seat: 0, type: "roll", dice: [1, 1, 1, 5, 3], by },
        { seat: 0, type: "keep", faces: [1, 1, 1, 5], dice: [2], by },
      ],
    );

  it("tells both players of a certain win that was rolled away, unless the clock rolled", async () => {
    const game = await reviewed(finish());
    expect([0, 1].map((each) => said(verdictOn(game, each)))).toEqual(
      Array(2).fill("No: you had a certain win, and rolled it away."),
    );
    expect(game.mistakes[0].cost).toEqual({ unit: "winChance", amount: expect.closeTo(2 / 3) });
    const byClock = await reviewed(finish("clock"));
    expect(said(verdictOn(byClock, 0))).toMatch("the turn clock or a stand-in misplayed the finish for you");
    expect(byClock.mistakes.filter(({ step }) => step.move.seat === 0)).toEqual([]);
  });
});

it.each(["dicen", "tenThousand"])(
  "a puzzle of %s judges the game's own move as the review did, and takes the better one",
  async (id) => {
    const { record } = randomGame(2, { game: id, rules: id === "dicen" ? {} : { target: 2000 }, seatCount: 2 });
    const played = replay(record);
    const [{ mistakes, players }, examine] = await Promise.all([
      reviewed(record),
      examinerFor(played, signal, () => {}),
    ]);
    const judge = (before, intent) => {
      const { step, reviewed, unit } = examine(before, intent);
      return shortfallOf(played.game, step, reviewed, unit);
    };
    expect(mistakes.length).toBeGreaterThan(2);
    for (const { step, index, ...shortfall } of mistakes) {
      expect(judge(step.before, step.move)).toEqual(shortfall);
      expect(judge(step.before, shortfall.better)).toBeUndefined();
      expect(reasonFor(shortfall, players[0])).toMatch(/^(?!.*(NaN|undefined)).+\.$/);
    }
  },
);

it("accepts either of two equally good moves", async () => {
  const roll = { seat: 0, type: "roll", count: 2, dice: [1, 1] };
  const played = replay(recordOf("dicen", { tiles: "even", format: "lordOfTheBoard" }, ["Kim"], [roll]));
  const examine = await examinerFor(played, signal, () => {});
  const verdicts = played.game
    .intents(played.position, 0)
    .map((intent) => examine(played.position, intent).reviewed.best);
  expect(verdicts).toEqual([undefined, undefined]);
});
