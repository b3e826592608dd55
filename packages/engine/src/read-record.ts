import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import * as v from "valibot";
import { MAX_DICE } from "./dice.ts";
import type { Game } from "./game.ts";
import { gameById } from "./games.ts";
import { readIntent } from "./play.ts";
import {
  AUTOMATS,
  aboutMove,
  EXPORT_KIND,
  type GameRecord,
  MAX_RECORD_BYTES,
  MAX_RECORD_MOVES,
  RECORD_FORMAT,
  type RecordedMove,
} from "./record.ts";
import { type Flaw, type RecordFault, RecordRefusal, Refusal, refusal } from "./refusal.ts";
import { MAX_SEATS } from "./seats.ts";
import { MAX_SEED_LENGTH, takesSeed } from "./seeded-dice.ts";
import { isPlainObject, listOf, printable, quote, readShape, wholeNumber } from "./shape.ts";

/** A field of ours that another writer may use for something else: passed over unless it fits. */
export const extra = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);

const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/i, "must be 64 hex digits"));
export const entropyShape = v.pipe(v.string(), v.regex(/^[0-9a-f]{0,64}$/i, "must be up to 64 hex digits"));

/** Other writers put null for what is not there. */
export const orAbsent = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(
    v.nullish(schema),
    v.transform((value) => value ?? undefined),
  );

const pledge = { commitment: hash, secret: orAbsent(hash) };

const laterShape = v.pipe(
  listOf(v.object({ from: wholeNumber(0, MAX_RECORD_MOVES), ...pledge }), 0, MAX_RECORD_MOVES),
  v.check(
    (later) => later.every(({ from }, index) => from > (later[index - 1]?.from ?? -1)),
    'must be in the order of "from", with each number once',
  ),
);

const fairnessShape = v.object({ ...pledge, entropy: listOf(entropyShape, 0, MAX_SEATS), later: orAbsent(laterShape) });

const SEED = new RegExp(`^.{0,${MAX_SEED_LENGTH}}$`, "su");

export const mascotsShape = extra(listOf(v.object({ animal: v.string(), colour: v.string() }), 0, MAX_SEATS));

const recordShape = v.object({
  game: v.string(),
  rules: v.optional(v.unknown()),
  players: listOf(v.string(), 1, MAX_SEATS),
  moves: listOf(v.unknown(), 0, MAX_RECORD_MOVES),
  fairness: orAbsent(fairnessShape),
  seed: extra(v.pipe(v.string(), v.regex(SEED))),
  id: extra(v.string()),
  startedAt: extra(v.string()),
  bots: extra(listOf(v.nullable(v.string()), 0, MAX_SEATS)),
  mascots: mascotsShape,
  coached: extra(v.boolean()),
  abandoned: extra(v.boolean()),
  pausedRuns: extra(listOf(wholeNumber(0, MAX_SEATS - 1), 0, MAX_SEATS)),
});

const moveShape = v.object({
  dice: v.optional(listOf(wholeNumber(1, 6), 1, MAX_DICE)),
  at: v.pipe(v.number(), v.finite("must be finite"), v.minValue(0, "must not be negative")),
  by: extra(v.picklist(AUTOMATS)),
  playedAs: extra(v.string()),
});

const readMove = (game: Game, input: unknown): RecordedMove => ({
  ...readIntent(game, input),
  ...readShape(moveShape, input, "badMove", "The move"),
});

const badRecord = (message: string, params: RecordFault, flaw?: Flaw) =>
  new RecordRefusal("badRecord", message, params, flaw);

/** Runs a check that knows nothing of records, and says what its refusal means for one. */
export function meaning<Result>(fault: () => RecordFault, check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof Refusal ? new RecordRefusal(error.reason, error.message, fault(), error.flaw) : error;
  }
}

const NO_RECORD: RecordFault = { cause: "notARecord" };

/** Records and sheets share their format's number. */
export function checkFormat(input: unknown): void {
  if (!isPlainObject(input)) throw badRecord(`A record must be a JSON object, not ${quote(input)}.`, NO_RECORD);
  const { format, kind } = input;
  if (format === RECORD_FORMAT) return;
  if (kind === EXPORT_KIND) {
    const message = `This is an export of "Your games", not one game. Import it on that page, where each game has its file.`;
    throw badRecord(message, { cause: "anExport" });
  }
  const message =
    format === undefined
      ? `"format" is missing, so this is no game record.`
      : `Unknown format ${quote(format)}: this release reads "format": ${RECORD_FORMAT}${typeof format === "string" ? ", without quotation marks" : ""}.`;
  if (typeof format === "number" && format > RECORD_FORMAT) throw badRecord(message, { cause: "newerFormat" });
  if (!isOneGame(input)) throw badRecord(message, NO_RECORD);
  const flaw = { field: "format", found: format, expected: String(RECORD_FORMAT) };
  throw badRecord(message, { cause: "damaged" }, flaw);
}

