import type { Reckoning, ReviewAnswer } from "@dice-night/protocol";
import { estimate, number } from "./format.ts";

/** Less than this rounds to nothing. */
const NOTICEABLE = 0.05;

type Unit = ReviewAnswer["unit"];

const amount = (value: number, unit: Unit) => `${estimate(Math.abs(value))} ${unit}`;

/** `name` is null for the reader. */
function verdict({ luck, lost }: Reckoning, name: string | null, unit: Unit): string {
  const [whom, whose] = name === null ? ["you", "Your"] : [name, `${name}’s`];
  const did = luck > 0 ? `were worth ${amount(luck, unit)} to ${whom}` : `cost ${whom} ${amount(luck, unit)}`;
  const dice = Math.abs(luck) < NOTICEABLE ? `were even-handed with ${whom}` : did;
  return `The dice ${dice}. ${whose} choices cost ${lost < NOTICEABLE ? "nothing" : estimate(lost)}.`;
}

export const review = {
  title: "Replay and review",
  openTitle: "Open a saved game",
  openHow: "Choose a game record that was downloaded from a review page.",
  choose: "Choose a file",
  badFile: (why: string) => `That is no game record that can be opened. ${why}`,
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

  backToTable: "Back to the table",
  luck: "Was it luck?",
  solving: "Working out the best play…",
  failed: "The review could not be made just now.",
  verdict,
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
