import { readFileSync } from "node:fs";
import { range } from "@dice-night/engine";
import { correctEntry, readSheet, spliceEntries } from "@dice-night/engine/sheet";
import { describe, expect, it } from "vitest";
import { restoreInto } from "../../e2e/support/device-database.ts";
import { newProfile, visitWith } from "../../test/device.ts";
import withSheets from "./fixtures/your-games-v1-sheets.json";

const blank = (rules = { rounds: 1 }, players = ["Kim", "Mo"]) =>
  readSheet({ format: 1, kind: "sheet", game: "dicen", rules, players, entries: [] });

const sheetOn = (tab, id) => tab.sheets.value.find((sheet) => sheet.id === id);
const pointsOn = (tab, id) => sheetOn(tab, id).entries.map(({ points }) => points);

const write = (tab, id, seat, points, drafts) =>
  tab.editSheet(id, (sheet) => spliceEntries(sheet, sheet.entries.length, 0, { seat, points }), drafts);

const correct = (tab, id, index, seat, points) =>
  tab.editSheet(id, (sheet) => correctEntry(sheet, index, { seat, points }));

function played(tab, sheet, ...points) {
  const id = tab.keepSheet(sheet);
  for (const [at, each] of points.entries()) write(tab, id, at % sheet.players.length, each);
  return id;
}

const exported = (tab) => Buffer.from(tab.writeGamesFile({ lists: tab.lists.value, records: [] }, []));

const importInto = (tab, bytes) => tab.changeLists((own) => tab.merge(own, tab.readGamesFile(bytes).lists));

describe("a pad", () => {
  it("undoes and redoes entries and corrections, through a reload", async () => {
    const profile = newProfile();
    const first = await profile.visit();
    const id = played(first, blank({}), 1, 2, 3);
    correct(first, id, 0, 0, 9);
    first.undoEdit(id);
    await first.settle();

    const tab = await profile.visit();
    const after = (act) => act(id) ?? pointsOn(tab, id);
    expect(range(4).map(() => after(tab.undoEdit))).toEqual([[1, 2], [1], [], []]);
    expect(range(5).map(() => after(tab.redoEdit))).toEqual([[1], [1, 2], [1, 2, 3], [9, 2, 3], [9, 2, 3]]);
  });

  it("undoes a sheet from a file entry by entry", async () => {
    const tab = await visitWith();
    const id = tab.keepSheet({ ...blank(), entries: [{ seat: 0, points: 4 }] });
    tab.undoEdit(id);
    expect(pointsOn(tab, id)).toEqual([]);
    tab.redoEdit(id);
    expect(pointsOn(tab, id)).toEqual([4]);
  });

  it("keeps what two tabs write at the same moment", async () => {
    const profile = newProfile();
    const one = await profile.visit();
    const id = played(one, blank());
    await one.settle();
    const other = await profile.visit();
    write(one, id, 0, 4);
    write(other, id, 1, 7);
    await Promise.all([one.settle(), other.settle()]);
    const later = await profile.visit();
    expect([pointsOn(later, id).sort(), later.notedGame(id).winners]).toEqual([[4, 7], [0]]);
  });

  it("of the first stored form opens with its draft and its steps", async () => {
    const profile = newProfile();
    const dump = readFileSync(new URL("../../e2e/fixtures/sheets-database-2.json", import.meta.url), "utf8");
    await restoreInto(JSON.parse(dump), profile.indexedDB);
    const tab = await profile.visit();
    const [sheet] = tab.sheets.value;
    expect(tab.padOf(sheet).draft).toEqual({ parts: [[1]] });
    tab.redoEdit(sheet.id);
    expect(pointsOn(tab, sheet.id)).toEqual([700, 800, 0]);
    for (const _ of range(2)) tab.undoEdit(sheet.id);
    expect(pointsOn(tab, sheet.id)).toEqual([700]);
    expect(tab.notedGames.value).toMatchObject([{ realDice: true, result: { scores: [14, 14] } }]);
  });
});

describe("Your games", () => {
  it("hold a sheet while it is finished, with its latest result", async () => {
    const tab = await visitWith();
    const id = played(tab, blank(), 4, 7);
    expect(tab.notedGame(id)).toMatchObject({ realDice: true, seats: [0, 1], winners: [0] });
    correct(tab, id, 1, 1, 0);
    expect(tab.notedGames.value).toMatchObject([{ winners: [1], result: { scores: [14, 0] } }]);
    correct(tab, id, 0, 0, 56);
    expect(tab.notedGames.value).toEqual([]);
  });

  it("keep bests with real dice apart, and in step with corrections", async () => {
    const tab = await visitWith();
    const ids = [30_000, 3000].map((ms) => played(tab, blank({ goal: "timeAttack" }, ["Gran"]), ms));
    correct(tab, ids[1], 0, 0, 31_000);
    expect(tab.realBests.value).toMatchObject([{ player: "Gran", best: { id: ids[0], score: 30_000 } }]);
    expect([tab.personalBests.value, tab.ownerName.value]).toEqual([[], "Player"]);
  });

  it("count a file's game once, and write over no sheet", async () => {
    const tab = await visitWith();
    const id = played(tab, blank(), 4, 7);
    const file = readSheet(JSON.parse(JSON.stringify(sheetOn(tab, id))));
    expect(tab.keepSheet(file)).toBe(id);
    correct(tab, id, 0, 0, 9);
    expect(pointsOn(tab, tab.keepSheet(file))).toEqual([4, 7]);
    expect([pointsOn(tab, id), tab.notedGames.value.length]).toEqual([[9, 7], 1]);
  });
});

describe("an export", () => {
  it("with sheets opens whole, and is written back the same", async () => {
    const tab = await visitWith();
    await importInto(tab, Buffer.from(JSON.stringify(withSheets)));
    expect(JSON.parse(exported(tab))).toMatchObject(withSheets);
  });

  it.each([
    ["damaged", (sheet) => Object.assign(sheet.entries[0], { points: "many" })],
    ["damaged", (sheet) => Object.assign(sheet, { id: "../new" })],
    ["newer", (sheet) => Object.assign(sheet.rules, { jokers: true })],
  ])("is refused as %s for its sheet: %#", async (fault, change) => {
    const file = structuredClone(withSheets);
    change(file.sheets[0]);
    expect((await visitWith()).readGamesFile(Buffer.from(JSON.stringify(file)))).toBe(fault);
  });

  it("brings a sheet up to date, and keeps a version that went another way", async () => {
    const tab = await visitWith();
    const id = played(tab, blank(), 4);
    const begun = exported(tab);
    write(tab, id, 1, 7);
    const finished = exported(tab);
    correct(tab, id, 0, 0, 9);
    const corrected = exported(tab);
    await tab.settle();

    for (const files of [
      [begun, finished, corrected, finished],
      [corrected, finished],
    ]) {
      const other = await visitWith();
      for (const file of files) await importInto(other, file);
      expect(other.sheets.value.map((sheet) => pointsOn(other, sheet.id))).toEqual([
        [9, 7],
        [4, 7],
      ]);
      expect(other.notedGames.value).toMatchObject([{ id, winners: [1] }]);
    }
  });
});
