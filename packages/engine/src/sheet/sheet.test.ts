import { describe, expect, it } from "vitest";
import { pick, randomGame, seededRandom } from "../../test/kit.ts";
import { isOver, range, seatsIn } from "../index.ts";
import firstFormat from "./fixtures/sheet-1.json";
import { addPlayer, changeSeat, correctEntry, readSheet, replaySheet, spliceEntries, tally } from "./index.ts";

/** Each entry is `[seat, points, more]`. */
const sheetOf = (game, rules, seatCount, entries) => ({
  format: 1,
  kind: "sheet",
  game,
  rules,
  players: range(seatCount).map(String),
  entries: entries.map(([seat, points, more]) => ({ seat, points, ...more })),
});

/** Seat 0 starts. */
const turns = (rules, seatCount, ...points) =>
  sheetOf(
    "tenThousand",
    rules,
    seatCount,
    points.map((each, at) => [at % seatCount, each]),
  );

const withMore = (sheet, ...entries) => ({
  ...sheet,
  entries: [...sheet.entries, ...entries.map(([seat, points]) => ({ seat, points }))],
});

const causesIn = (sheet) => tally(sheet).lines.map(({ fault }) => fault?.cause);

/** What someone beside the table would write down of each move. */
const WRITERS = {
  tenThousand: ({ events }) =>
    events.flatMap(({ type, seat, points }) => {
      if (type === "fiveOnes") return { seat, points: points - 10_000, wins: true };
      return type === "stayed" || type === "bust" ? { seat, points: points ?? 0 } : [];
    }),
  dicen: ({ events, position }, random) =>
    events
      .filter(({ type }) => type === "roundOver")
      .flatMap(({ round }) => position.sheet[round - 1])
      .map(({ seats, result }) => [random(), { seat: pick(random, seats), points: result }])
      .sort(([one], [other]) => one - other)
      .map(([, entry]) => entry),
};

it.each(Object.keys(WRITERS))("any game of %s, written down, has the same totals and winners throughout", (game) => {
  for (const seed of range(150)) {
    const { record, steps } = randomGame(seed, { game });
    const random = seededRandom(seed);
    const written = steps.map((step) => WRITERS[game](step, random));
    for (const count of [steps.length, 1 + Math.floor(random() * steps.length)]) {
      const { moves: _, ...head } = record;
      const file = JSON.stringify({ ...head, kind: "sheet", entries: written.slice(0, count).flat() });
      const [{ position }, rolled] = [replaySheet(readSheet(JSON.parse(file))), steps[count - 1].position];
      expect([position.scores, position.winners, isOver(position)], `seed ${seed}`).toEqual([
        rolled.scores,
        rolled.winners,
        isOver(rolled),
      ]);
    }
  }
});

it("opens the first format whole", () => {
  const sheet = readSheet(firstFormat);
  expect(sheet).toMatchObject(firstFormat);
  expect(replaySheet(sheet).position).toMatchObject({ scores: [2000, 600, 2000, 800], winners: [2] });
});

it("names a damaged kind", () => {
  expect(() => readSheet({ ...firstFormat, kind: "Sheet" })).toThrow('"kind" must be "sheet"');
});

it("lets five 1s win from behind and off the board", () => {
  const sheet = sheetOf("tenThousand", { target: 50_000 }, 2, [
    [1, 20_000],
    [0, 100, { wins: true }],
  ]);
  expect(replaySheet(sheet).position).toMatchObject({ scores: [10_100, 20_000], winners: [0] });
});

describe("an entry that the rules cannot give", () => {
  it.each([
    ["tenThousand", {}, [[0, 400]], "under the opening score of 450", ["opening", 400]],
    [
      "tenThousand",
      { minimum: 300 },
      [
        [0, 500],
        [1, 0],
        [0, 250],
      ],
      "minimum of 300",
      ["minimum", 250],
    ],
    ["tenThousand", {}, [[0, 525]], "no multiple of 50"],
    [
      "tenThousand",
      {},
      [
        [1, 500],
        [1, 500],
      ],
      "not seat 1's turn",
    ],
    [
      "tenThousand",
      { target: 1000 },
      [
        [0, 1000],
        [1, 0],
        [0, 50],
      ],
      "is over",
    ],
    ["tenThousand", { hotDice: "must" }, [[0, 1500, { diceLeft: 0 }]], "rolled on", ["hotDice", "may"]],
    ["tenThousand", { dice: 6 }, [[0, 0, { wins: true }]], "six dice", ["dice", 5]],
    [
      "tenThousand",
      { inherit: "onBoard" },
      [
        [0, 500],
        [1, 600, { inherited: 500 }],
      ],
      "not on offer",
    ],
    ["dicen", {}, [[0, 56]], "more than the 55", ["tiles", "twelve"]],
    [
      "dicen",
      { format: "lordOfTheBoard" },
      [
        [0, 110],
        [1, 111],
      ],
      "more than the 110",
    ],
    ["dicen", { tiles: "even" }, [[0, 7]], "add up to 7", ["tiles", "all"]],
    [
      "dicen",
      {},
      [
        [1, 3],
        [1, 4],
      ],
      "not seat 1's turn",
    ],
    [
      "dicen",
      { dicenEndsRound: true },
      [
        [0, 0],
        [1, 0],
      ],
      "no second",
      ["dicenEndsRound", false],
    ],
    [
      "dicen",
      { goal: "goGo" },
      [
        [0, 5],
        [1, 4],
      ],
      "at least 5 throws",
    ],
  ])("in %s under %j, %j, is named: %s", (game, rules, entries, words, mend) => {
    const sheet = sheetOf(game, rules, 2, entries);
    expect(() => replaySheet(sheet)).toThrow(new RegExp(`^Entry ${entries.length} .*${words}`));
    expect(tally(sheet).lines.at(-1).fault.mend).toEqual(mend);
    if (mend) replaySheet({ ...sheet, rules: { ...rules, [mend[0]]: mend[1] } });
  });

  it.each([
    [{ seat: 2, points: 0 }, "seat"],
    [{ seat: 0 }, "points"],
    [{ seat: 0, points: "500" }, "points"],
    [{ seat: 0, points: -50 }, "points"],
    [{ seat: 0, points: 0, wins: "yes" }, "wins"],
    [null, undefined],
  ])("such as %j is damaged in its %s", (entry, field) => {
    const sheet = { ...turns({}, 2), entries: [{ seat: 1, points: 0, kept: "passed over" }, entry] };
    const named = {
      index: 1,
      flaw: expect.objectContaining({ field: field ?? "" }),
      message: expect.stringMatching(/^Entry 2 /),
    };
    expect(() => readSheet(sheet)).toThrow(expect.objectContaining(named));
  });
});

