import { describe, expect, it } from "vitest";
import { scripted } from "../../test/kit.ts";
import { dicen, freshBoard, hasVariant, tileSet, tilesIn, VARIANT_IDS, VARIANTS } from "./index.ts";

const ALL = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** `boards` lists each board's open tiles. */
function table(rules, seatCount, boards) {
  const game = scripted(dicen, rules, seatCount, boards && { boards: boards.map(tileSet) });
  return Object.assign(game, {
    roll: (...dice) => game.play({ type: "roll", count: dice.length }, dice),
    close: (...tiles) => game.play({ type: "close", tiles }),
    /** Each choice as "3+5", with a tile of any board but 0 as "board:tile". */
    choices: () =>
      game
        .legal()
        .map(
          ({ type, tiles, count }) =>
            tiles?.map(([board, tile]) => (board ? `${board}:${tile}` : tile)).join("+") ?? type + (count ?? ""),
        )
        .sort(),
  });
}

describe("a round", () => {
  it("closes open tiles that add up to the total, and allows no passing", () => {
    const game = table({}, 2).roll(5, 3);
    expect(game.choices()).toEqual(["1+2+5", "1+3+4", "1+7", "2+6", "3+5", "8"]);
    expect(() => game.play({ type: "stop" })).toThrow("must close tiles");
    expect(() => game.close([0, 4], [0, 4])).toThrow("Cannot close");
    expect(() => game.close([1, 8])).toThrow("Cannot close");
    game.close([0, 5], [0, 3]);
    expect(tilesIn(game.position.boards[0])).toEqual([1, 2, 4, 6, 7, 8, 9, 10]);
    expect(game.movers()).toEqual([1]);
  });

  it("offers one die while every open tile is 6 or lower, and two dice even for a lone 1", () => {
    expect(table({}, 1, [[1, 7]]).choices()).toEqual(["roll2"]);
    expect(table({}, 1, [[1, 6]]).choices()).toEqual(["roll1", "roll2"]);
    expect(table({}, 1, [[1]]).choices()).toEqual(["roll1", "roll2"]);
  });

  it("puts a player who cannot close out with the sum of the open tiles, and skips them from then on", () => {
    const game = table({}, 2, [[4, 9, 10], ALL]).roll(1, 2);
    expect(game.event("out")).toMatchObject({ seat: 0, miss: "noFit", points: 23 });
    expect(game.roll(1, 2).close([1, 3]).movers()).toEqual([1]);
  });

  it("starts each round one seat further on, with fresh boards and the last round's score", () => {
    const game = table({}, 2, [[9], [10]]).roll(1, 2);
    expect(game.position.scores).toEqual([0, 0]);
    game.roll(1, 2);
    expect(game.position).toMatchObject({ round: 2, scores: [9, 10], boards: [1023, 1023] });
    expect(game.movers()).toEqual([1]);
  });

  it("gives the win to the lowest total, shared where equal", () => {
    const game = table({ rounds: 1 }, 3, [[9], [10], [4, 5]])
      .roll(1, 2)
      .roll(1, 2)
      .roll(1, 2);
    expect(game.position).toMatchObject({ toMove: 0, winners: [0, 2] });
    expect(() => game.roll(1, 2)).toThrow("The game is over");
  });
});

