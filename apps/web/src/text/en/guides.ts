import { DICEN_PENALTY } from "@dice-night/engine/dicen";
import type { Definition } from "../game-words.ts";
import { counted, inWords, list, number } from "./grammar.ts";

const after = (rounds: number) => `After ${counted(rounds, "round", "rounds")}`;

export const dicenGuide = {
  tiles: (tiles: readonly number[]) => `Each round starts with these tiles open: ${list(tiles)}.`,
  roll: "Roll two dice and close open tiles that add up to the total. Once no tile above 6 is open, you may roll one die.",
  rollLucky:
    "Roll two dice. Close the tile that equals the total, or the tiles that equal the faces; if only one of those two is open, close that one.",
  twoBoards: "You have two boards, and one move may mix tiles of both.",
  partners: "Partners share a score, and must clear both boards.",
  partnerBoard: {
    whenStuck: "A roll is played whole on one board: your own, or your partner’s when it does not fit yours.",
    always: "A roll is played whole on one board: yours or your partner’s, as you like.",
  },
  turns: {
    roll: "Players take turns, one roll each.",
    whole: "You keep the dice until your round is over. Then the next player rolls.",
    together: "Everyone rolls at once, at their own speed. The next round begins when all have finished.",
  },
  turnsInTeams: {
    whole: "A team keeps the dice until its round is over, and partners take turns.",
    together: "Both teams roll at once, and partners take turns.",
  },
  unluckySeven: { out: "A total of 7 puts you out.", skip: "A total of 7 is a wasted throw." },
  untilSeven: "In each round you close nothing until you have rolled a 7.",
  stuckInRace: "A roll that closes nothing is a wasted throw. Everyone plays until their tiles are all closed.",
  stuck: "If you can close, you must. If you cannot, you are out of the round and score the sum of your open tiles.",
  oddWasted: "An odd total only wastes the throw.",
  rescue: "Doubles rescue you when you are stuck: reopen the tile that equals the total and stay in, or stop.",
  doubleSix: {
    standard: "On 6+6, reopen tiles that add up to 12.",
    generous: "On 6+6, reopen tiles that add up to 12 or less.",
  },
  dicen: `Closing your last tile is a DICEN: you score 0, and the others get +${DICEN_PENALTY}.`,
  dicenEndsRound: "It ends the round.",
  othersPlayOn: "They play on.",
  goals: {
    points: (rounds: number) => `${after(rounds)}, the lowest total wins.`,
    goGo: (rounds: number) => `${after(rounds)}, the fewest throws win.`,
    timeAttack: (rounds: number) =>
      `${after(rounds)}, the least time wins. All play at once, and your clock runs from your first roll to your last tile.`,
  },
  ties: "Equal totals share the win.",

  /** The pictures' captions. A way is a sum, such as 5 + 3. */
  examples: {
    close: (sum: number, ways: readonly string[]) => `Rolled ${sum}? Close ${ways.join(", or ")}.`,
    mix: (sum: number, first: number, second: number) =>
      `Rolled ${sum}? You may mix: the ${first} here and the ${second} there.`,
    partner: (sum: number) => `${sum} does not fit your board, so it goes on your partner’s.`,
    start: (ways: readonly string[]) =>
      ways.length > 0
        ? `A 7 starts your round. Close ${ways.join(", or ")}.`
        : "A 7 starts your round, although it closes nothing.",
  },
  keys: {
    roll: ["R", "Roll two dice"],
    rollOne: ["O", "Roll one die"],
    pick: ["1 to 9, 0", "Pick a tile; 0 is the 10, and the two keys after it are 11 and 12"],
    pickSecond: ["Shift + digit", "Pick a tile on the second board"],
    close: ["C", "Close or reopen the picked tiles"],
    stop: ["S", "Stop instead of reopening"],
  } satisfies Record<string, Definition>,
};

export const tenThousandGuide = {
  rollOff: "Everyone rolls one die, and the highest starts.",
  turn: (hand: number) =>
    `Roll ${inWords(hand)} dice. Keep at least one scoring die and roll the rest, or stay and bank the turn’s points.`,
  bust: "A roll in which nothing scores loses the turn and its points. Dice combine only within one roll.",
  hotDice: {
    may: "Keep the last of the dice and they all come back, with your points standing.",
    must: "You cannot stay where that would leave no dice, but must roll on. Keep the last of them and they all come back.",
  },
  opening: (least: number) => `Your first stay must be worth ${number(least)} or more.`,
  minimum: (least: number) => `Every stay must be worth ${number(least)} or more.`,
  inherit: {
    anyone:
      "When you stay, the next player may inherit your leftover dice and your turn’s points instead of starting afresh. You keep your points either way.",
    onBoard:
      "When you stay, the next player may inherit your leftover dice and your turn’s points, if they have scored before. You keep your points either way.",
  },
  end: (target: number) =>
    `When someone reaches ${number(target)}, everyone else has one last turn. The highest total wins; of equal totals, the one that was reached first.`,
  fiveOnes: "Five 1s in one roll win at once.",

  /** The table of what scores. Its cells hold about five letters. */
  card: {
    caption: "What dice score",
    face: "Face",
    each: "Each",
    wins: "wins",
    flush: (points: number, runs: readonly (readonly [from: number, to: number])[]) =>
      `A run, ${runs.map(([from, to]) => `${from} to ${to}`).join(" or ")}: ${number(points)}`,
    threePairs: (points: number) => `Three pairs: ${number(points)}`,
    twoTriples: (points: number) => `Two triples: ${number(points)}`,
  },
  keys: {
    roll: ["R", "Roll, or keep and roll"],
    pick: (hand: number) => [`1 to ${hand}`, "Pick a die: the top row first, from the left"],
    stay: ["S", "Stay"],
    inherit: ["I", "Inherit the offered dice"],
  } satisfies Record<string, Definition | ((hand: number) => Definition)>,
};