describe("a correction", () => {
  it("marks what it makes impossible, and all is well again once it is taken back", () => {
    const broken = correctEntry(turns({}, 2, 500, 0, 300, 600), 0, { seat: 0, points: 0 });
    expect(causesIn(broken)).toEqual([undefined, undefined, "underOpening", undefined]);
    expect(tally(broken).position.scores).toEqual([0, 600]);
    expect(replaySheet(correctEntry(broken, 0, { seat: 0, points: 450 })).position.scores).toEqual([750, 600]);
  });

  it("moves the end either way, and drops nothing", () => {
    const sheet = turns({ target: 1000 }, 2, 500, 0, 500, 0);
    expect(causesIn(correctEntry(sheet, 0, { seat: 0, points: 1000 })).slice(2)).toEqual([
      "afterTheEnd",
      "afterTheEnd",
    ]);
    expect(tally(correctEntry(sheet, 0, { seat: 0, points: 450 })).position.winners).toEqual([]);
  });

  it("reaches all who inherited the turn", () => {
    const sheet = sheetOf("tenThousand", {}, 2, [
      [0, 700],
      [1, 800, { inherited: 700 }],
      [0, 850, { inherited: 800 }],
      [1, 50],
    ]);
    const corrected = correctEntry(sheet, 0, { seat: 0, points: 500 });
    expect(replaySheet(corrected).lines.map(({ entry }) => entry.points)).toEqual([500, 600, 650, 50]);
    expect(causesIn(correctEntry(sheet, 0, { seat: 0, points: 0 }))[1]).toBe("noOffer");
  });

  it("that removes an entry leaves a newcomer between the same others", () => {
    const sheet = withMore(addPlayer(turns({}, 2, 500, 0), 2, "Late"), [0, 50]);
    expect([0, 2].map((index) => spliceEntries(sheet, index, 1).changes[0].after)).toEqual([1, 2]);
  });
});

describe("in Dice 10,000", () => {
  it("a newcomer takes turns from where they sit", () => {
    const sheet = withMore(addPlayer(turns({}, 2, 500, 600), 1, "Late"), [0, 0], [1, 450], [2, 50]);
    expect(replaySheet(sheet).position.scores).toEqual([500, 450, 650]);
  });

  it("an offer passes over whoever has left", () => {
    const { position } = tally(changeSeat(turns({}, 3, 500), 1, "leaves"));
    expect([position.seat, position.stage.offer.points]).toEqual([2, 500]);
  });

  it.each([
    [550, 2],
    [500, 1],
  ])("a leader who has left does not win: after a last turn of %i, seat %i does", (points, winner) => {
    const sheet = withMore(changeSeat(turns({ target: 1000 }, 3, 1500), 0, "leaves"), [1, 500], [2, points]);
    expect(replaySheet(sheet).position.winners).toEqual([winner]);
  });

  it("nobody is left to play alone", () => {
    expect(() => tally(changeSeat(turns({}, 2, 500), 0, "leaves"))).toThrow("fewer than the 2 players");
  });
});

describe("in DICEN", () => {
  const firstRound = sheetOf("dicen", { rounds: 2 }, 2, [
    [0, 0],
    [1, 12],
  ]);

  it("a round that someone missed counts as its worst score", () => {
    const sheet = withMore(addPlayer(firstRound, 2, "Late"), [2, 1], [0, 30], [1, 5]);
    expect(replaySheet(sheet).position).toMatchObject({ scores: [30, 27, 23], winners: [2] });
  });

  it("a round ends without whoever leaves, who does not win", () => {
    const sheet = changeSeat(firstRound, 0, "leaves");
    expect(seatsIn(tally(sheet).position.toMove)).toEqual([1]);
    expect(replaySheet(withMore(sheet, [1, 3])).position).toMatchObject({ scores: [3, 25], winners: [1] });
  });
});