describe("doubles", () => {
  it("let a stuck player reopen the total and stay in, or stop", () => {
    const stuck = () => table({}, 2, [[9], ALL]).roll(2, 2);
    expect(stuck().choices()).toEqual(["4", "stop"]);
    const rescued = stuck().play({ type: "reopen", tiles: [[0, 4]] });
    expect([tilesIn(rescued.position.boards[0]), rescued.movers()]).toEqual([[4, 9], [1]]);
    expect(stuck().play({ type: "stop" }).event("out")).toMatchObject({ miss: "stopped", points: 9 });
  });

  it("rescue nobody who can close", () => {
    expect(
      table({}, 1, [[1, 3]])
        .roll(2, 2)
        .choices(),
    ).toEqual(["1+3"]);
  });

  it("reopen tiles that make 12 on 6+6, or up to 12 where generous", () => {
    const rolled = (reopen) => table({ tiles: "threeExtreme", reopen }, 1, [[6, 9, 10]]).roll(6, 6);
    expect(rolled("standard").choices()).toEqual(["4+8", "5+7", "stop"]);
    expect(rolled("generous").choices()).toEqual(["4", "4+5", "4+7", "4+8", "5", "5+7", "7", "8", "stop"]);
    expect(rolled("off").event("out")).toBeDefined();
  });

  it("rescue nobody where the tile is not in play", () => {
    expect(
      table({ tiles: "odds" }, 1, [[9]])
        .roll(2, 2)
        .event("out"),
    ).toBeDefined();
  });
});

describe("DICEN", () => {
  it("costs every other side 10, also those that are out or have called it themselves", () => {
    const game = table({ rounds: 1 }, 3, [[9], [3], [3]]);
    game.roll(1, 2).roll(1, 2).close([1, 3]).roll(1, 2).close([2, 3]);
    expect(game.position.scores).toEqual([29, 10, 10]);
  });

  it("ends the round under that house rule", () => {
    const game = table({ rounds: 1, dicenEndsRound: true }, 2, [[3], [4, 5]])
      .roll(1, 2)
      .close([0, 3]);
    expect(game.position).toMatchObject({ scores: [0, 19], winners: [0] });
  });
});

describe("variants", () => {
  it.each([
    [{ tiles: "even" }, [2, 4, 6, 8, 10]],
    [{ tiles: "odds" }, [1, 3, 5, 7, 9]],
    [{ tiles: "easyPeasy" }, [1, 2, 3, 4, 5, 6, 7]],
    [{ tiles: "threeExtreme" }, [4, 5, 6, 7, 8, 9, 10]],
    [{ tiles: "nine", unluckySeven: "skip" }, [1, 2, 3, 4, 5, 6, 8, 9]],
  ])("deals %o the tiles %j", (rules, tiles) => {
    expect(tilesIn(freshBoard(dicen.readRules(rules)))).toEqual(tiles);
  });

  it("finds no variant in an option that is left out, as a later one is at its default", () => {
    expect(VARIANT_IDS.filter((id) => hasVariant({}, id))).toEqual([]);
  });

  it.each(VARIANT_IDS)("finds %s, and no other, in the rules that its name picks", (id) => {
    const rules = dicen.readRules({ [VARIANTS[id].option]: VARIANTS[id].value });
    expect(VARIANT_IDS.filter((other) => hasVariant(rules, other))).toEqual([id]);
  });

  it("Even: an odd total puts the player out, or only wastes the throw", () => {
    expect(table({ tiles: "even" }, 2).roll(1, 2).event("out").miss).toBe("oddTotal");
    expect(table({ tiles: "even", oddTotals: "skip" }, 2).roll(1, 2).event("wasted").miss).toBe("oddTotal");
    expect(
      table({ oddTotals: "skip" }, 1, [[9]])
        .roll(1, 2)
        .event("out"),
    ).toBeDefined();
  });

  it("Lucky: closes the total or the faces, one face alone only where the other is closed", () => {
    const lucky = { lucky: true };
    expect(table(lucky, 1).roll(5, 3).choices()).toEqual(["3+5", "8"]);
    expect(
      table(lucky, 1, [[1, 2, 3, 6, 8]])
        .roll(5, 3)
        .choices(),
    ).toEqual(["3", "8"]);
    expect(table(lucky, 1).roll(3, 3).choices()).toEqual(["3", "6"]);
    expect(
      table({ ...lucky, format: "lordOfTheBoard" }, 1)
        .roll(3, 3)
        .choices(),
    ).toEqual(["1:6", "3+1:3", "6"]);
    expect(table(lucky, 1, [[1]]).choices()).toEqual(["roll2"]);
    expect(
      table(lucky, 1, [[9]])
        .roll(2, 2)
        .choices(),
    ).toEqual(["4", "stop"]);
  });

  it("Unlucky Number 7: a 7 closes nothing", () => {
    expect(table({ unluckySeven: "out" }, 2).roll(3, 4).event("out")).toMatchObject({
      miss: "unluckySeven",
      points: 48,
    });
    expect(table({ unluckySeven: "skip" }, 2).roll(3, 4).event("wasted").miss).toBe("unluckySeven");
  });

  it("7 TO GO: nothing counts before a 7, which starts the side even where it cannot be played", () => {
    const game = table({ sevenToGo: "retry", tiles: "even" }, 1);
    expect(game.roll(2, 2).event("wasted").miss).toBe("needsSeven");
    expect(game.roll(3, 4).events.map(({ type }) => type)).toEqual(["rolled", "started", "wasted"]);
    expect(game.roll(2, 2).choices()).toEqual(["4"]);
    expect(table({ sevenToGo: "out" }, 2).roll(2, 2).event("out").miss).toBe("needsSeven");
  });

  it("Lord of the Board: one move mixes both boards, and everything looks at both", () => {
    const lord = { format: "lordOfTheBoard", rounds: 1 };
    expect(
      table(lord, 1, [[4, 6], [4]])
        .roll(4, 6)
        .choices(),
    ).toEqual(["4+6", "6+1:4"]);
    expect(
      table(lord, 1, [[4], [4]])
        .roll(4, 4)
        .close([0, 4], [1, 4])
        .event("dicen"),
    ).toBeDefined();
    expect(table(lord, 1, [[1], [7]]).choices()).toEqual(["roll2"]);
    expect(table(lord, 1, [[9], [9]]).roll(1, 2).position.scores).toEqual([18]);
  });
});

