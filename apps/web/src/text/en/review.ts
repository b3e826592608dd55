import type { Dice } from "@dice-night/engine";
import type { ReviewAnswer } from "@dice-night/protocol";
import type { Cost, Who } from "../game-words.ts";
import { amount, chance, cost, counted, estimate, list, number, object, subject, Whose, whose } from "./grammar.ts";

type Unit = ReviewAnswer["unit"];

const dice = (count: number) => counted(count, "die", "dice");

/** What the dice, the choices and the automatic moves did for a winner against a loser. Someone alone is both. */
interface Figures {
  winner: Who;
  loser: Who;
  /** Below 0 where the dice favoured the loser, or cost someone alone. */
  dice: number;
  choices: number;
  automatic: number;
  /** The loser's chance to win with the best move of the finish, and with the one played. */
  best: number;
  played: number;
  unit: Unit;
}

const favoured = ({ winner, loser, dice, unit }: Figures) =>
  `the dice favoured ${object(dice < 0 ? loser : winner)} over ${object(dice < 0 ? winner : loser)} by ${amount(Math.abs(dice), unit)}`;

const both = (figures: Figures) => `${favoured(figures)}, and the choices by ${estimate(figures.choices)}`;

const alone = ({ loser, dice, choices, unit }: Figures) =>
  `the dice ${dice < 0 ? "cost" : "helped"} ${object(loser)}${dice < 0 ? "" : " by"} ${amount(Math.abs(dice), unit)}, and ${whose(loser)} choices cost ${choices > 0 ? amount(choices, unit) : "nothing"}`;

