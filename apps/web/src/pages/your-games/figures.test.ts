import { expect, it } from "vitest";
import { accuracyIn, bestScoresIn, outingsOf, rivalsIn } from "./figures.ts";

function past(players, places, { scores = places, partners, unit = "points", ...more } = {}) {
  const winners = [...places.keys()].filter((seat) => places[seat] === 1);
  return {
    game: "dicen",
    players,
    winners,
    seats: [0],
    rules: {},
    result: { scores, places, partners, unit },
    ...more,
  };
}

const EARLIER = { result: undefined, rules: undefined };

const recordsIn = (games, name) =>
  rivalsIn(outingsOf(games, name)).map(
    ({ name, level, won, drawn, lost }) => `${level ?? "person"} ${name} ${won}-${drawn}-${lost}`,
  );

it("counts each rival by place, and no partner", () => {
  const games = [
    past(["Kim", "Ana", "Mo", "Robin"], [2, 1, 2, 4]),
    past(["Kim", "Ana", "Mo", "Robin"], [1, 2, 1, 2], { partners: [2, 3, 0, 1] }),
  ];
  expect(recordsIn(games)).toEqual(["person Ana 1-0-1", "person Robin 2-0-0", "person Mo 0-1-0"]);
});

it("counts a challenge by its scores, with that name's games at a table", () => {
  const challengers = [
    ["Ana", 30],
    ["Ana", 20],
    ["Mo", 10],
  ].map(([name, score]) => ({ name, score }));
  const games = [past(["Kim"], [1], { scores: [20], challengers }), past(["Kim", "Ana"], [2, 1])];
  expect(recordsIn(games)).toEqual(["person Ana 1-1-1", "person Mo 0-0-1"]);
});

it("holds a bot apart from a person of its name", () => {
  const games = [past(["Kim", "Pip"], [1, 2], { bots: [null, "easy"] }), past(["Kim", "Pip"], [2, 1])];
  expect(recordsIn(games)).toEqual(["easy Pip 1-0-0", "person Pip 0-0-1"]);
});

it("counts an entry without a result by its winners", () => {
  const games = [
    past(["Kim", "Pip"], [1, 2], { bots: [null, "easy"] }),
    past(["Kim", "Pip", "Mo"], [2, 1, 3], EARLIER),
  ];
  expect(recordsIn(games)).toEqual(["easy Pip 1-0-1"]);
});

it("sees a shared phone as one of its players does", () => {
  const games = [
    past(["Kim", "Ana"], [1, 2], { seats: [0, 1], accuracy: { 0: 1, 1: 0.5 } }),
    past(["Ana"], [1], { coached: true, accuracy: { 0: 1 } }),
  ];
  expect(recordsIn(games, "Ana")).toEqual(["person Kim 0-0-1"]);
  expect(outingsOf(games, "Ana").map(accuracyIn)).toEqual([0.5, undefined]);
});

it("finds the lowest unaided score for each rule set and number of players", () => {
  const alone = (score, more) => past(["Kim"], [1], { scores: [score], ...more });
  const games = [
    alone(50),
    alone(40),
    alone(9, { rules: { rounds: 1 } }),
    past(["Kim", "Ana"], [1, 2], { scores: [70, 80] }),
    ...[
      { coached: true },
      { helped: [0] },
      { rules: { goal: "goGo" } },
      { game: "tenThousand" },
      { rules: { jokers: true } },
      EARLIER,
    ].map((more) => alone(1, more)),
  ];
  expect(bestScoresIn(outingsOf(games)).map(({ score }) => score)).toEqual([40, 9, 70]);
});
