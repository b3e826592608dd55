import type { Dice } from "../dice.ts";
import type { Seat } from "../seats.ts";
import type { Offer } from "./position.ts";

export type TenThousandEvent =
  | { readonly type: "rolledOff"; readonly seat: Seat; readonly face: number }
  | { readonly type: "tied"; readonly seats: readonly Seat[] }
  | { readonly type: "starts"; readonly seat: Seat }
  | { readonly type: "inherited"; readonly seat: Seat; readonly offer: Offer }
  /** `points` is what these dice score. */
  | { readonly type: "kept"; readonly seat: Seat; readonly faces: Dice; readonly points: number }
  | { readonly type: "rolled"; readonly seat: Seat; readonly dice: Dice }
  /** Every die of the roll scores, so the whole hand may come back. */
  | { readonly type: "hotDice"; readonly seat: Seat }
  | { readonly type: "bust"; readonly seat: Seat; readonly dice: Dice; readonly lost: number }
  /** `points` is the whole turn, and `faces` the scoring dice of its last roll. */
  | { readonly type: "stayed"; readonly seat: Seat; readonly faces: Dice; readonly points: number }
  | { readonly type: "onBoard"; readonly seat: Seat }
  | { readonly type: "offered"; readonly seat: Seat; readonly offer: Offer }
  | { readonly type: "lastTurns"; readonly seat: Seat }
  | { readonly type: "fiveOnes"; readonly seat: Seat; readonly points: number }
  | { readonly type: "gameOver"; readonly winners: readonly Seat[] };
