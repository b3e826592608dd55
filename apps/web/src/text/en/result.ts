import type { Dice } from "@dice-night/engine";
import { counted, list, ordinal } from "./format.ts";

export const result = {
  wins: (winners: readonly string[]) =>
    winners.length === 1
      ? `${winners[0]} wins!`
      : `${winners.length > 3 ? winners.length : list(winners)} share the win!`,
  yourPlace: (place: number, sides: number) => `You came ${ordinal(place)} of ${sides}.`,
  lastMove: (story: string) => `Last move: ${story}`,
  alone: (name: string, score: string) => `${name} finished with ${score}`,
  review: "Was it luck? See the review",
  changeGame: "Change game or seats",
  standings: "Tonight’s standings",
  player: "Player",
  points: "Points",
  pointsHow: "A game gives 1 point, and 1 more for each rival placed below you.",
  won: "Won",
  played: "Played",
  fewerTaps: "Fewer taps?",
  fewerTapsHow: "Every real choice stays yours. These are in the menu too.",
  hide: "Hide",
};

export const bests = {
  title: "Personal bests",
  short: (score: string) => `Best: ${score}`,
  beaten: (name: string, score: string) => `New best for ${name}: ${score}!`,
  first: (name: string, score: string) => `${name}’s first result with these rules: ${score}. Now beat it.`,
  stands: (name: string, score: string) => `${name}’s best with these rules: ${score}.`,
  recent: (scores: readonly string[]) => `Recent: ${scores.join(" · ")}`,
  aided: "The coach or a bot helped in this game, so it sets no personal best.",
  paused: "A pause stopped the clock, so this run sets no personal best.",
  delete: "Delete",
  deleteSure: (name: string) => `Delete ${name}’s best`,
};

export const diceCheck = {
  title: "Dice check",
  fair: (rolls: number) => `All ${counted(rolls, "roll", "rolls")} recomputed: none was changed after the start.`,
  ownEntropy: {
    included: "This device’s own random number went into them, so nobody could have chosen them beforehand.",
    missing:
      "This device’s own random number is not among those used, perhaps because it was offline at the start. So it cannot rule out that the server chose its secret to suit itself.",
    notPlaying: "This device gave no random number of its own, so it takes the record’s word for what was promised.",
  },
  unchecked: "The dice cannot be checked.",
  noSecret: "That takes the server’s secret, which it reveals when a game has ended.",
  untrusted: "Do not trust these dice.",
  wrongSecret: "The server’s secret is not the one it committed to before the game.",
  changed: "A roll was changed.",
  changedRoll: (move: number, found: Dice, expected: Dice) =>
    `Move ${move} shows ${list(found)}, but should have been ${list(expected)}.`,
};
