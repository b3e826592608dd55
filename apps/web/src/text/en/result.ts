import type { Score, Who } from "../game-words.ts";
import { does, ordinal, scored, subject, subjects } from "./grammar.ts";

export const result = {
  wins: (winner: Who) => `${does(winner, "win", "wins")}!`,
  winsBy: (winner: Who, margin: Score) => `${does(winner, "win", "wins")} by ${scored(margin)}!`,
  shared: (winners: readonly Who[]) => `${winners.length > 3 ? winners.length : subjects(winners)} share the win!`,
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

export const bests = {
  title: "Personal bests",
  short: (score: Score) => `Best: ${scored(score)}`,
  beaten: (name: string, score: Score) => `New best for ${name}: ${scored(score)}!`,
  first: (name: string, score: Score) => `${name}’s first result with these rules: ${scored(score)}. Now beat it.`,
  stands: (name: string, score: Score) => `${name}’s best with these rules: ${scored(score)}.`,
  recent: (scores: readonly Score[]) => `Recent: ${scores.map(scored).join(" · ")}`,
  aided: "The coach or a bot helped in this game, so it sets no personal best.",
  paused: "A pause stopped the clock, so this run sets no personal best.",
  delete: "Delete",
  deleteSure: (name: string) => `Delete ${name}’s best`,
};
