import { clockwiseFrom, FACES, hasSeat, itemAt, type Seat, seatsIn } from "@dice-night/engine";
import {
  bothBoards,
  type DicenPosition,
  type DicenRules,
  firstBoard,
  freshSide,
  isSeven,
  mayRollOneDie,
  openTiles,
  type Side,
  secondBoard,
  startsAtOnce,
  type TileSet,
  tileSum,
} from "@dice-night/engine/dicen";
import { Draws } from "../draws.ts";
import { GOES_OUT, ROLLS, type Style } from "./styles.ts";

/** Where a side stands in its round. */
export interface Footing {
  /** The roller's board lowest. */
  readonly open: TileSet;
  readonly started: boolean;
  /** The roll that waits for its choice, if one does. */
  readonly pending: number | undefined;
}

export const freshFooting = (rules: DicenRules): Footing => ({
  open: freshSide(rules),
  started: startsAtOnce(rules),
  pending: undefined,
});

export function nextRoller({ toMove, scores }: DicenPosition, side: Side): Seat {
  const ahead = clockwiseFrom(itemAt(seatsIn(toMove), 0), scores.length).filter((seat) => side.seats.includes(seat));
  return ahead.find((seat) => hasSeat(toMove, seat)) ?? itemAt(ahead, 0);
}

export const footingOf = (position: DicenPosition, side: Side): Footing => ({
  open: openTiles(position, nextRoller(position, side)),
  started: side.started,
  pending: side.pending ? ROLLS.findIndex((dice) => dice.join() === side.pending?.dice.join()) : undefined,
});

/** The tiles as the side's next roller has them. */
export const passedOn = (rules: DicenRules, open: TileSet): TileSet =>
  rules.format === "twoVsTwo" ? bothBoards(secondBoard(open), firstBoard(open)) : open;

/** Plays the rest of one side's round on a seed's dice, for `mostTurns` at most. A pending roll is the first turn. */
export function roundPlayer(rules: DicenRules, style: Style) {
  const draws = new Draws();
  const rollFor = (open: TileSet) =>
    mayRollOneDie(rules, open) && style.diceFor(open) === 1
      ? draws.below(FACES.length)
      : FACES.length + draws.below(FACES.length ** 2);

  return (footing: Footing, seed: number, mostTurns = Infinity): { points: number; turns: number } => {
    let { open, started, pending } = footing;
    let turns = 0;
    draws.restart(seed);
    while (open !== 0 && turns < mostTurns) {
      const roll = pending ?? rollFor(open);
      const left = style.after(open, started, roll);
      turns++;
      if (left === GOES_OUT) break;
      open = passedOn(rules, left);
      started ||= isSeven(itemAt(ROLLS, roll));
      pending = undefined;
    }
    return { points: tileSum(open), turns };
  };
}
