import { legalIntents } from "@dice-night/engine";
import { type DicenIntent, type DicenPosition, dicen } from "@dice-night/engine/dicen";
import type { Who } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import type { Poll } from "../kit/game-ui.ts";
import { isFlip, numbersOf, waysAmong } from "./picking.ts";

function labelOf(move: DicenIntent): string {
  if (move.type === "roll") return text.dicen.diceCount(move.count);
  if (move.type === "stop") return text.dicen.stop;
  const numbers = numbersOf(move.tiles);
  return move.type === "close" ? numbers.join(" + ") : text.dicen.reopen(numbers);
}

/** The same numbers on either of two boards are one answer. */
export function poll(position: DicenPosition, mover: Who): Poll | undefined {
  const legal = legalIntents(dicen, position);
  const moves = [...waysAmong(legal.filter(isFlip)), ...legal.filter((move) => !isFlip(move))];
  if (moves.length < 2) return undefined;
  return {
    question: moves[0]?.type === "close" ? text.dicen.whatToClose(mover) : text.votes.whatToDo(mover),
    options: moves.map((move) => ({ choice: dicen.key(move), label: labelOf(move) })),
  };
}
