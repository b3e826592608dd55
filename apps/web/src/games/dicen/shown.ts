import { type Dice, hasSeat, isOver, itemAt, legalIntents, type Seat, seatsIn } from "@dice-night/engine";
import { type DicenPosition, dicen, playsAtOnce, sideOf } from "@dice-night/engine/dicen";
import { eventOf } from "../../show/scene.ts";
import { seatInLight } from "../kit/spotlight.tsx";
import { type Flip, isFlip } from "./picking.ts";
import type { DicenScene } from "./types.ts";

// What is read off a scene, for every screen alike.

/** The move that ends a round also deals the next, but the finished boards stay up while it sinks in. */
export function shownPosition({ position, steps, lingering }: DicenScene): DicenPosition {
  const ended = lingering && eventOf(steps.at(-1), "roundOver");
  if (!ended) return position;
  return {
    ...position,
    toMove: 0,
    round: ended.round,
    boards: ended.boards,
    sides: itemAt(position.sheet, ended.round - 1),
  };
}

/** Whose turn the screen shows: a move that is still sinking in counts as its player's. */
export function seatsUp(scene: DicenScene, { rules, toMove }: DicenPosition): Seat[] {
  const movers = seatsIn(toMove);
  return playsAtOnce(rules) || toMove === 0 ? movers : movers.map((mover) => seatInLight(scene, mover) ?? mover);
}

/** The index of the first move of the round on screen. */
export function roundBeganAt({ steps, lingering, position }: DicenScene): number {
  const past = lingering || isOver(position) ? steps.slice(0, -1) : steps;
  return past.findLastIndex((step) => eventOf(step, "roundOver")) + 1;
}

/** A seat's latest roll of the round on screen. */
export function lastRollOf({ steps }: DicenScene, { round }: DicenPosition, seat: Seat): Dice | undefined {
  const step = steps.findLast(({ move, before }) => before.round < round || (move.seat === seat && move.dice));
  return step?.before.round === round ? step.move.dice : undefined;
}

export const flipsOf = (position: DicenPosition, seat: Seat | undefined): Flip[] =>
  seat === undefined ? [] : legalIntents(dicen, position, seat).filter(isFlip);

/** The seat of a side that has tiles to choose. */
export function chooserOf(position: DicenPosition, seat: Seat): Seat | undefined {
  const { pending, seats } = sideOf(position, seat);
  return pending ? seats.find((mate) => hasSeat(position.toMove, mate)) : undefined;
}
