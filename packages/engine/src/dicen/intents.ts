import * as v from "valibot";
import { sum } from "../lists.ts";
import { MAX_SEATS, type Seat } from "../seats.ts";
import { listOf, wholeNumber } from "../shape.ts";
import { type DicenPosition, listTiles, openTiles, sideOf, type Tile } from "./position.ts";
import { mayRollOneDie } from "./roll.ts";
import { BOARD_SIZE } from "./tiles.ts";

export type DicenIntent =
  | { readonly seat: Seat; readonly type: "roll"; readonly count: 1 | 2 }
  | { readonly seat: Seat; readonly type: "close" | "reopen"; readonly tiles: readonly Tile[] }
  | { readonly seat: Seat; readonly type: "stop" };

const MAX_BOARDS = MAX_SEATS;
const CHOICES_NAMED = 5;

const seat = wholeNumber(0, MAX_SEATS - 1);
const tile = v.strictTuple(
  [wholeNumber(0, MAX_BOARDS - 1), wholeNumber(1, BOARD_SIZE)],
  "must be a [board, number] pair",
);
const tiles = listOf(tile, 1, 2 * BOARD_SIZE);

export const dicenIntentShape = v.variant("type", [
  v.object({ seat, type: v.literal("roll"), count: v.picklist([1, 2]) }),
  v.object({ seat, type: v.picklist(["close", "reopen"]), tiles }),
  v.object({ seat, type: v.literal("stop") }),
]);

export function dicenIntents(position: DicenPosition, seat: Seat): DicenIntent[] {
  const { pending } = sideOf(position, seat);
  if (!pending) {
    const counts = mayRollOneDie(position.rules, openTiles(position, seat)) ? ([1, 2] as const) : ([2] as const);
    return counts.map((count) => ({ seat, type: "roll", count }));
  }
  const type = pending.kind === "close" ? "close" : "reopen";
  const flips = pending.choices.map(
    (choice): DicenIntent => ({ seat, type, tiles: listTiles(position.rules, seat, choice) }),
  );
  return pending.kind === "close" ? flips : [...flips, { seat, type: "stop" }];
}

export function dicenKey(intent: DicenIntent): string {
  if (intent.type === "roll") return `r${intent.count}`;
  if (intent.type === "stop") return "s";
  const codes = intent.tiles.map(([board, number]) => board.toString(36) + number.toString(16));
  return (intent.type === "close" ? "c" : "o") + codes.sort().join("");
}

export function whyIllegalInDicen(position: DicenPosition, intent: DicenIntent): string {
  const { rules } = position;
  const { pending } = sideOf(position, intent.seat);
  if (!pending) {
    if (intent.type !== "roll") return `Cannot ${intent.type} before rolling.`;
    return rules.lucky
      ? "Lucky always takes two dice."
      : "One die is allowed only while every open tile is 6 or lower.";
  }
  const roll = `the roll of ${sum(pending.dice)}`;
  const due = pending.kind === "close" ? "close" : "reopen";
  if (intent.type !== due) {
    return `Cannot ${intent.type} now: ${roll} must ${pending.kind === "close" ? "close tiles" : "reopen tiles or stop"}.`;
  }
  const named = pending.choices
    .slice(0, CHOICES_NAMED)
    .map((choice) => JSON.stringify(listTiles(rules, intent.seat, choice)));
  const more = pending.choices.length > CHOICES_NAMED ? " or others" : "";
  return `Cannot ${due} the tiles ${JSON.stringify(intent.tiles)} with ${roll}: it allows ${named.join(" or ")}${more}.`;
}
