import { checkRecordSize, readRecordFile, replay } from "@dice-night/engine";
import { readSheet } from "@dice-night/engine/sheet";
import { beforeAll, describe, expect, it, vi } from "vitest";
import exported from "../storage/fixtures/your-games-v1.json";
import { openGamesFile } from "../storage/games-file.ts";
import { text } from "../text/index.ts";
import { loadWords } from "../text/load.ts";
import { loadPadWords } from "../text/load-pad.ts";
import { wordsForFile } from "./files.ts";
import { wordsForExport } from "./your-games/export-faults.ts";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

beforeAll(() => Promise.all([loadWords("all"), loadPadWords()]));

function wordsOn(open, inWords = (error) => wordsForFile(error, text.review.faults)) {
  try {
    open();
  } catch (error) {
    return inWords(error);
  }
}

const roll = { seat: 0, type: "roll", count: 2, dice: [1, 2], at: 0 };
const file = (fields) =>
  JSON.stringify({ format: 1, game: "dicen", players: ["Kim", "Ana"], moves: [roll], ...fields });

it.each([
  ["", "cut off"],
  [file().slice(0, -9), "cut off"],
  ["<!doctype html>", "not a saved game"],
  ['{"name": "a package"}', "not a saved game"],
  ["[1, 2]", "not a saved game"],
  [file({ format: 2 }), "newer Dice Night"],
  [`Our game:\n${file()}\nKim`, "has other text in it"],
  [file().replaceAll('"', "”"), "cut off or damaged"],
  [JSON.stringify(exported), "Open Your games, and choose “Import”."],
  [file({ game: "chess" }), 'Reload the page and try again. “game” holds "chess", which this version does not know.'],
  [file({ rules: { jokers: true } }), 'try again. “rules” holds "jokers"'],
  [file({ format: "1" }), 'is damaged. “format” is the text "1", but must be a number'],
  [file({ format: undefined }), "is damaged. “format” is missing."],
  [file({ players: undefined }), "is damaged. “players” is missing."],
  [file({ players: ["Kim", 7] }), "“players.1” is 7, but must be text."],
  [file({ rules: { rounds: 99 } }), "is damaged. “rules.rounds” is 99, but must be a whole number from 1 to 10."],
  [file({ rules: { reopen: "Off" } }), '"Off", but can only be: "standard", "generous", "off".'],
  [file({ rules: { tiles: "twelve", format: "twoVsTwo" } }), "“rules.tiles” does not go with “rules.format”."],
  [file({ rules: { format: "twoVsTwo" } }), "“players” must be a list of length 4."],
  [file({ moves: [{ ...roll, count: "2" }] }), '“count” is the text "2"'],
  [file({ moves: [roll, { ...roll, dice: [9] }] }), "Move 2 of this saved game is damaged. “dice.0” is 9, but"],
  [file({ moves: [{ ...roll, seat: 7 }] }), "Move 1 of this saved game is damaged."],
  [file({ moves: [{ ...roll, seat: 1 }] }), "In move 1, Ana plays out of turn."],
  [file({ moves: [roll, roll] }), "In move 2, Kim breaks the rules."],
  [file({ players: ["Kim"], rules: { tiles: "even", rounds: 1 }, moves: [roll, roll] }), "Move 2 comes after the game"],
])("says of %s: %s", (content, words) => {
  expect(wordsOn(() => replay(readRecordFile(new TextEncoder().encode(content))))).toContain(words);
});

it("refuses accents in another encoding, and tells them from a letter that was cut in two", () => {
  const saved = file({ players: ["Zoë", "Ana"] });
  expect(wordsOn(() => readRecordFile(Buffer.from(saved, "latin1")))).toContain("not UTF-8 text");
  expect(wordsOn(() => readRecordFile(Buffer.from(saved).subarray(0, saved.indexOf("ë") + 1)))).toContain("cut off");
});

it("names the size that a file may have", () => expect(wordsOn(() => checkRecordSize(1e8))).toContain("at most 8 MB"));

it.each([
  [file(), "holds one game"],
  [
    file({ kind: "sheet", entries: [{ seat: 0, points: "5" }] }),
    "Entry 1 of this sheet is damaged. “points” is the text",
  ],
])("says on the pad of %s: %s", (content, words) => {
  const inWords = (error) => wordsForFile(error, text.pad.files);
  expect(wordsOn(() => readSheet(JSON.parse(content)), inWords)).toContain(words);
});

describe("an import", () => {
  const whole = JSON.stringify(exported);
  const wordsOnImport = (content) => wordsOn(() => openGamesFile(Buffer.from(content)), wordsForExport);

  it.each([
    ["cut off", whole.slice(0, -200)],
    ["has other text in it", `Sent from my phone\n${whole}`],
    ["not UTF-8", Buffer.from(whole.replaceAll("Ana", "Zoë"), "latin1")],
    ["not an export", "[1, 2]"],
    ["not an export", '{"version": 1, "games": []}'],
    ["holds one game", file()],
  ])("tells another file: %s %#", (words, content) => expect(wordsOnImport(content)).toContain(words));

  it.each([
    [/newer Dice Night/, (all) => all.version++],
    [/damaged. “version” is the text "1"/, (all) => Object.assign(all, { version: "1" })],
    [/damaged. “games.1.endedAt” is the text "5"/, ({ games }) => Object.assign(games[1], { endedAt: "5" })],
    [/damaged. “games.0.seats” cannot be/, ({ games }) => games[0].seats.push(7)],
    [
      /damaged. “rules.rounds” is 0.* in “records.1”/,
      ({ records }) => Object.assign(records[1].record.rules, { rounds: 0 }),
    ],
    [/^In move 1, .* in “records.1”/, ({ records }) => records[1].record.moves.shift()],
  ])("says %s", (words, change) => {
    const changed = structuredClone(exported);
    change(changed);
    expect(wordsOnImport(JSON.stringify(changed))).toMatch(words);
  });
});
