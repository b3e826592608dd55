import { describe, expect, it } from "vitest";
import { scripted } from "../../test/kit.ts";
import { bustChance, keeps, pointsKept, scoringDice, tenThousand } from "./index.ts";

const faces = (text) => [...text].map(Number);

/** Past the roll-off, with seat 0 to start. */
function table(scores, rules = {}) {
  const leader = scores.indexOf(Math.max(...scores));
  const game = scripted(tenThousand, rules, scores.length, {
    scores,
    leader,
    stage: { kind: "turnStart", offer: null },
  });
  return Object.assign(game, {
    roll: (dice) => game.play({ type: "roll" }, faces(dice)),
    inherit: (dice) => game.play({ type: "inherit" }, faces(dice)),
    keep: (kept, dice) => game.play({ type: "keep", faces: faces(kept) }, faces(dice)),
    stay: () => game.play({ type: "stay" }),
    may: (type) => game.legal().some((intent) => intent.type === type),
  });
}

const DEFAULTS = tenThousand.readRules();
const BUST = "22346";

describe("scoring", () => {
  it.each([
    ["1", 100],
    ["5", 50],
    ["1155", 300],
    ["2346", 0],
    ["2233", 0],
    ["111", 300],
    ["222", 200],
    ["333", 300],
    ["444", 400],
    ["555", 500],
    ["666", 600],
    ["1111", 400],
    ["2222", 400],
    ["3333", 600],
    ["4444", 800],
    ["5555", 1000],
    ["6666", 1200],
    ["22222", 800],
    ["33333", 1200],
    ["44444", 1600],
    ["55555", 2000],
    ["66666", 2400],
    ["54321", 1500],
    ["23456", 1500],
    ["13456", 150],
    ["22233", 200],
    ["22255", 300],
  ])("gives %s %i", (dice, points) => {
    expect(scoringDice(DEFAULTS, faces(dice)).points).toBe(points);
  });

  it("gives three 1s 1,000 and four 2,000 under that house rule", () => {
    const rules = tenThousand.readRules({ tripleOnes: 1000 });
    expect(["11", "111", "1111"].map((dice) => scoringDice(rules, faces(dice)).points)).toEqual([200, 1000, 2000]);
  });

  it.each([
    ["15523", ["1", "15", "155", "5", "55"]],
    ["22223", ["222", "2222"]],
    ["12345", ["1", "12345", "15", "5"]],
  ])("lets %s keep any dice that all score", (dice, expected) => {
    expect(
      keeps(DEFAULTS, faces(dice))
        .map((keep) => keep.faces.join(""))
        .sort(),
    ).toEqual(expected);
  });

  it("finds nothing in as many rolls as counting by hand does", () => {
    expect([1, 2, 3, 4, 5].map((count) => bustChance(DEFAULTS, count))).toEqual([
      4 / 6,
      16 / 36,
      60 / 216,
      204 / 1296,
      600 / 7776,
    ]);
  });
});

describe("the roll-off", () => {
  it("goes in seat order, and again among those tied for highest", () => {
    const game = scripted(tenThousand, {}, 3);
    const order = [5, 2, 5, 3, 4].map((face) => game.play({ type: "roll" }, [face]).event("rolledOff").seat);
    expect(order).toEqual([0, 1, 2, 0, 2]);
    expect(game.event("starts").seat).toBe(2);
    expect(() => game.play({ type: "roll" }, [1])).toThrow("must hold 5 dice");
  });
});

describe("a turn", () => {
  it("is lost, with its points, on a roll in which nothing scores", () => {
    const game = table([500, 0]).roll("11234").keep("11", "234");
    expect(game.event("bust").lost).toBe(200);
    expect([game.position.scores, game.movers(), game.may("inherit")]).toEqual([[500, 0], [1], false]);
  });

  it("combines dice within one roll only, and a stay counts every scoring die of the last", () => {
    expect(table([500, 0]).roll("55234").keep("55", "512").stay().position.scores).toEqual([750, 0]);
  });

  it("refuses to keep a die that does not score or was not rolled", () => {
    expect(() => table([0, 0]).roll("12246").keep("12", "333")).toThrow("Cannot keep 1, 2");
    expect(() => table([0, 0]).roll("12246").keep("11", "333")).toThrow("Cannot keep 1, 1");
  });

  it("brings all five dice back, as a right or under the house rule a duty", () => {
    expect(table([0, 0]).roll("12345").keep("12345", "12246").stay().position.scores).toEqual([1600, 0]);
    expect(table([0, 0]).roll("12345").may("stay")).toBe(true);
    expect(() => table([0, 0], { hotDice: "must" }).roll("12345").stay()).toThrow("must be rolled on");
  });

  it("takes 450 to get on the board, and nothing after that", () => {
    expect(() => table([0, 0]).roll("44423").stay()).toThrow("Cannot stay on 400: it takes 450");
    expect(table([0, 0]).roll("44453").stay().event("onBoard")).toBeDefined();
    expect(table([450, 0]).roll("52246").stay().position.scores).toEqual([500, 0]);
  });
});

