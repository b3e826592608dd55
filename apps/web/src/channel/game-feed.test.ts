import { randomGame } from "@dice-night/engine/test-kit";
import { expect, it } from "vitest";
import { GameFeed } from "./game-feed.ts";

const { game, record, steps } = randomGame(7, { game: "tenThousand" });

function viewAfter(moveCount, phase = "playing") {
  const move = record.moves[moveCount - 1];
  return {
    gameId: "game",
    phase,
    moveCount,
    lastSeat: move.seat,
    lastKey: game.key(move),
    lastAt: move.at,
    dice: move.dice,
  };
}

const history = (from, to, extras) => ({
  from,
  record: { ...record, id: "game", moves: record.moves.slice(from, to), ...extras },
});

function feedAt(moveCount) {
  const asked = [];
  const feed = new GameFeed((from) => asked.push(from));
  feed.follow(viewAfter(moveCount));
  feed.receive(history(0, moveCount), viewAfter(moveCount));
  return { feed, asked };
}

it("follows a whole game from its patches after one history", () => {
  const { feed, asked } = feedAt(1);
  for (let moveCount = 2; moveCount <= steps.length; moveCount++) feed.follow(viewAfter(moveCount));
  expect(feed.known.value.record.moves).toEqual(record.moves);
  expect(asked).toEqual([0]);
});

it("asks once for a gap, and again only where the question was lost", () => {
  const { feed, asked } = feedAt(1);
  feed.follow(viewAfter(3));
  feed.follow(viewAfter(4));
  expect(asked).toEqual([0, 1]);
  feed.forgetQuestions();
  feed.follow(viewAfter(4));
  feed.receive(history(1, 4), viewAfter(4));
  expect(asked).toEqual([0, 1, 1]);
  expect(feed.known.value.position).toEqual(steps[3].position);
});

it("fetches the secret of an ended game, and keeps the moves that it saw", () => {
  const { feed, asked } = feedAt(2);
  feed.follow(viewAfter(2, "lobby"));
  feed.receive(history(2, 2, { fairness: { secret: "ab" } }), viewAfter(2, "lobby"));
  expect(asked).toEqual([0, 2]);
  expect(feed.known.value.record).toMatchObject({ fairness: { secret: "ab" }, moves: record.moves.slice(0, 2) });
});

it("starts again when the server has gone back to an earlier move", () => {
  const { feed } = feedAt(4);
  feed.follow(viewAfter(2));
  feed.receive(history(0, 2), viewAfter(2));
  expect(feed.known.value.position).toEqual(steps[1].position);
});
