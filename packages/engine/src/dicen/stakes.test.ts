import { describe, expect, it } from "vitest";
import { randomGame, scripted } from "../../test/kit.ts";
import { FACES, isOver, itemAt, legalIntents, play, range, sum } from "../index.ts";
import {
  dicen,
  dicenStakes,
  isRace,
  listTiles,
  NOT_CLEARED,
  openTiles,
  sideOf,
  tileSet,
  tileSum,
  totalsAsTheyStand,
} from "./index.ts";

const games = [
  ...range(120).map((seed) => randomGame(seed, { game: "dicen", seatCount: 4 })),
  ...range(150).map((seed) => randomGame(seed, { game: "dicen", rules: { rounds: 2, tiles: "odds" }, seatCount: 2 })),
  ...range(60).map((seed) => randomGame(seed, { game: "dicen", rules: { goal: "goGo", tiles: "odds" }, seatCount: 3 })),
];

/** Every claim of one kind in those games, with how its round really ended. */
function claims(kind, among = games) {
  const found = among.flatMap(({ steps, position: end }) =>
    steps.flatMap(({ before }) =>
      range(before.scores.length).flatMap((seat) => {
        const stakes = dicenStakes(before, seat);
        return stakes?.kind === kind ? [{ ...stakes, seat, position: before, end }] : [];
      }),
    ),
  );
  expect(found.length).toBeGreaterThan(20);
  return found;
}

const rivalsOf = (position, seat) =>
  range(position.scores.length).filter((other) => !sideOf(position, seat).seats.includes(other));

const leadOf = (position, seat, totals = totalsAsTheyStand(position)) =>
  Math.min(...rivalsOf(position, seat).map((other) => totals[other])) - totals[seat];

const wonAlone = (end, seat) => end.winners.join() === sideOf(end, seat).seats.join();

/** The engine's own answer to "what if this side closed all its tiles now?" */
function afterClearing(position, seat) {
  const tiles = listTiles(position.rules, seat, openTiles(position, seat));
  return dicen.apply({ ...position, rules: { ...position.rules, rounds: 99 } }, { seat, type: "close", tiles }, [], 0)
    .position;
}

describe("totals as they stand", () => {
  it("are what the scores become when a round's last side goes out", () => {
    const ends = games.flatMap(({ steps }) =>
      steps.filter(({ events }) => events.some(({ type }) => type === "out") && events.some(({ boards }) => boards)),
    );
    expect(ends.length).toBeGreaterThan(100);
    expect(ends.map(({ before }) => totalsAsTheyStand(before))).toEqual(ends.map(({ position }) => position.scores));
  });

  it("are the scores once the game is over", () => {
    for (const { position } of games) expect(totalsAsTheyStand(position)).toEqual(position.scores);
  });

  it("put a racer who has cleared ahead of one who has not", () => {
    const game = scripted(dicen, { goal: "goGo" }, 2, { boards: [tileSet([3]), tileSet([1])] });
    game.play({ type: "roll", count: 1 }, [3]).play({ type: "close", tiles: [[0, 3]] });
    expect(totalsAsTheyStand(game.position)).toEqual([1, NOT_CLEARED + 1]);
    expect([0, 1].map((seat) => dicenStakes(game.position, seat))).toEqual([undefined, undefined]);
  });
});

