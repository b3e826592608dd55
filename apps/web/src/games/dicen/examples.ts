import { type Dice, sum } from "@dice-night/engine";
import {
  bothBoards,
  type DicenRules,
  firstBoard,
  freshBoard,
  freshSide,
  outcomeOf,
  secondBoard,
  startsAtOnce,
  type TileSet,
  tileSet,
  tileSum,
  tilesIn,
} from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";

const GOOD_ROLL = [5, 3];
const BAD_ROLL = [2, 1];
const SEVEN = [4, 3];
const LOW_TILES = tileSet([1, 2, 3, 4, 6, 9]);
const WAYS_NAMED = 3;

/** A picture of the rules: a side's tiles, a roll, and what the engine makes of it. */
interface Example {
  readonly open: TileSet;
  readonly picked: TileSet;
  readonly dice: Dice;
  readonly caption: string;
}

const highFirst = (board: TileSet) => tilesIn(board).reverse();

function waysOf(rules: DicenRules, open: TileSet, started: boolean, dice: Dice): TileSet[] {
  const outcome = outcomeOf(rules, open, started, dice);
  const tileCount = (way: TileSet) => tilesIn(firstBoard(way)).length + tilesIn(secondBoard(way)).length;
  return outcome.kind === "close" ? [...outcome.choices].sort((a, b) => tileCount(a) - tileCount(b) || b - a) : [];
}

function closing(rules: DicenRules, dice: Dice, started: boolean): Example {
  const guide = text.dicenGuide.examples;
  const open = freshSide(rules);
  const ways = waysOf(rules, open, started, dice).filter((way) => secondBoard(way) === 0);
  const named = ways.slice(0, WAYS_NAMED).map((way) => highFirst(way).join(" + "));
  return { open, picked: ways[0] ?? 0, dice, caption: started ? guide.close(sum(dice), named) : guide.start(named) };
}

function missing(rules: DicenRules, open: TileSet, started: boolean, dice: Dice): Example[] {
  const outcome = outcomeOf(rules, open, started, dice);
  if (!("miss" in outcome)) return [];
  const missed = { miss: outcome.miss, sum: sum(dice), twoBoards: rules.format !== "standard" };
  const caption = outcome.kind === "out" ? text.dicen.out(missed, tileSum(open)) : text.dicen.wasted(missed);
  return [{ open, picked: 0, dice, caption }];
}

function onTwoBoards(rules: DicenRules): Example[] {
  const guide = text.dicenGuide.examples;
  const board = freshBoard(rules);
  if (rules.format === "twoVsTwo") {
    const open = bothBoards(board & tileSet([2, 7, 9, 10]), board);
    const picked = waysOf(rules, open, true, GOOD_ROLL).find((way) => firstBoard(way) === 0);
    return picked ? [{ open, picked, dice: GOOD_ROLL, caption: guide.partner(sum(GOOD_ROLL)) }] : [];
  }
  const open = freshSide(rules);
  for (const dice of [GOOD_ROLL, [6, 4]]) {
    const picked = waysOf(rules, open, true, dice).find((way) => firstBoard(way) && secondBoard(way));
    if (!picked) continue;
    return [
      { open, picked, dice, caption: guide.mix(sum(dice), tileSum(firstBoard(picked)), tileSum(secondBoard(picked))) },
    ];
  }
  return [];
}

export function examplesOf(rules: DicenRules): Example[] {
  const fresh = freshSide(rules);
  const opening = startsAtOnce(rules)
    ? [closing(rules, GOOD_ROLL, true)]
    : [...missing(rules, fresh, false, GOOD_ROLL), closing(rules, SEVEN, false)];
  return [
    ...opening,
    ...(rules.format === "standard" ? [] : onTwoBoards(rules)),
    ...(rules.unluckySeven === "off" ? [] : missing(rules, fresh, true, SEVEN)),
    ...missing(rules, fresh & ~bothBoards(LOW_TILES, LOW_TILES), true, BAD_ROLL),
  ];
}