describe("2 VS 2", () => {
  const teams = (own, partners, rules) =>
    table({ format: "twoVsTwo", rounds: 1, ...rules }, 4, [own, [9], partners, [10]]);

  it("needs exactly four players", () => {
    expect(() => table({ format: "twoVsTwo" }, 3)).toThrow("exactly 4");
  });

  it("plays a roll whole on the roller's board, or else on the partner's", () => {
    expect(teams([8], [8]).roll(5, 3).choices()).toEqual(["8"]);
    expect(teams([8], [8], { partnerBoard: "always" }).roll(5, 3).choices()).toEqual(["2:8", "8"]);
    expect(teams([], [8]).roll(5, 3).choices()).toEqual(["2:8"]);
    expect(teams([5], [3]).roll(5, 3).event("out").points).toBe(8);
  });

  it("rescues on either board", () => {
    expect(teams([9], [9]).roll(2, 2).choices()).toEqual(["2:4", "4", "stop"]);
  });

  it("skips a team that has finished, and adds a DICEN's 10 once", () => {
    const game = teams([3], [4]).roll(1, 2).close([0, 3]).roll(1, 2);
    expect(game.movers()).toEqual([2]);
    expect(game.roll(4).close([2, 4]).position).toMatchObject({ scores: [0, 29, 0, 29], winners: [0, 2] });
  });
});

describe("GO GO and Time Attack", () => {
  it("count every throw, put nobody out, reopen nothing and add no 10", () => {
    const game = table({ goal: "goGo" }, 2, [[3], [9]]);
    game.roll(1, 2).close([0, 3]).roll(2, 2).roll(1, 2).roll(4, 5).close([1, 9]);
    expect(game.position).toMatchObject({ scores: [1, 3], winners: [0] });
  });

  it("time each side from its first roll to its last close, all at once", () => {
    const game = table({ goal: "timeAttack" }, 2, [[3], [3]]);
    expect(game.movers()).toEqual([0, 1]);
    const at = (ms) => Object.assign(game, { at: ms });
    at(100).play({ seat: 1, type: "roll", count: 1 }, [3]);
    at(500).roll(3);
    at(900).close([0, 3]);
    expect(at(1100).close([1, 3]).position.scores).toEqual([400, 1000]);
  });

  it("let partners alternate, beginning with the first of each team from the starting seat", () => {
    const game = table({ goal: "timeAttack", format: "twoVsTwo", rounds: 2 }, 4, [[3], [3], [], []]);
    expect(game.roll(6).movers()).toEqual([1, 2]);
    expect(game.roll(3).close([1, 3]).roll(3).close([0, 3]).movers()).toEqual([1, 2]);
  });
});

