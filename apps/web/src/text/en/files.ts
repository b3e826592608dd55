import { number } from "./grammar.ts";

const named = (field: string) => `“${field}”`;

const span = (min: number, max: number) => (min === max ? number(min) : `${number(min)} to ${number(max)}`);

const KINDS = { number: "a number", string: "text", boolean: "true or false", Array: "a list", Object: "an object" };

/** What can be wrong with any file. A `field` is its name in the file, and `found` its value as written there. */
export const files = {
  textAround: "This file has other text in it. Remove all before the first curly bracket and after the last.",
  anExport: "This file is an export of Your games. Open Your games, and choose “Import”.",
  newerFormat: "This file may need a newer Dice Night. Reload the page and try again.",
  notText: "This file is not UTF-8 text. If an editor saved it, save it again as UTF-8.",
  unreadable: "This file could not be read.",
  tooLarge: (megabytes: number) => `This file is too large for a saved game, which has at most ${megabytes} MB.`,
  damagedMove: (move: number) => `Move ${number(move)} of this saved game is damaged.`,
  afterTheEnd: (move: number) => `Move ${number(move)} comes after the game had ended.`,
  outOfTurn: (move: number, name: string) => `In move ${number(move)}, ${name} plays out of turn.`,
  illegalMove: (move: number, name: string) => `In move ${number(move)}, ${name} breaks the rules.`,
  oneGame: "This file holds one game. Use “Open a saved game” for it.",
  damagedEntry: (entry: number) => `Entry ${number(entry)} of this sheet is damaged.`,
  within: (part: string) => `The fault is in ${named(part)}.`,
  flaws: {
    missing: (field: string) => `${named(field)} is missing.`,
    clash: (field: string, other: string) => `${named(field)} does not go with ${named(other)}.`,
    unknown: (field: string, found: string) => `${named(field)} holds ${found}, which this version does not know.`,
    list: (field: string, min: number, max: number) => `${named(field)} must be a list of length ${span(min, max)}.`,
    numberAsText: (field: string, found: string) =>
      `${named(field)} is the text ${found}, but must be a number, without quotation marks.`,
    whole: (field: string, found: string, min: number, max: number, step: number) =>
      `${named(field)} is ${found}, but must be a whole number from ${number(min)} to ${number(max)}${step > 1 ? `, in steps of ${number(step)}` : ""}.`,
    kind: (field: string, found: string, kind: keyof typeof KINDS) =>
      `${named(field)} is ${found}, but must be ${KINDS[kind]}.`,
    oneOf: (field: string, found: string, values: readonly string[]) =>
      `${named(field)} is ${found}, but can only be: ${values.join(", ")}.`,
    other: (field: string, found: string) => `${named(field)} cannot be ${found}.`,
  },
};
