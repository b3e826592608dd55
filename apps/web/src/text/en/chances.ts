import type { Stressed, Who } from "../game-words.ts";
import { percent, Whose, whose } from "./grammar.ts";

export const turningRoll = {
  /** `dice` is like "6-3". */
  title: (roller: Who, dice: string): Stressed => ["Turning point: ", `${whose(roller)} ${dice}`],
  /** There is no `winner` where several share the win. */
  swing: (winner: Who | undefined, from: number, to: number) =>
    `${winner ? Whose(winner) : "The winners’"} chance rose from ${percent(from)} to ${percent(to)}`,
};

/** A score alone, beside the games of someone who always makes the best move. */
export const par = {
  above: (games: number, of: number) => `Better than ${games} well-played games in ${of}`,
  level: "On a par with good play",
  below: (games: number, of: number) => `Good play does better ${games} times in ${of}`,
};
