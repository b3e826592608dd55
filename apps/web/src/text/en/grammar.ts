import { formatsIn } from "../formats.ts";
import type { Cost, Who } from "../game-words.ts";

export const format = formatsIn("en", {
  under: (figure) => `under ${figure}`,
  over: (figure) => `over ${figure}`,
  throws: ["throw", "throws"],
  counts: ["no", "one", "two", "three", "four", "five", "six"],
});

export const { number, estimate, percent, counted, list, chance, written, inWords, scored, capitalised } = format;

const ORDINALS: Readonly<Record<string, string>> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (place: number): string =>
  `${place}${ORDINALS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;

export const amount = (value: number, unit: "points" | "throws"): string => `${format.amount(value)} ${unit}`;

export const cost = ({ amount: value, unit }: Cost): string =>
  unit === "winChance" ? `${chance(value)} in chance to win` : amount(value, unit);

// A sentence names a player, or speaks to the reader.

/** At the start of a sentence. */
export const subject = ({ name, mine }: Who): string => (mine ? "You" : name);

export const object = ({ name, mine }: Who): string => (mine ? "you" : name);

export const whose = ({ name, mine }: Who): string => (mine ? "your" : `${name}’s`);

export const Whose = ({ name, mine }: Who): string => (mine ? "Your" : `${name}’s`);

/** The subject with its verb, whose two forms are given. */
export const does = (who: Who, you: string, other: string): string =>
  who.mine ? `You ${you}` : `${who.name} ${other}`;

/** Several subjects, the reader first. */
export const subjects = (all: readonly Who[]): string =>
  list([...all.filter(({ mine }) => mine), ...all.filter(({ mine }) => !mine)].map(subject));
