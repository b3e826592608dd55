import { checkRecordSize, type Flaw, type Option, parseFile, quote, RecordRefusal, Refusal } from "@dice-night/engine";
import { DamagedEntry } from "@dice-night/engine/sheet";
import { text } from "../text/index.ts";

// The files that people choose: a record, a score sheet or an export.

/** The JSON in a file that should hold one game. */
export async function contentOf(file: Blob): Promise<unknown> {
  checkRecordSize(file.size);
  return parseFile(new Uint8Array(await file.arrayBuffer()));
}

const KINDS = ["number", "string", "boolean", "Array", "Object"] as const;

function shown(found: unknown): string {
  if (typeof found !== "object" || found === null) return quote(found);
  return Array.isArray(found) ? "[…]" : "{…}";
}

function wordsOfOption(field: string, found: unknown, option: Option): string {
  const { flaws } = text.files;
  const wantsNumber = typeof option.default === "number";
  if (wantsNumber && typeof found === "string") return flaws.numberAsText(field, shown(found));
  if (option.kind === "choice") return flaws.oneOf(field, shown(found), option.values.map(quote));
  return flaws.whole(field, shown(found), option.min, option.max, option.step);
}

function wordsOfShape(field: string, found: unknown, expected: string): string {
  const { flaws } = text.files;
  const value = shown(found);
  const [name, ...bounds] = expected.split(" ");
  const [min = 0, max = 0] = bounds.map(Number);
  if (name === "never") return flaws.unknown(field, value);
  if (name === "list") return flaws.list(field, min, max);
  if (/^\(?(whole|number|\d)/.test(expected) && typeof found === "string") return flaws.numberAsText(field, value);
  if (name === "whole") return flaws.whole(field, value, min, max, 1);
  const kind = KINDS.find((each) => each === name);
  if (kind) return flaws.kind(field, value, kind);
  const isChoice = /^\(?["\d]/.test(expected);
  return isChoice ? flaws.oneOf(field, value, expected.replace(/[()]/g, "").split(" | ")) : flaws.other(field, value);
}

function wordsOfFlaw({ field: path, found, expected, beside }: Flaw): string {
  // A path can hold a key of the file's own, which may be any text.
  const field = quote(path).slice(1, -1);
  if (found === undefined) return text.files.flaws.missing(field);
  if (beside) return text.files.flaws.clash(field, beside);
  if (expected && typeof expected === "object") return wordsOfOption(field, found, expected);
  return wordsOfShape(field, found, expected ?? "");
}

/** What is said of one kind of file. */
type Faults = Readonly<Record<"wrongKind" | "cutOff" | "damaged", string>>;

function summaryOf(error: Refusal, faults: Faults): string {
  const words = text.files;
  if (error instanceof DamagedEntry) return words.damagedEntry(error.index + 1);
  // A game or an option that this release does not know may come from a later one.
  if (!(error instanceof RecordRefusal)) return error.flaw?.expected === "never" ? words.newerFormat : faults.damaged;
  const { params } = error;
  if ("player" in params) return words[params.cause](params.move, params.player);
  if ("move" in params) return words[params.cause](params.move);
  if (params.cause === "tooLarge") return words.tooLarge(params.megabytes);
  if (params.cause === "notARecord") return faults.wrongKind;
  return params.cause === "cutOff" || params.cause === "damaged" ? faults[params.cause] : words[params.cause];
}

/** Why a file cannot be opened, in a player's words, with the field that is to blame. */
export function wordsForFile(error: unknown, faults: Faults): string {
  if (!(error instanceof Refusal)) return text.files.unreadable;
  const summary = summaryOf(error, faults);
  return error.flaw?.field ? `${summary} ${wordsOfFlaw(error.flaw)}` : summary;
}