/** Also one whose `kind` is damaged, which would otherwise be faulted for having no moves. */
export const isSheet = (input: unknown): boolean =>
  isPlainObject(input) && (input.kind === "sheet" || ("entries" in input && !("moves" in input)));

/** A record or a sheet, however damaged. */
export const isOneGame = (input: unknown): boolean =>
  isSheet(input) || (isPlainObject(input) && "moves" in input && "game" in input);

/** Checks the shape and options of an untrusted record. `replay` checks its moves against the rules. */
export function readRecord(input: unknown): GameRecord {
  checkFormat(input);
  if (isSheet(input)) throw badRecord("This is a score sheet, which holds no moves.", NO_RECORD);
  const fields = meaning(
    () => ({ cause: "damaged" }),
    () => readShape(recordShape, input, "badRecord", "The record"),
  );
  const game = gameById(fields.game);
  return {
    format: RECORD_FORMAT,
    ...fields,
    seed: takesSeed(game, fields.players.length) && !fields.fairness ? fields.seed : undefined,
    rules: game.readRules(fields.rules),
    moves: fields.moves.map((move, index) => aboutMove(index, () => readMove(game, move))),
  };
}

/** UTF-8, or what a byte-order mark says. Read as a stream, a file that ends within a letter is merely cut off. */
function decodeFile(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw badRecord("The file is not UTF-8 text. If an editor saved it, save it again as UTF-8.", { cause: "notText" });
  }
}

export function checkRecordSize(byteCount: number): void {
  if (byteCount <= MAX_RECORD_BYTES) return;
  const megabytes = MAX_RECORD_BYTES / 2 ** 20;
  throw badRecord(`The file is larger than the ${megabytes} MB that a record may have.`, {
    cause: "tooLarge",
    megabytes,
  });
}

/** Parsed, a list or an object takes many times the memory of its brackets, so they are counted first. */
const MAX_BRACKETS = 20 * MAX_RECORD_MOVES;

function checkBrackets(bytes: Uint8Array): void {
  const brackets = bytes.reduce((count, byte) => count + Number(byte === 0x5b || byte === 0x7b), 0);
  if (brackets > MAX_BRACKETS) throw badRecord("The file holds more lists and objects than a record can.", NO_RECORD);
}

export function parseJson(text: string, subject: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const detail = error instanceof Error ? printable(error.message.replace(/\s+/g, " ")) : "unreadable";
    throw refusal("badRecord", `${subject} is not valid JSON: ${detail}.`);
  }
}

/** Too short to tell, or with a field that our files have. */
const looksLikeOurs = (text: string): boolean =>
  (text.length < 16 && /^\s*(\{|$)/.test(text)) || /["“”„](format|game|games|moves|kind)["“”]\s*:/.test(text);

/** As when a file has been pasted from a mail or a chat. */
function hasTextAround(text: string): boolean {
  try {
    const inner: unknown = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
    return isOneGame(inner) || (isPlainObject(inner) && inner.kind === EXPORT_KIND);
  } catch {
    return false;
  }
}

/** The JSON in any file of ours, whatever its size. */
export function jsonIn(bytes: Uint8Array): unknown {
  const text = decodeFile(bytes);
  try {
    return parseJson(text, "The file");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!hasTextAround(text)) throw badRecord(error.message, looksLikeOurs(text) ? { cause: "cutOff" } : NO_RECORD);
    const message = "The file has other text around its JSON. Remove all before the first { and after the last }.";
    throw badRecord(message, { cause: "textAround" });
  }
}

/** The JSON in a file that should hold a record or a sheet. */
export function parseFile(bytes: Uint8Array): unknown {
  checkRecordSize(bytes.length);
  checkBrackets(bytes);
  return jsonIn(bytes);
}

export const readRecordFile = (bytes: Uint8Array): GameRecord => readRecord(parseFile(bytes));
