import type { Dice } from "../dice.ts";
import type { Seat } from "../seats.ts";
import type { Tile } from "./position.ts";
import type { Miss } from "./roll.ts";
import type { TileSet } from "./tiles.ts";

export type DicenEvent =
  | { readonly type: "rolled"; readonly seat: Seat; readonly dice: Dice }
  /** The side rolled its 7 in 7 TO GO. */
  | { readonly type: "started"; readonly seat: Seat }
  | { readonly type: "rescueOffered"; readonly seat: Seat }
  | { readonly type: "closed" | "reopened"; readonly seat: Seat; readonly tiles: readonly Tile[] }
  | { readonly type: "wasted"; readonly seat: Seat; readonly dice: Dice; readonly miss: Miss }
  | {
      readonly type: "out";
      readonly seat: Seat;
      readonly dice: Dice;
      readonly miss: Miss | "stopped";
      readonly points: number;
    }
  | { readonly type: "dicen"; readonly seat: Seat }
  /** The side finished a race, with its throws or milliseconds. */
  | { readonly type: "cleared"; readonly seat: Seat; readonly result: number }
  /** `boards` are the round's last, since the position already holds the next round's. */
  | { readonly type: "roundOver"; readonly round: number; readonly boards: readonly TileSet[] }
  | { readonly type: "gameOver"; readonly winners: readonly Seat[] };
