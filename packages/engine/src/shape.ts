import * as v from "valibot";
import { Refusal } from "./refusal.ts";

const QUOTE_LENGTH = 40;

const KINDS: Readonly<Record<string, string>> = {
  Object: "an object",
  string: "text",
  number: "a number",
  boolean: "true or false",
};

export const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Replaces the characters that could steer a terminal or reorder the text around them. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");

/** A short, harmless rendering of untrusted input for an error message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isPlainObject(value)) return "an object";
  if (typeof value !== "string") return String(value);
  return `"${printable(value.length > QUOTE_LENGTH ? `${value.slice(0, QUOTE_LENGTH)}…` : value)}"`;
}

/** Says what a check of ours expects, as valibot's own do. */
const expecting = <Value>(expects: string, check: (value: unknown) => boolean, message: string) =>
  Object.assign(v.custom<Value>(check, message), { expects });

export function wholeNumber(min: number, max: number) {
  const inRange = (value: unknown) =>
    typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
  return expecting<number>(`whole ${min} ${max}`, inRange, `must be a whole number from ${min} to ${max}`);
}

/** Checks the length first, so that a huge list is refused without being walked. */
export function listOf<Item extends v.GenericSchema>(item: Item, min: number, max: number) {
  const fits = (value: unknown) => Array.isArray(value) && value.length >= min && value.length <= max;
  return v.pipe(
    expecting<unknown[]>(`list ${min} ${max}`, fits, `must be a list of ${min} to ${max} items`),
    v.array(item),
  );
}

function describe(issue: v.GenericIssue, subject: string): string {
  const path = v.getDotPath(issue);
  const name = path ? quote(path) : subject;
  if (issue.input === undefined) return `${name} is missing.`;
  if (issue.message.startsWith("must ")) return `${name} ${issue.message}.`;
  const expected = KINDS[issue.expected ?? ""] ?? issue.expected?.replace(/[()]/g, "").replaceAll(" | ", " or ");
  return `${name} must be ${expected}, not ${quote(issue.input)}.`;
}

/** Returns the input in the schema's shape, or refuses it with a sentence that names the field. */
export function readShape<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
  reason: string,
  subject: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const flaw = { field: v.getDotPath(issue) ?? "", found: issue.input, expected: issue.expected };
  throw new Refusal(reason, describe(issue, subject), flaw);
}
