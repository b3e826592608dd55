import type { Dice } from "../dice.ts";
import type { Position } from "../game.ts";
import { itemAt } from "../lists.ts";
import type { Seat } from "../seats.ts";
import type { TenThousandRules } from "./rules.ts";

/** The dice left after a stay, with the points of that turn. */
export interface Offer {
  readonly from: Seat;
  readonly points: number;
  readonly diceLeft: number;
}

export type Stage =
  /** `faces` holds what the first of the `contenders` have rolled. */
  | { readonly kind: "rollOff"; readonly contenders: readonly Seat[]; readonly faces: Dice }
  /** `offer` is null where there is none that this player may take. */
  | { readonly kind: "turnStart"; readonly offer: Offer | null }
  /** A roll that scores; `points` is the turn before it. */
  | { readonly kind: "rolled"; readonly points: number; readonly dice: Dice }
  | { readonly kind: "over" };

export interface TenThousandPosition extends Position<TenThousandRules> {
  /** Whose turn it is, or was when the game ended. */
  readonly seat: Seat;
  readonly stage: Stage;
  /** Who first reached the highest total. */
  readonly leader: Seat | null;
  /** Who reached the target and so began the last turns. */
  readonly closer: Seat | null;
}

export const isOnBoard = (position: TenThousandPosition, seat: Seat): boolean => itemAt(position.scores, seat) > 0;
