import { readFileSync } from "node:fs";
import { checkSeed, replay } from "@dice-night/engine";
import { expect, it, vi } from "vitest";
import { restoreInto } from "../../e2e/support/device-database.ts";
import { newProfile } from "../../test/device.ts";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../../e2e/fixtures/${name}.json`, import.meta.url), "utf8"));

async function visitOver(database) {
  const profile = newProfile();
  await restoreInto(database, profile.indexedDB);
  return profile.visit();
}

it("opens the records of version 1, by id and by seed", async () => {
  const database = fixture("kept-records-database-1");
  const kept = database.stores.games.map(([, found]) => found);
  const seeded = { source: "device", record: { ...kept[0].record, id: "seeded", seed: "one" } };
  database.stores.games.push([["record", "", "seeded", 29], seeded]);
  const device = await visitOver(database);
  for (const found of kept) expect(await device.readLocalGame(found.record.id)).toEqual(found);
  expect(await device.recordOnSeed("one")).toEqual(seeded.record);
  expect(await device.localGameIds()).toHaveLength(3);
});

it("keeps the seed of a game whose rolls follow it", async () => {
  const seed = "daily:2027-01-01";
  const record = await (await visitOver(fixture("daily-database-1"))).recordOnSeed(seed);
  expect([record.seed, checkSeed(replay(record), seed)]).toEqual([seed, true]);
});

it("claims no check for a game that a page from before seeds went on with, marked or not", async () => {
  const unmarked = fixture("daily-database-1");
  const [[[id], firstRoll]] = unmarked.stores.moves;
  firstRoll.dice = [3, 6];
  for (const database of [unmarked, fixture("mixed-dice-database-1")]) {
    const { seed, fairness, moves } = await (await visitOver(database)).readLocalRecord(id);
    expect([seed, fairness, moves.length > 0]).toEqual([undefined, undefined, true]);
  }
});

it("leaves version 1 whole where its upgrade fails", async () => {
  const database = fixture("kept-records-database-1");
  const profile = newProfile();
  await restoreInto(database, profile.indexedDB);
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  await profile.visit();
  full.mockRestore();
  expect(await (await profile.visit()).localGameIds()).toHaveLength(2);
});

it("opens version 2 whole", async () => {
  const database = fixture("database-2");
  const device = await visitOver(database);
  expect(device.lists.value).toEqual({
    ...Object.fromEntries(database.stores.lists),
    sheets: [],
    pads: [],
    copies: [],
  });
  for (const [id] of [...database.stores.games, ...database.stores.records]) {
    expect(replay(await device.readLocalRecord(id)).steps.length).toBeGreaterThan(0);
  }
  expect(await device.recordOnSeed("daily:2027-01-01")).not.toBeNull();
  expect(device.personCalled("Kimmy")).toBe(device.personCalled("Player"));
});