export const review = {
  title: "Replay and review",
  openTitle: "Open a saved game",
  openHow: "Choose a game record that was downloaded from a review page.",
  choose: "Choose a file",
  faults: {
    damaged: "This saved game is damaged.",
    wrongKind: "This file is not a saved game. Choose one that came from “Download the record”.",
    cutOff: "This saved game is cut off or damaged. Download it again.",
  },
  download: "Download the record",
  unfinished: "This game was not played to its end.",
  altered: "This record was altered, so its result does not count.",
  seedFits: "Every roll follows from this game’s seed: none was changed.",
  seedBroken: "Its rolls do not follow from its seed.",

  position: "Position",
  moveOf: (shown: number, count: number) => `Move ${number(shown)} of ${number(count)}`,
  madeBy: { clock: "Played by the turn clock", standIn: "Played by a stand-in" },
  first: "To the start",
  previous: "Previous move",
  play: "Play",
  pause: "Pause",
  next: "Next move",
  last: "To the end",

  backToTable: "Back to the table",
  luck: "Was it luck?",
  solving: "Working out the best play…",
  failed: "The review could not be made just now.",
  verdicts: {
    rolledAway: ({ loser }: Figures) => `No: ${object(loser)} had a certain win, and rolled it away.`,
    finish: ({ loser, best, played }: Figures) =>
      `Not just luck: one choice at the finish cut ${whose(loser)} chance to win from ${chance(best)} to ${chance(played)}.`,
    automatic: ({ loser, automatic, unit }: Figures) =>
      `No: moves by the turn clock or a stand-in weighed most, and set ${object(loser)} back ${amount(automatic, unit)}.`,
    automaticFinish: ({ loser }: Figures) =>
      `Not just luck: the turn clock or a stand-in misplayed the finish for ${object(loser)}.`,
    dice: (figures: Figures) => `Yes: ${favoured(figures)}.`,
    mostlyDice: (figures: Figures) => `Mostly: ${both(figures)}.`,
    both: (figures: Figures) => `Partly: ${both(figures)}.`,
    mostlyChoices: (figures: Figures) => `Mostly not: ${both(figures)}.`,
    choices: ({ winner, loser, choices, unit }: Figures) =>
      `No: ${object(winner)} chose better than ${object(loser)} by ${amount(choices, unit)}, on even dice.`,
    choicesDespiteDice: ({ winner, loser, dice, choices, unit }: Figures) =>
      `No: ${object(winner)} chose better than ${object(loser)} by ${amount(choices, unit)}, though the dice favoured ${object(loser)} by ${estimate(-dice)}.`,
    timing: ({ winner }: Figures) =>
      `Only in its timing: over the whole game, neither dice nor choices favoured ${object(winner)}.`,
    shared: (figures: Figures) => `It ended level, and ${favoured(figures)}.`,
    timed: (figures: Figures) => `Speed counts too, but ${favoured(figures)}.`,
    aloneDice: (figures: Figures) => `${figures.choices > 0 ? "Mostly" : "Yes"}: ${alone(figures)}.`,
    aloneChoices: (figures: Figures) => `Less than the choices: ${alone(figures)}.`,
    aloneTimed: (figures: Figures) => `Speed counts too, but ${alone(figures)}.`,
    unfinished: (figures: Figures) => `So far, ${alone(figures)}.`,
  },
  whose: "Whose game",
  accuracy: "Accuracy",
  bestOf: (best: number, choices: number) => `${number(best)} of ${number(choices)} best`,
  dice: "Dice",
  choices: "Choices",
  slips: (count: number) => (count === 1 ? "slip at the finish" : "slips at the finish"),
  finish: (count: number, most: number, who: Who) =>
    count === 1
      ? `At the finish, one choice cost ${object(who)} ${chance(most)} in chance to win.`
      : `At the finish, ${number(count)} choices cost ${object(who)} up to ${chance(most)} each in chance to win.`,
  units: { points: "points", throws: "throws" },
  automatic: (moves: number, who: Who) =>
    `The turn clock or a stand-in made ${counted(moves, "move", "moves")} for ${object(who)}. Such moves count against nobody.`,
  race: "The race",
  raceMeaning: ({ kind, lowerIsBetter }: ReviewAnswer["race"]) =>
    `${kind === "scores" ? "Totals" : "The total that each was heading for"}, move by move.${lowerIsBetter ? " Lower is better, and drawn higher." : ""}`,
  costliest: "The costliest choices",
  flawless: (who: Who) => `${subject(who)} found the best move every time.`,
  noChoices: (who: Who) => `${subject(who)} made no choices.`,
  showMove: (move: number) => `See move ${number(move)}`,
  showMore: "Show more",
  played: (who: Who, move: string) => `${Whose(who)} move: ${move}`,
  cost: (lost: Cost) => `Cost ${cost(lost)}`,
  /** Why a move was a mistake. `best` is the better move's figure. */
  reasons: {
    outTotals: (best: number, played: number, who: Who) =>
      `The better move leaves ${counted(best, "total", "totals")} that can put ${object(who)} out, not ${played}.`,
    outChance: (best: number, played: number) =>
      `The better move leaves the risk of going out on the next roll at ${chance(best)}, not ${chance(played)}.`,
    wastedChance: (best: number, played: number) =>
      `The better move leaves the risk of wasting the next roll at ${chance(best)}, not ${chance(played)}.`,
    fitChance: (best: number, played: number) =>
      `The better roll closes something ${chance(best)} of the time, not ${chance(played)}.`,
    risk: (points: number, risk: number) =>
      `Rolling on risked ${number(points)} points, and scores nothing ${chance(risk)} of the time.`,
    stayedEarly: (points: number, count: number, toScore: number) =>
      `It was too early to stay on ${number(points)}: a roll of ${dice(count)} scores ${chance(toScore)} of the time.`,
    diceInHand: (best: number, played: number) => `The better move leaves ${dice(best)} to roll, not ${played}.`,
    keptPoints: (best: number, played: number) =>
      `The better move keeps ${number(best)} points, not ${number(played)}.`,
    offerTaken: (points: number, count: number, risk: number) =>
      `The ${number(points)} on offer was not worth the ${chance(risk)} risk of scoring nothing with ${dice(count)}.`,
    offerDeclined: (points: number, count: number, risk: number) =>
      `The ${number(points)} on offer was worth the ${chance(risk)} risk of scoring nothing with ${dice(count)}.`,
    certainWin: "Staying was a certain win, and rolling on put it at risk.",
    winChance: (best: number, played: number) =>
      `The better move wins ${chance(best)} of the time, not ${chance(played)}.`,
    slightlyMoreWins: "The better move wins slightly more often.",
    average: (best: number, played: number, unit: Unit) =>
      `With the better move the round averages ${amount(best, unit)}, not ${estimate(played)}.`,
    aheadOnAverage: (by: number, unit: Unit) => `On average, the better move comes out ${amount(by, unit)} ahead.`,
  },
  atStake: (points: number) => `${number(points)} points before these dice`,
  mistake: (played: string, better: string, lost: Cost) => `${played}. Better: ${better}. It cost ${cost(lost)}.`,

  puzzles: {
    start: "Try again",
    count: (count: number) => `Replay ${count === 1 ? "the costliest choice" : `the ${count} costliest choices`}`,
    title: (place: number, count: number) => `Try again: ${place} of ${count}`,
    task: (who: Who) => `Find ${whose(who)} best move.`,
    right: "That is the best move!",
    inGame: (played: string, lost: Cost) => `In the game: ${played}, which cost ${cost(lost)}.`,
    wrong: {
      same: (lost: Cost) => `As in the game, that costs ${cost(lost)}.`,
      closer: (lost: Cost) => `Closer, but that costs ${cost(lost)}.`,
      other: (lost: Cost) => `That costs ${cost(lost)}.`,
    },
    retry: "Once more",
    previous: "Previous puzzle",
    next: "Next puzzle",
    skip: "Skip this puzzle",
    leave: "Back to the review",
    done: "Done",
  },

  rolls: "The rolls",
  rollsMeaning: (dice: number, each: number) =>
    `${number(dice)} dice were thrown. Fair dice show each face ${estimate(each)} times on average (the line); short games stray far from that.`,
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
  restored: (rolls: number) => `${counted(rolls, "roll", "rolls")} recomputed: all follow from the server’s secrets.`,
  laterSecret: (move: number) =>
    `The server went back to a backup, and used a new secret from move ${number(move)} on. This check cannot rule out that it chose that one to suit itself.`,
  unchecked: "The dice cannot be checked.",
  noSecret: "That takes the server’s secret, which it reveals when a game has ended.",
  untrusted: "Do not trust these dice.",
  wrongSecret: "The server’s secret is not the one it committed to before the game.",
  changed: "A roll was changed.",
  changedRoll: (move: number, found: Dice, expected: Dice) =>
    `Move ${move} shows ${list(found)}, but should have been ${list(expected)}.`,
};
