import type { Seat } from "@dice-night/engine";
import { type DicenPosition, dicen, isRace, openTiles, sideOf, tileSum } from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import { standing } from "./story.ts";
import { totalOf } from "./totals.ts";

/** How a side's round stands. */
export function progressOf(position: DicenPosition, seat: Seat, isBrief = false): string | undefined {
  const side = sideOf(position, seat);
  const { unit } = dicen.setup(position.rules);
  const left = tileSum(openTiles(position, seat));
  const inPoints = isBrief ? text.format.number(left) : text.dicen.left(left);
  return (
    standing(position, side, isBrief) ?? { throws: text.dicen.throws(side.throws), points: inPoints }[unit as string]
  );
}

/** The total and the round. Open tiles are still to be added, and "36 + 54 points open" says so. */
export function figuresOf(position: DicenPosition, seat: Seat): string {
  const [total, progress] = [totalOf(position, seat), progressOf(position, seat)];
  if (!total) return progress ?? "";
  const isOpen = position.toMove !== 0 && !isRace(position.rules) && !standing(position, sideOf(position, seat));
  return isOpen ? `${total} + ${progress}` : [progress, text.dicen.total(total)].filter(Boolean).join(" · ");
}
