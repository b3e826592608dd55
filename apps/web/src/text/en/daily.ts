import type { Score, Who } from "../game-words.ts";
import { counted, list, percent, scored, subject, whose, written } from "./grammar.ts";

const long = (date: string) => written(date, { dateStyle: "long" });

export const daily = {
  noSuchDate: "There is no such date.",
  notYet: (date: string) => `This box opens on ${long(date)}.`,
  playToday: "Play today’s box",
  tomorrow: "A new box opens at midnight.",
  uncounted: "Played after its day, so it is not in your streak.",
  beatExpert: (by: number) => `You beat the expert by ${by}!`,
  levelWithExpert: "Level with the expert!",
  behindExpert: (by: number) => `${by} behind the expert`,
  figures: { streak: "Streak", played: "Played" },
  share: "Share the result",
  sharedTitle: (date: string) => `Dice Night · the box of ${long(date)}`,
  sharedScore: (score: number, expert: number | undefined) =>
    `${counted(score, "point", "points")}${expert === undefined ? "" : ` (the expert: ${expert})`}`,
  sharedAccuracy: (accuracy: number) => `${percent(accuracy)} accuracy`,
  earlier: "Earlier month",
  later: "Later month",
  days: {
    counted: (date: string, score: number) => `${long(date)}: ${score}`,
    late: (date: string, score: number) => `${long(date)}: ${score}, played later`,
    begun: (date: string) => `${long(date)}: unfinished`,
    open: (date: string) => `${long(date)}: not played`,
  },
  pastDays: "Past days can be played, but do not add to your streak.",
};

export const challenge = {
  /** Stands in for a name. */
  friend: "Friend",
  title: "Beat my dice",
  how: "Send a friend the same dice",
  answer: "Send your result back",
  whoFrom: "Who is it from?",
  sendUnnamed: "Send without a name",
  compare: "Compare",
  from: (name: string) => `${name || "A friend"} challenges you`,
  against: (score: Score) => `To beat: ${scored(score)}`,
  oneTry: {
    points: "You get one try on the same dice. The fewest points win.",
    throws: "You get one try on the same dice. The fewest throws win.",
    milliseconds: "You get one try on the same dice. The fastest wins.",
  },
  isDaily: (date: string) => `This is the box of ${long(date)}, and your one try at it.`,
  play: "Play these dice",
  own: "This is your own link",
  ownHow: "You have played these dice. Send it to a friend.",
  draw: "It’s a draw!",
  rounds: "Round by round",
  left: (tiles: readonly number[]) => `Left open: ${list(tiles)}`,
  coached: (who: Who) => `${subject(who)} had the coach on.`,
  paused: (who: Who) => `${subject(who)} paused the clock.`,
  helped: (who: Who) => `A bot made some of ${whose(who)} moves.`,
  timesUnchecked: "The moves in a link are checked, but its times cannot be.",
  damaged: "This link is damaged or cut off. Ask for it again.",
  unknownRules: "This link has rules that this page cannot play. A reload may help.",
  illegalMoves: "The moves in this link do not make a game on its dice.",
  otherRules: "You have already played these dice under other rules.",
};
