import { gameById, replay } from "@dice-night/engine";
import { expect, it } from "vitest";
import { occasionOf } from "./counsel.ts";
import { hindsightOf } from "./hindsight.ts";

const game = gameById("dicen");
const roll = (seat, dice) => ({ seat, type: "roll", count: 2, dice, at: 0 });
const close = (seat, tiles, by) => ({ seat, type: "close", tiles: tiles.map((tile) => [seat, tile]), at: 0, by });

/** The 3 is best, and the 2 and 1 cost 1.5. */
function after(moves, seats) {
  const { steps } = replay({ format: 1, game: "dicen", rules: {}, players: ["Kim", "Ana"], moves });
  const choices = (seat) => [
    { key: game.key(close(seat, [3])), value: 10, best: true },
    { key: game.key(close(seat, [1, 2])), value: 11.5, best: false },
  ];
  const advice = [0, 1].map((seat) => ({ seat, n: 1, unit: "points", choices: choices(seat) }));
  return hindsightOf(game, steps, seats, new Map(advice.map((each) => [occasionOf(each), each])));
}

const round = [roll(0, [1, 2]), close(0, [1, 2]), roll(1, [1, 2]), close(1, [3]), roll(0, [4, 5])];

it("is silent before the choice, and holds its word through others' moves and the next roll", () => {
  expect(after(round.slice(0, 1), [0])).toBeUndefined();
  expect(after(round, [0])).toMatchObject({ better: { tiles: [[0, 3]] }, cost: { amount: 1.5, unit: "points" } });
});

it("speaks on a shared phone of whoever chose last", () => {
  expect(after(round, [0, 1])).toMatchObject({ step: { move: { seat: 1 } }, better: undefined });
});

it("says nothing of the clock's move, or of one that it had no advice on", () => {
  expect(after([round[0], close(0, [1, 2], "clock")], [0])).toBeUndefined();
  expect(after([...round, close(0, [9])], [0])).toBeUndefined();
});
