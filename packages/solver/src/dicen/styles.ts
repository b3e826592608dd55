import { type Dice, FACES, itemAt, sum } from "@dice-night/engine";
import {
  bothBoards,
  type DicenRules,
  firstBoard,
  freshSide,
  isWithin,
  outcomeOf,
  type RollOutcome,
  secondBoard,
  type TileSet,
  tilesIn,
} from "@dice-night/engine/dicen";
import { highest } from "../choices.ts";
import { type DiceCount, rollsOf } from "./rolls.ts";
import type { roundValues } from "./round-values.ts";

/** Every way in which one die can fall, and then two. A roll is known by its place here. */
export const ROLLS: readonly Dice[] = [
  ...FACES.map((face) => [face]),
  ...FACES.flatMap((first) => FACES.map((second) => [first, second])),
];

export const GOES_OUT = -1;

type Offered = Extract<RollOutcome, { kind: "close" | "rescue" }>;

/** A bot's choices on a side's bare tiles, the roller's board lowest, which is far quicker than on positions. */
export interface Style {
  /** Where one die is allowed. */
  diceFor(open: TileSet): DiceCount;
  /** The tiles that are open after a roll has been played, or `GOES_OUT`. */
  after(open: TileSet, started: boolean, roll: number): TileSet;
}

export const casualLiking = (numbers: readonly number[]): number => sum(numbers.map((number) => number ** 2));

const likingOf = (tiles: TileSet): number => casualLiking([firstBoard(tiles), secondBoard(tiles)].flatMap(tilesIn));

/** A side with two boards has millions of states, so its answers are forgotten whenever there are this many. */
const MOST_REMEMBERED = 100_000;

function remembered<Value>(find: (key: number) => Value): (key: number) => Value {
  const known = new Map<number, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      value = find(key);
      known.set(key, value);
    }
    return value;
  };
}

/** Asks the engine once about each roll of a side that has started. `choose` gives the tiles that are then open. */
function playing(rules: DicenRules, choose: (open: TileSet, offered: Offered) => TileSet): Style["after"] {
  function ask(open: TileSet, started: boolean, roll: number): TileSet {
    const outcome = outcomeOf(rules, open, started, itemAt(ROLLS, roll));
    if (outcome.kind === "out") return GOES_OUT;
    return outcome.kind === "wasted" ? open : choose(open, outcome);
  }
  const known = remembered((key) => ask(Math.floor(key / ROLLS.length), true, key % ROLLS.length));
  return (open, started, roll) => (started ? known(open * ROLLS.length + roll) : ask(open, false, roll));
}

export function casualStyle(rules: DicenRules): Style {
  const liking = remembered(likingOf);

  function closingsOn(open: TileSet, dice: Dice): TileSet[] {
    const outcome = outcomeOf(rules, open, true, dice);
    return outcome.kind === "close" ? [...outcome.choices].sort((a, b) => liking(b) - liking(a)) : [];
  }

  // Outside Lucky, a roll closes what it would on a fresh side, or else on its second board: sifting those beats asking.
  const fresh = freshSide(rules);
  const favourites = ROLLS.map((dice) =>
    rules.lucky ? [] : [fresh, bothBoards(0, secondBoard(fresh))].flatMap((open) => closingsOn(open, dice)),
  );

  const waysToClose = (open: TileSet, count: DiceCount) =>
    sum(rollsOf(rules, count).map(({ dice, ways }) => (closingsOn(open, dice).length > 0 ? ways : 0)));

  const asked = playing(
    rules,
    (open, { kind, choices }) =>
      open ^ highest(choices, (tiles) => (kind === "close" ? liking(tiles) : -liking(tiles))),
  );

  return {
    diceFor: remembered((open) => (waysToClose(open, 2) > waysToClose(open, 1) ? 2 : 1)),
    after(open, started, roll) {
      if (started) for (const tiles of favourites[roll] ?? []) if (isWithin(tiles, open)) return open ^ tiles;
      return asked(open, started, roll);
    },
  };
}

export const expertStyle = (rules: DicenRules, values: ReturnType<typeof roundValues>): Style => ({
  diceFor: remembered((open) => (values.beforeRolling(open, true, 2) < values.beforeRolling(open, true, 1) ? 2 : 1)),
  after: playing(rules, (open, { kind, choices }) => {
    const left = open ^ highest(choices, (tiles) => -values.afterFlipping(open ^ tiles));
    return kind === "rescue" && values.onGoingOut(open) < values.afterFlipping(left) ? GOES_OUT : left;
  }),
});
