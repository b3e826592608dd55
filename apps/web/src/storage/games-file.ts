import {
  decodeFile,
  isOver,
  isPlainObject,
  isSheet,
  MAX_SEATS,
  RECORD_FORMAT,
  Refusal,
  readRecord,
  replay,
} from "@dice-night/engine";
import { LAST_TIME, readSheet, tally } from "@dice-night/engine/sheet";
import { readCode } from "@dice-night/protocol";
import * as v from "valibot";
import { bestShape } from "./bests.ts";
import { dayShape } from "./daily.ts";
import type { FoundGame } from "./database.ts";
import { entropyShape } from "./entropy.ts";
import { KIND, VERSION } from "./games-file-writing.ts";
import { type Lists, NO_LISTS } from "./lists.ts";
import { openTableShape } from "./open-tables.ts";
import { factsOf, type PastGame, pastGameShape } from "./past-games.ts";
import { personShape } from "./people.ts";
import { ruleSetShape } from "./rule-sets.ts";
import { isSheetId, type KeptSheet } from "./sheets.ts";

export const MAX_FILE_BYTES = 64 * 2 ** 20;

/** A file with so many moves stays well below its largest size. */
const MOVES_WRITTEN = 400_000;

const ID = /^[\w:-]{1,128}$/;

function holdsTogether({
  id,
  endedAt,
  players,
  winners,
  seats,
  result,
  aliases = players,
  accuracy = {},
}: PastGame): boolean {
  const perSeat = result ? [result.scores, result.places, result.partners ?? players] : [];
  return (
    ID.test(id) &&
    Math.abs(endedAt) <= LAST_TIME &&
    players.length > 0 &&
    players.length <= MAX_SEATS &&
    [...winners, ...seats].every((seat) => seat in players) &&
    [aliases, ...perSeat].every(({ length }) => length === players.length) &&
    Object.values(accuracy).every((share) => share === null || (share >= 0 && share <= 1))
  );
}

const heldTableShape = v.object({
  ...openTableShape.entries,
  code: v.pipe(
    v.string(),
    v.check((code) => readCode(code) === code),
  ),
  /** The one in use comes first. */
  tokens: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/))), v.nonEmpty()),
});

export type HeldTable = v.InferOutput<typeof heldTableShape>;

const fileShape = v.object({
  games: v.array(v.pipe(pastGameShape, v.check(holdsTogether))),
  bests: v.array(bestShape),
  runs: v.array(v.string()),
  ruleSets: v.array(ruleSetShape),
  people: v.optional(v.array(personShape), []),
  days: v.array(dayShape),
  entropy: v.array(entropyShape),
  tables: v.array(heldTableShape),
  records: v.array(v.object({ source: v.picklist(["server", "device"]), record: v.unknown() })),
  sheets: v.optional(v.array(v.unknown()), []),
});

export interface GamesFile {
  readonly lists: Lists;
  readonly records: readonly FoundGame[];
}

export type FileFault =
  "tooLarge" | "notText" | "cutOff" | "wrongKind" | "oneGame" | "newer" | "damaged" | "illegalGame";

/** The first of these that one file can take. */
export function recordsThatFit(latestFirst: readonly FoundGame[]): FoundGame[] {
  let moves = 0;
  return latestFirst.filter(({ record }) => {
    moves += record.moves.length;
    return moves <= MOVES_WRITTEN;
  });
}

function parsed(bytes: Uint8Array): Record<string, unknown> | FileFault {
  let text = "";
  try {
    text = decodeFile(bytes);
    const json: unknown = JSON.parse(text);
    return isPlainObject(json) ? json : "wrongKind";
  } catch (error) {
    if (error instanceof Refusal) return "notText";
    return text.includes(KIND) ? "cutOff" : "wrongKind";
  }
}

/** A later release adds games and options without raising any version. */
const isFromLater = (record: unknown, { reason }: Refusal): boolean =>
  reason === "unknownGame" || reason === "badRules" || (isPlainObject(record) && Number(record.format) > RECORD_FORMAT);

/** A sheet may hold entries that are still to be corrected. */
function readKeptSheet(input: unknown): KeptSheet | FileFault {
  try {
    const sheet = readSheet(input);
    const { id, changedAt } = sheet;
    tally(sheet);
    return isSheetId(id) && changedAt !== undefined ? { ...sheet, id, changedAt } : "damaged";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return isFromLater(input, error) ? "newer" : "damaged";
  }
}

/** Checks all of an untrusted file. Where it holds a game's record, the result is replayed and not believed. */
export function readGamesFile(bytes: Uint8Array): GamesFile | FileFault {
  const json = parsed(bytes);
  if (typeof json === "string") return json;
  if (json.kind !== KIND)
    return isSheet(json) || (Array.isArray(json.moves) && "game" in json) ? "oneGame" : "wrongKind";
  if (json.version !== VERSION) return Number(json.version) > VERSION ? "newer" : "damaged";
  const { success, output } = v.safeParse(fileShape, json, { abortEarly: true });
  if (!success) return "damaged";

  const records = new Map<string, FoundGame>();
  const facts = new Map<string, Partial<PastGame>>();
  for (const { source, record: input } of output.records) {
    try {
      const record = readRecord(input);
      const { game, position } = replay(record);
      if (!record.id || !ID.test(record.id)) return "damaged";
      records.set(record.id, { source, record });
      if (isOver(position)) facts.set(record.id, factsOf(game, record, position));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return isFromLater(input, error) ? "newer" : "illegalGame";
    }
  }
  const sheets: KeptSheet[] = [];
  for (const input of output.sheets) {
    const sheet = readKeptSheet(input);
    if (typeof sheet === "string") return sheet;
    sheets.push(sheet);
  }
  const history = output.games.map((past) => ({ ...past, ...facts.get(past.id) }));
  if (!history.every(holdsTogether)) return "damaged";
  const { bests, runs, ruleSets, people, entropy } = output;
  const days = output.days.map((day) => ({ ...day, score: facts.get(day.gameId)?.result?.scores[0] ?? day.score }));
  const tables = output.tables.map(({ tokens: _, ...table }) => table);
  const tableTokens = output.tables.flatMap(({ code, tokens }) =>
    tokens.map((token, at) => ({ code, token, inUse: at === 0 })),
  );
  const lists = { ...NO_LISTS, history, bests, runs, people, ruleSets, days, entropy, tables, tableTokens, sheets };
  return { lists, records: [...records.values()] };
}
