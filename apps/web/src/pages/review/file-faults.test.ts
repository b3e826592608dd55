import { checkRecordSize, readRecordFile, replay } from "@dice-night/engine";
import { beforeAll, expect, it, vi } from "vitest";
import { loadWords } from "../../text/load.ts";
import { wordsForFile } from "./evidence.ts";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

beforeAll(() => loadWords("all"));

function wordsOn(open) {
  try {
    open();
  } catch (error) {
    return wordsForFile(error);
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
  [file({ game: "chess" }), "newer Dice Night"],
  [file({ rules: { jokers: true } }), "newer Dice Night"],
  [file({ players: undefined }), "missing or damaged"],
  [file({ rules: { format: "twoVsTwo" } }), "missing or damaged"],
  [file({ moves: [roll, { ...roll, dice: [9] }] }), "Move 2 of this saved game is damaged."],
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
