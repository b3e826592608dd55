import type { DiceFinding } from "../show/dice-check.ts";
import { counted, list } from "./format.ts";

export const result = {
  wins: (winners: readonly string[]) =>
    winners.length === 1 ? `${winners[0]} wins!` : `${list(winners)} share the win!`,
  lastMove: (story: string) => `Last move: ${story}`,
  alone: (name: string, score: string) => `${name} finished with ${score}`,
  review: "Was it luck? See the review",
  changeGame: "Change game or seats",
  standings: "Tonight’s standings",
  player: "Player",
  won: "Won",
  played: "Played",
  newBest: (name: string, score: string) => `New best for ${name}: ${score}!`,
  firstBest: (name: string, score: string) => `${name}’s first result with these rules: ${score}. Now beat it.`,
  best: (name: string, score: string) => `${name}’s best with these rules: ${score}.`,
  recent: (scores: readonly string[]) => `Recent: ${scores.join(" · ")}`,
  aided: "The coach or a bot helped in this game, so it sets no personal best.",
};

const OWN_ENTROPY = {
  included: "This device’s own random number went into them, so nobody could have chosen them beforehand.",
  missing:
    "This device’s own random number is not among those used, perhaps because it was offline at the start. So it cannot rule out that the server chose its secret to suit itself.",
  notPlaying: "This device gave no random number of its own, so it takes the record’s word for what was promised.",
};

export const diceCheck = {
  title: "Dice check",
  say(finding: DiceFinding): [verdict: string, detail: string] {
    switch (finding.kind) {
      case "fair":
        return [
          `All ${counted(finding.rolls, "roll", "rolls")} recomputed: none was changed after the start.`,
          OWN_ENTROPY[finding.own],
        ];
      case "noSecret":
        return [
          "The dice cannot be checked.",
          "That takes the server’s secret, which it reveals when a game has ended.",
        ];
      case "wrongSecret":
      case "otherCommitment":
        return ["Do not trust these dice.", "The server’s secret is not the one it committed to before the game."];
      case "changedRoll":
        return [
          "A roll was changed.",
          `Move ${finding.moveIndex + 1} shows ${list(finding.found)}, but should have been ${list(finding.expected)}.`,
        ];
    }
  },
};