describe("what is at stake", () => {
  it("is nothing before the first roll and after the last", () => {
    for (const { steps, position } of games) {
      expect([dicenStakes(steps[0].before, 0), dicenStakes(position, 0)]).toEqual([undefined, undefined]);
    }
  });

  it("says how far to get, once the rival is out", () => {
    const game = scripted(dicen, { rounds: 1 }, 2, { boards: [tileSet([4, 10]), tileSet([1, 8, 9])] });
    game.play({ type: "roll", count: 2 }, [1, 2]);
    expect(dicenStakes(game.position, 1)).toEqual({ kind: "getTo", left: 13, wins: true });
    expect(dicenStakes(game.position, 0)).toEqual({ kind: "leads", by: 4 });
  });

  it("gives the true gap and the true leader, and none from an uncleared board", () => {
    const wrong = ["leads", "behind", "level"].flatMap((kind) =>
      claims(kind).filter(({ position, seat, by = 0, leader, with: other = leader }) => {
        const totals = totalsAsTheyStand(position);
        const isGap = leadOf(position, seat) === (kind === "behind" ? -by : by) && by > 0 === (kind !== "level");
        const isLeader = kind === "leads" || (totals[other] === Math.min(...totals) && other !== seat);
        return !isGap || !isLeader || totals[seat] >= NOT_CLEARED || by > NOT_CLEARED / 2;
      }),
    );
    expect(wrong).toEqual([]);
  });

  it("names the most points that lead, which win exactly when it says so", () => {
    const all = claims("getTo");
    const leadWith = ({ position, seat, left }) => leadOf(position, seat) + tileSum(openTiles(position, seat)) - left;
    expect(new Set(all.map(leadWith))).toEqual(new Set([1]));
    const decided = all.filter(({ wins }) => wins);
    expect(decided.length).toBeGreaterThan(20);
    expect(decided.map(({ end, seat }) => wonAlone(end, seat))).toEqual(
      decided.map(({ end, seat, left }) => sideOf(end, seat).result <= left),
    );
  });

  it("asks for a DICEN only where one leads and a single open point would not", () => {
    const all = claims("needsDicen");
    expect(all.filter(({ position, seat }) => leadOf(afterClearing(position, seat), seat) <= 0)).toEqual([]);
    expect(all.filter(({ position, seat }) => leadOf(position, seat) + tileSum(openTiles(position, seat)) > 1)).toEqual(
      [],
    );
    const decided = all.filter(({ wins }) => wins);
    expect(decided.map(({ end, seat }) => wonAlone(end, seat))).toEqual(
      decided.map(({ end, seat }) => sideOf(end, seat).status === "cleared"),
    );
  });

  it("calls a side that plays on after a rival has finished behind only where not even a DICEN leads", () => {
    const hopeless = claims("behind").filter(
      ({ position, seat }) =>
        position.sides.some(({ status }) => status !== "in") && sideOf(position, seat).status === "in",
    );
    expect(hopeless.length).toBeGreaterThan(20);
    expect(hopeless.filter(({ position, seat }) => leadOf(afterClearing(position, seat), seat) > 0)).toEqual([]);
  });

  it("names the result that wins a race, and is silent only where no result can", () => {
    const decided = claims("clearIn").filter(({ wins }) => wins);
    expect(decided.length).toBeGreaterThan(20);
    expect(decided.map(({ end, seat }) => wonAlone(end, seat))).toEqual(
      decided.map(({ end, seat, result }) => sideOf(end, seat).result <= result),
    );
    for (const { steps, position: end } of games.filter(({ position }) => isRace(position.rules))) {
      const chasing = steps.filter(
        ({ before }) => before.round === end.round && before.sides.some(({ status }) => status === "cleared"),
      );
      const writtenOff = chasing.filter(({ before, move }) => !dicenStakes(before, move.seat));
      expect(writtenOff.filter(({ move }) => wonAlone(end, move.seat))).toEqual([]);
    }
  });

  it("tells someone alone of a total only where every roll of it can shut the box", () => {
    const alone = [{}, { lucky: true }, { unluckySeven: "skip" }, { format: "lordOfTheBoard" }].flatMap((rules) =>
      range(15).map((seed) => randomGame(seed, { game: "dicen", rules: { ...rules, goal: "goGo" }, seatCount: 1 })),
    );
    const rolls = [FACES.map((face) => [face]), FACES.flatMap((one) => FACES.map((other) => [one, other]))];
    for (const { position, total } of claims("canShut", alone)) {
      const shuts = legalIntents(dicen, position).flatMap((roll) =>
        itemAt(rolls, roll.count - 1)
          .filter((dice) => sum(dice) === total)
          .map((dice) => play(dicen, position, roll, 0, () => dice).position)
          .map((rolled) =>
            legalIntents(dicen, rolled).some((close) => isOver(play(dicen, rolled, close, 0, () => [1, 1]).position)),
          ),
      );
      expect(new Set(shuts)).toEqual(new Set([true]));
    }
  });
});