describe("options", () => {
  it("default to four rounds, but one in a race", () => {
    const rounds = [{}, { goal: "goGo" }, { goal: "timeAttack", rounds: 4 }].map(
      (rules) => dicen.readRules(rules).rounds,
    );
    expect(rounds).toEqual([4, 1, 4]);
  });

  it.each([
    [{ colour: "red" }, /Unknown option "colour"/],
    [{ constructor: 1 }, /Unknown option "constructor"/],
    [{ rounds: 11 }, /"rounds" must be a whole number from 1 to 10, not 11/],
    [{ rounds: 1.5 }, /"rounds"/],
    [{ lucky: "true" }, /"lucky" must be one of false, true/],
    [{ tiles: null }, /"tiles"/],
    [{ unluckySeven: "skip", sevenToGo: "out" }, /"unluckySeven" and "sevenToGo"/],
    [[], /must be an object/],
  ])("refuse %j by name", (rules, message) => {
    expect(() => dicen.readRules(rules)).toThrow(message);
  });
});

describe("turns", () => {
  it("seats 30, 8 in Lord of the Board and 4 in 2 VS 2", () => {
    const seats = (rules) => dicen.setup(dicen.readRules(rules)).maxSeats;
    const formats = ["standard", "lordOfTheBoard", "twoVsTwo"];
    expect(formats.map((format) => seats({ format, turns: "whole" }))).toEqual([30, 8, 4]);
    expect([seats({}), seats({ goal: "timeAttack" }), seats({ goal: "timeAttack", turns: "whole" })]).toEqual([
      4, 4, 30,
    ]);
  });

  it("whole: a side keeps the dice through wasted throws, and sides follow from the round's starting seat", () => {
    const game = table({ turns: "whole", unluckySeven: "skip", reopen: "off" }, 3, [[1, 8], [8], [8]]);
    expect(game.roll(3, 4).roll(4, 4).close([0, 8]).movers()).toEqual([0]);
    expect(game.roll(2).movers()).toEqual([1]);
    expect(game.roll(1, 2).roll(1, 2).movers()).toEqual([1]);
  });

  it("whole: partners alternate, and the other team begins with its first seat", () => {
    const game = table({ turns: "whole", format: "twoVsTwo", tiles: "even" }, 4);
    expect(game.roll(4, 6).close([0, 10]).movers()).toEqual([2]);
    expect(game.roll(1, 2).movers()).toEqual([1]);
  });

  it("together: everyone is to move until they are out, and the 30th board is one digit of a key", () => {
    const game = table({ turns: "together" }, 30).play({ seat: 29, type: "roll", count: 2 }, [4, 6]);
    expect(game.movers()).toHaveLength(30);
    expect(dicen.key({ seat: 29, type: "close", tiles: [[29, 10]] })).toBe("cta");
  });

  it("together: a DICEN that ends the round scores the others' tiles as they stand, in mid-turn too", () => {
    const game = table({ turns: "together", dicenEndsRound: true }, 3, [[8], [3, 9], ALL]);
    game.play({ seat: 1, type: "roll", count: 2 }, [4, 5]).roll(4, 4).close([0, 8]);
    expect([game.position.scores, game.position.round, game.movers()]).toEqual([[0, 22, 65], 2, [0, 1, 2]]);
  });
});