describe("inheriting", () => {
  const offered = (scores, rules) => table(scores, rules).roll("66623").keep("666", "13").stay();

  it("rolls the leftover dice on top of the points, which the previous player keeps", () => {
    const game = table([0, 0, 0]).roll("11234").keep("11", "555").keep("555", "12246").stay();
    expect(game.event("offered").offer).toEqual({ from: 0, points: 800, diceLeft: 4 });
    game.inherit("1246").stay();
    expect(game.position.scores).toEqual([800, 900, 0]);
    expect(game.event("offered").offer).toEqual({ from: 1, points: 900, diceLeft: 3 });
  });

  it("makes 800 of 700 with two dice left and a 1", () => {
    const offer = { from: 1, points: 700, diceLeft: 2 };
    const heir = table([0, 700]);
    heir.position = { ...heir.position, stage: { kind: "turnStart", offer } };
    expect(heir.inherit("13").stay().event("stayed").points).toBe(800);
  });

  it("offers nothing after a stay with no dice left, and only to those whom the house rule allows", () => {
    expect(table([0, 0]).roll("12345").stay().may("inherit")).toBe(false);
    expect(offered([0, 0]).may("inherit")).toBe(true);
    expect(offered([0, 0], { inherit: "onBoard" }).may("inherit")).toBe(false);
    expect(offered([0, 450], { inherit: "onBoard" }).may("inherit")).toBe(true);
    expect(offered([0, 450], { inherit: "off" }).may("inherit")).toBe(false);
  });
});

describe("the end", () => {
  const closed = () => table([9900, 9900, 500]).roll("12246").stay();

  it("gives everyone else one last turn, and a total must be beaten", () => {
    const game = closed();
    expect(game.event("lastTurns").seat).toBe(0);
    expect(game.roll("12246").stay().roll(BUST).position).toMatchObject({
      scores: [10_000, 10_000, 500],
      winners: [0],
      toMove: 0,
    });
    expect(closed().roll("15246").stay().roll(BUST).position.winners).toEqual([1]);
  });

  it("comes at once with five 1s, even below another total", () => {
    const game = table([0, 30_000], { target: 50_000 }).roll("12345").keep("12345", "11111");
    expect(game.position).toMatchObject({ scores: [11_500, 30_000], winners: [0], toMove: 0 });
  });
});

it.each([
  [{ target: 1025 }, "steps of 50"],
  [{ opening: 1050 }, '"opening"'],
  [{ tripleOnes: 500 }, '"tripleOnes"'],
])("refuses the options %j", (rules, message) => expect(() => tenThousand.readRules(rules)).toThrow(message));

describe("house rules for scoring", () => {
  const rulesOf = (chosen) => tenThousand.readRules(chosen);
  const SIX = { dice: 6 };

  it.each([
    [{ ofAKind: "add" }, "2222", 400],
    [{ ofAKind: "add" }, "22222", 600],
    [{ ofAKind: "add" }, "1111", 400],
    [{ ofAKind: "flat" }, "1111", 1000],
    [{ ofAKind: "flat", tripleOnes: 1000 }, "1111", 1100],
    [{ ...SIX, ofAKind: "flat" }, "333333", 3000],
    [SIX, "666666", 4800],
    [SIX, "11111", 500],
    [SIX, "123456", 1500],
    [SIX, "12345", 0],
    [{ flush: 750 }, "23456", 750],
    [{ ...SIX, threePairs: 500 }, "222244", 500],
    [{ ...SIX, twoTriples: 2500 }, "222222", 2500],
    [SIX, "222333", 500],
    [{ threePairs: 1500 }, "2233", 0],
  ])("%j: keeping %s scores %i", (chosen, kept, points) => {
    expect(pointsKept(rulesOf(chosen), faces(kept))).toBe(points);
  });

  it("lets a stay count fewer dice than could be kept, where those score more", () => {
    const rules = rulesOf({ ...SIX, tripleOnes: 1000, threePairs: 750 });
    const roll = [1, 1, 1, 1, 2, 2];
    expect(scoringDice(rules, roll)).toEqual({ faces: [1, 1, 1, 1], points: 2000 });
    expect(keeps(rules, roll)).toContainEqual({ faces: roll, points: 750 });
  });

  it("counts the most dice where a stay's points are equal", () => {
    const rules = rulesOf({ ...SIX, ofAKind: "flat", threePairs: 1000 });
    expect(scoringDice(rules, [3, 3, 3, 3, 4, 4]).faces).toHaveLength(6);
  });

  it("fails with six dice in 1,080 of 46,656 rolls under the Farkle preset", () => {
    expect(bustChance(rulesOf(tenThousand.presets.farkle), 6) * 6 ** 6).toBeCloseTo(1080);
  });

  it("asks the minimum of every stay, and brings six dice back", () => {
    const stage = { kind: "turnStart", offer: null };
    const game = scripted(tenThousand, { ...SIX, minimum: 300 }, 2, { scores: [500, 0], stage });
    game.play({ type: "roll" }, [1, 1, 2, 3, 4, 4]);
    expect(() => game.play({ type: "stay" })).toThrow("Cannot stay on 200: it takes 300.");
    game
      .play({ type: "keep", faces: [1, 1] }, [1, 1, 1, 5])
      .play({ type: "keep", faces: [1, 1, 1, 5] }, [1, 1, 1, 1, 1, 2]);
    expect(game.play({ type: "stay" }).position).toMatchObject({ scores: [1550, 0], winners: [] });
  });
});
