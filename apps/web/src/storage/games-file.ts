import {
  EXPORT_KIND,
  isOneGame,
  isOver,
  isPlainObject,
  jsonIn,
  MAX_SEATS,
  RecordRefusal,
  Refusal,
  readRecord,
  readShape,
  replay,
} from "@dice-night/engine";
import { LAST_TIME, readSheet, tally } from "@dice-night/engine/sheet";
import { readCode } from "@dice-night/protocol";
import * as v from "valibot";
import { bestShape } from "./bests.ts";
import { dayShape } from "./daily.ts";
import type { FoundGame } from "./database.ts";
import { entropyShape } from "./entropy.ts";
import { VERSION } from "./games-file-writing.ts";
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

const damage = (field: string, found: unknown) =>
  new RecordRefusal("badRecord", `"${field}" is impossible.`, { cause: "damaged" }, { field, found });

function checkPastGame(past: PastGame, index: number): void {
  const { id, endedAt, players, winners, seats, result, aliases = players, accuracy = {} } = past;
  const perSeat = result ? [result.scores, result.places, result.partners ?? players] : [];
  const checks = [
    ["id", ID.test(id)],
    ["endedAt", Math.abs(endedAt) <= LAST_TIME],
    ["players", players.length > 0 && players.length <= MAX_SEATS],
    ["winners", winners.every((seat) => seat in players)],
    ["seats", seats.every((seat) => seat in players)],
    ["aliases", aliases.length === players.length],
    ["result", perSeat.every(({ length }) => length === players.length)],
    ["accuracy", Object.values(accuracy).every((share) => share === null || (share >= 0 && share <= 1))],
  ] as const;
  for (const [field, holds] of checks) if (!holds) throw damage(`games.${index}.${field}`, past[field]);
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
  version: v.pipe(v.number(), v.literal(VERSION)),
  games: v.array(pastGameShape),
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

/** A refusal of one of the games in an export. */
export class DamagedPart extends Refusal {
  /** Its path, such as `records.3`. */
  readonly part: string;
  readonly refusal: Refusal;

  constructor(part: string, refusal: Refusal) {
    super(refusal.reason, `In "${part}": ${refusal.message}`);
    this.part = part;
    this.refusal = refusal;
  }
}

/** The first of these that one file can take. */
export function recordsThatFit(latestFirst: readonly FoundGame[]): FoundGame[] {
  let moves = 0;
  return latestFirst.filter(({ record }) => {
    moves += record.moves.length;
    return moves <= MOVES_WRITTEN;
  });
}

function fieldsIn(bytes: Uint8Array) {
  const json = jsonIn(bytes);
  if (!isPlainObject(json) || json.kind !== EXPORT_KIND) {
    throw new RecordRefusal("badRecord", "This is no export.", { cause: isOneGame(json) ? "oneGame" : "notARecord" });
  }
  if (Number(json.version) > VERSION) throw new RecordRefusal("badRecord", "A later export.", { cause: "newerFormat" });
  return readShape(fileShape, json, "badRecord", "The export");
}

function readEach<Input, Part>(name: string, inputs: readonly Input[], read: (input: Input) => Part): Part[] {
  return inputs.map((input, index) => {
    try {
      return read(input);
    } catch (error) {
      throw error instanceof Refusal ? new DamagedPart(`${name}.${index}`, error) : error;
    }
  });
}

/** A sheet may hold entries that are still to be corrected. */
function readKeptSheet(input: unknown): KeptSheet {
  const sheet = readSheet(input);
  const { id, changedAt } = sheet;
  tally(sheet);
  if (!isSheetId(id)) throw damage("id", id);
  if (changedAt === undefined) throw damage("changedAt", isPlainObject(input) ? input.changedAt : undefined);
  return { ...sheet, id, changedAt };
}

/** Checks all of an untrusted file. Where it holds a game's record, the result is replayed and not believed. */
export function openGamesFile(bytes: Uint8Array): GamesFile {
  const output = fieldsIn(bytes);
  output.games.forEach(checkPastGame);
  const records = new Map<string, FoundGame>();
  const facts = new Map<string, Partial<PastGame>>();
  readEach("records", output.records, ({ source, record: input }) => {
    const record = readRecord(input);
    const { game, position } = replay(record);
    if (!record.id || !ID.test(record.id)) throw damage("id", record.id);
    records.set(record.id, { source, record });
    if (isOver(position)) facts.set(record.id, factsOf(game, record, position));
  });
  const sheets = readEach("sheets", output.sheets, readKeptSheet);
  const history = output.games.map((past) => ({ ...past, ...facts.get(past.id) }));
  history.forEach(checkPastGame);
  const { bests, runs, ruleSets, people, entropy } = output;
  const days = output.days.map((day) => ({ ...day, score: facts.get(day.gameId)?.result?.scores[0] ?? day.score }));
  const tables = output.tables.map(({ tokens: _, ...table }) => table);
  const tableTokens = output.tables.flatMap(({ code, tokens }) =>
    tokens.map((token, at) => ({ code, token, inUse: at === 0 })),
  );
  const lists = { ...NO_LISTS, history, bests, runs, people, ruleSets, days, entropy, tables, tableTokens, sheets };
  return { lists, records: [...records.values()] };
}

/** A later release adds games, options and their values without raising any version. */
function mayBeLater(error: Refusal): boolean {
  if (error instanceof DamagedPart) return mayBeLater(error.refusal);
  const isNewer = error instanceof RecordRefusal && error.params.cause === "newerFormat";
  return isNewer || error.reason === "unknownGame" || error.reason === "badRules";
}

/** For a copy that nobody has chosen, of whose fault it matters only whether it may be written over. */
export function readGamesFile(bytes: Uint8Array): GamesFile | "newer" | "damaged" {
  try {
    return openGamesFile(bytes);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return mayBeLater(error) ? "newer" : "damaged";
  }
}
