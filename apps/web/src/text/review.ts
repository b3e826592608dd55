import type { Reckoning, ReviewAnswer } from "@dice-night/protocol";
import { estimate, number } from "./format.ts";

/** Less than this rounds to nothing. */
export const NOTICEABLE = 0.05;

type Unit = ReviewAnswer["unit"];

const amount = (value: number, unit: Unit) => `${estimate(Math.abs(value))} ${unit}`;

function luckSentence(luck: number, name: string, unit: Unit): string {
  if (Math.abs(luck) < NOTICEABLE) return `The dice were even-handed with ${name}.`;
  return `The dice ${luck > 0 ? "were worth" : "cost"} ${luck > 0 ? `${amount(luck, unit)} to ${name}` : `${name} ${amount(luck, unit)}`}.`;
}

export const review = {
  title: "Replay and review",
  openTitle: "Open a saved game",
  openHow: "Choose a game record that was downloaded from a review page.",
  choose: "Choose a file",
  badFile: (why: string) => `That is no game record that can be opened. ${why}`,
  unknownGame: "There is no game at this address.",
  download: "Download the record",
  unfinished: "This game was not played to its end.",

  position: "Position",
  moveOf: (shown: number, count: number) => `Move ${number(shown)} of ${number(count)}`,
  first: "To the start",
  previous: "Previous move",
  play: "Play",
  pause: "Pause",
  next: "Next move",
  last: "To the end",

  luck: "Was it luck?",
  solving: "Working out the best play…",
  failed: "The review could not be made just now.",
  verdict: ({ luck, lost }: Reckoning, name: string, unit: Unit) =>
    `${luckSentence(luck, name, unit)} ${lost < NOTICEABLE ? "No choice gave anything away." : `Choices cost ${amount(lost, unit)}.`}`,
  forTheWin: "The last turns are played to win, not for points, so their choices are left out.",
  race: "The race",
  raceMeaning: ({ kind, lowerIsBetter }: ReviewAnswer["race"]) =>
    `${kind === "scores" ? "Totals" : "The total that each was heading for"}, move by move.${lowerIsBetter ? " Lower is better, and drawn higher." : ""}`,
  costliest: "The costliest choices",
  flawless: "Every choice was the best one.",
  choice: (played: string, better: string) => `${played}. Better: ${better}.`,
  cost: (lost: number) => `−${estimate(lost)}`,
  mistake: (name: string, choice: string, lost: number, unit: Unit) =>
    `${name}: ${choice} It cost ${amount(lost, unit)}.`,
  rolls: "The rolls",
  rollsMeaning: (dice: number, each: number) =>
    `${number(dice)} dice were thrown. Fair dice show each face ${estimate(each)} times on average (the line); short games stray far from that.`,
};
