import { expect, it } from "vitest";
import { firstViewpoint } from "./viewpoint.ts";

const players = [{ seat: 0 }, { seat: 1, presence: "bot" }, { seat: 2 }, { seat: 3 }];

it.each([
  ["a shared phone's loser", [0, 3], [0], 3],
  ["the one own seat, also if it won", [2], [2], 2],
  ["a person who lost, in a game of others", [], [0], 2],
])("opens a review on %s", (_, ownSeats, winners, seat) =>
  expect(firstViewpoint(players, ownSeats, winners)).toBe(seat),
);
