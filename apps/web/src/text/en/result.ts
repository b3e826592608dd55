import type { Score, Who } from "../game-words.ts";
import { does, ordinal, scored, subject, subjects } from "./grammar.ts";

export const result = {
  wins: (winner: Who) => `${does(winner, "win", "wins")}!`,
  winsBy: (winner: Who, margin: Score) => `${does(winner, "win", "wins")} by ${scored(margin)}!`,
  shared: (winners: readonly Who[]) => `${winners.length > 3 ? winners.length : subjects(winners)} share the win!`,
  reachedFirst: "Of equal totals, the one reached first wins.",
  yourPlace: (place: number, sides: number) => `You came ${ordinal(place)} of ${sides}.`,
  alone: (who: Who, score: Score) => `${subject(who)} finished with ${scored(score)}`,
  sharePicture: "Share a picture",
  noPicture: "This browser could not draw the picture.",
  review: "Was it luck? See the review",
  changeGame: "Change game or seats",
  standings: "Tonight’s standings",
  player: "Player",
  partners: "Partners",
  points: "Points",
  pointsHow: "A game gives 1 point, and 1 more for each player or team placed below you.",
  won: "Won",
  played: "Played",
};
