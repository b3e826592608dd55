import { play } from "@dice-night/engine";
import { isOnBoard, tenThousand } from "@dice-night/engine/ten-thousand";
import { rollWith } from "@dice-night/engine/test-kit";
import { highest } from "../src/choices.ts";
import { turnForItself } from "../src/ten-thousand/for-points.ts";
import { worthOf } from "../src/ten-thousand/judge.ts";

/** Makes the most of each turn's own points, inheriting included, and looks no further. */
export function turnMaximiser(rules) {
  const [opening, onBoard] = [turnForItself(rules, false), turnForItself(rules, true)];
  return (position, seat) => {
    const turn = isOnBoard(position, seat) ? onBoard : opening;
    return highest(tenThousand.intents(position, seat), (intent) => worthOf(turn, position, intent));
  };
}

/** The position after the bot has played out the turn of the seat that is to move. */
export function playTurn(start, bot, random) {
  let position = start;
  while (position.toMove === start.toMove) {
    ({ position } = play(tenThousand, position, bot(position, position.seat), 0, rollWith(random)));
  }
  return position;
}
