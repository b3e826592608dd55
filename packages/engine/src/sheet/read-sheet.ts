import * as v from "valibot";
import { MAX_DICE } from "../dice.ts";
import { gameById } from "../games.ts";
import { checkFormat, extra, isOneGame, isSheet, mascotsShape, meaning, orAbsent } from "../read-record.ts";
import { RECORD_FORMAT } from "../record.ts";
import { RecordRefusal, Refusal } from "../refusal.ts";
import { MAX_SEATS } from "../seats.ts";
import { listOf, readShape, wholeNumber } from "../shape.ts";
import { type Entry, MAX_ENTRIES, MAX_POINTS, type Sheet } from "./sheet.ts";
import { aboutEntry } from "./tally.ts";

/** No `Date` holds a later one. */
export const LAST_TIME = 8.64e15;

const MAX_ROLLS = 100;
const MAX_CHANGES = 1000;

/** An entry that cannot be read. */
export class DamagedEntry extends Refusal {
  readonly index: number;

  constructor(index: number, { message, flaw }: Refusal) {
    super("badEntry", aboutEntry(index, message), flaw);
    this.index = index;
  }
}

const sheetShape = v.object({
  kind: v.literal("sheet"),
  game: v.string(),
  rules: v.optional(v.unknown()),
  players: listOf(v.string(), 1, MAX_SEATS),
  entries: listOf(v.unknown(), 0, MAX_ENTRIES),
  changes: v.optional(v.unknown()),
  id: extra(v.string()),
  changedAt: extra(wholeNumber(0, LAST_TIME)),
  mascots: mascotsShape,
});

const entryShape = (seatCount: number) =>
  v.object({
    seat: wholeNumber(0, seatCount - 1),
    points: wholeNumber(0, MAX_POINTS),
    wins: orAbsent(v.boolean()),
    inherited: extra(wholeNumber(1, MAX_POINTS)),
    diceLeft: extra(wholeNumber(0, MAX_DICE - 1)),
    kept: extra(listOf(listOf(wholeNumber(1, 6), 1, MAX_DICE), 1, MAX_ROLLS)),
  });

function changesShape(seatCount: number, entryCount: number) {
  const change = v.object({
    seat: wholeNumber(0, seatCount - 1),
    type: v.picklist(["joins", "leaves"]),
    after: wholeNumber(0, entryCount),
  });
  const inOrder = v.pipe(
    listOf(change, 0, MAX_CHANGES),
    v.check(
      (all) => all.every(({ after }, at) => after >= (all[at - 1]?.after ?? 0)),
      'must be in the order of "after"',
    ),
  );
  return v.object({ changes: orAbsent(inOrder) });
}

function readEntry(shape: ReturnType<typeof entryShape>, input: unknown, index: number): Entry {
  try {
    return readShape(shape, input, "badEntry", "The entry");
  } catch (error) {
    throw error instanceof Refusal ? new DamagedEntry(index, error) : error;
  }
}

const readFields = <Schema extends v.GenericSchema>(schema: Schema, input: unknown) =>
  meaning(
    () => ({ cause: "damaged" }),
    () => readShape(schema, input, "badRecord", "The sheet"),
  );

/** Checks the shape and options of an untrusted sheet. `tally` holds its entries to the rules. */
export function readSheet(input: unknown): Sheet {
  checkFormat(input);
  if (!isSheet(input)) {
    throw new RecordRefusal("badRecord", "This is no score sheet.", {
      cause: isOneGame(input) ? "oneGame" : "notARecord",
    });
  }
  const fields = readFields(sheetShape, input);
  const shape = entryShape(fields.players.length);
  return {
    format: RECORD_FORMAT,
    ...fields,
    rules: gameById(fields.game).readRules(fields.rules),
    entries: fields.entries.map((entry, index) => readEntry(shape, entry, index)),
    changes: readFields(changesShape(fields.players.length, fields.entries.length), { changes: fields.changes })
      .changes,
  };
}
