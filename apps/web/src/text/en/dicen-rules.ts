import { DICEN_PENALTY, type DicenRules, isRace, type VariantId } from "@dice-night/engine/dicen";
import type { OddsAnswer } from "@dice-night/protocol";
import type { Definition, OptionWords } from "../game-words.ts";
import { counted, estimate, list, percent } from "./format.ts";

const variants: Record<VariantId, { name: string; summary: string }> = {
  twoVsTwo: { name: "2 VS 2", summary: "Two teams. A roll you cannot play goes on your partner’s board." },
  lucky: { name: "Lucky", summary: "Close the tile that equals the total, or the tiles that equal the faces." },
  even: { name: "Even", summary: "Only 2, 4, 6, 8 and 10. An odd total closes nothing." },
  odds: { name: "Odds", summary: "Only 1, 3, 5, 7 and 9." },
  easyPeasy: { name: "Easy Peasy", summary: "Only the tiles 1 to 7." },
  threeExtreme: { name: "3 Extreme", summary: "Only the tiles 4 to 10." },
  nine: { name: "Classic nine", summary: "The tiles 1 to 9, as on the traditional box." },
  unluckySeven: { name: "Unlucky Number 7", summary: "There is no tile 7, and rolling 7 ends your turn." },
  sevenToGo: { name: "7 TO GO", summary: "Nothing closes until you have rolled a 7." },
  lordOfTheBoard: { name: "Lord of the Board", summary: "Two boards each, and a move may mix them." },
  goGo: { name: "GO GO", summary: "Nobody is out. Clear the board in the fewest throws." },
  timeAttack: { name: "Time Attack", summary: "All play at once. Clear the board in the least time." },
};

const options = {
  turns: {
    label: "Order of play",
    values: { roll: "One roll each", whole: "Roll until out", together: "All at once" },
  },
  rounds: { label: "Rounds" },
  unluckySeven: {
    label: "Rolling a 7",
    values: { off: "Is like any roll", out: "Puts you out", skip: "Wastes the throw" },
  },
  sevenToGo: { label: "Tries for the 7", values: { off: "No 7 needed", retry: "Until it comes", out: "Only one" } },
  reopen: {
    label: "Doubles rescue",
    values: { standard: "Yes, 6+6 reopens 12", generous: "Yes, 6+6 up to 12", off: "No" },
  },
  oddTotals: { label: "An odd total", values: { out: "Puts you out", skip: "Wastes the throw" } },
  dicenEndsRound: { label: "After a DICEN", values: { false: "The others play on", true: "The round ends" } },
  partnerBoard: { label: "Partner’s board", values: { whenStuck: "Only when stuck", always: "On any roll" } },
} satisfies Partial<Record<keyof DicenRules, OptionWords>>;

const FORMATS = {
  standard: "",
  lordOfTheBoard: "You have two boards, and one move may mix tiles of both.",
  twoVsTwo: "Partners share a score, and must clear both boards. A roll is played whole on one board:",
};

const TURNS = {
  roll: "Players take turns, one roll each.",
  whole: "You keep the dice until your round is over. Then the next player rolls.",
  together: "Everyone rolls at once, at their own speed. The next round begins when all have finished.",
};

const PARTNER_BOARD = {
  whenStuck: "your own, or your partner’s when it does not fit yours.",
  always: "yours or your partner’s, as you like.",
};

const UNLUCKY_SEVEN = { off: "", out: "A total of 7 puts you out.", skip: "A total of 7 is a wasted throw." };

const SEVEN_TO_GO = {
  off: "",
  retry: "In each round you close nothing until you have rolled a 7.",
  out: "Your first roll of a round must be a 7, or you are out.",
};

const REOPEN = {
  standard: "On 6+6, reopen tiles that add up to 12.",
  generous: "On 6+6, reopen tiles that add up to 12 or less.",
};

const GOALS = {
  points: "the lowest total wins",
  goGo: "the fewest throws win",
  timeAttack: "the least time wins. All play at once, and your clock runs from your first roll to your last tile",
};

function stuck(rules: DicenRules): (string | false)[] {
  if (isRace(rules)) {
    return [
      rules.unluckySeven !== "off" && UNLUCKY_SEVEN.skip,
      rules.sevenToGo !== "off" && SEVEN_TO_GO.retry,
      "A roll that closes nothing is a wasted throw. Everyone plays until their tiles are all closed.",
    ];
  }
  return [
    UNLUCKY_SEVEN[rules.unluckySeven],
    SEVEN_TO_GO[rules.sevenToGo],
    "If you cannot close, you are out of the round and score the sum of your open tiles.",
    rules.tiles === "even" && rules.oddTotals === "skip" && "An odd total only wastes the throw.",
    rules.reopen !== "off" &&
      `Doubles rescue you when you are stuck: reopen the tile that equals the total and stay in, or stop. ${REOPEN[rules.reopen]}`,
    `Closing your last tile is a DICEN: you score 0, and the others get +${DICEN_PENALTY}. ${rules.dicenEndsRound ? "It ends the round." : "They play on."}`,
  ];
}

const explain = (rules: DicenRules, tiles: readonly number[]): string[] =>
  [
    `Each round starts with these tiles open: ${list(tiles)}.`,
    rules.lucky
      ? "Roll two dice. Close the tile that equals the total, or the tiles that equal the faces; if only one of those two is open, close that one."
      : "Roll two dice and close open tiles that add up to the total. Once no tile above 6 is open, you may roll one die.",
    rules.format === "twoVsTwo" ? `${FORMATS.twoVsTwo} ${PARTNER_BOARD[rules.partnerBoard]}` : FORMATS[rules.format],
    rules.goal !== "timeAttack" && TURNS[rules.turns ?? "roll"],
    ...stuck(rules),
    `After ${counted(rules.rounds, "round", "rounds")}, ${GOALS[rules.goal]}.`,
  ].filter((sentence): sentence is string => Boolean(sentence));

function explainOdds({ expectedThrows, expectedPoints, dicenChance }: OddsAnswer): string {
  if (typeof expectedThrows === "number")
    return `With best play, clearing takes ${estimate(expectedThrows)} throws on average.`;
  return `With best play, a round averages ${estimate(Number(expectedPoints))} points, and the chance of a DICEN is ${percent(Number(dicenChance), 1)}.`;
}

const guide = {
  close: (sum: number, ways: readonly string[]) => `Rolled ${sum}? Close ${ways.join(", or ")}.`,
  stuck: (sum: number, points: number) => `Nothing adds up to ${sum}, so you are out with ${points} points.`,
  wasted: (sum: number) => `Nothing adds up to ${sum}, so the throw is wasted.`,
};

export const dicenRules = {
  name: "DICEN",
  tagline: "Shut the box. Alone, 2 VS 2, or 30 at once.",
  variants,
  guide,
  options,
  explain,
  explainOdds,
  keys: [
    ["R", "Roll two dice"],
    ["O", "Roll one die"],
    ["1 to 9, 0", "Pick a tile; 0 is the 10"],
    ["Shift + digit", "Pick a tile on the second board"],
    ["C", "Close or reopen the picked tiles"],
    ["S", "Stop instead of reopening"],
  ] as Definition[],
};
