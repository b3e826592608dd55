import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { createTable } from "../../server/test/support/client.ts";
import firstFormat from "../src/storage/fixtures/your-games-v1.json";
import { audit } from "./support/audit.ts";
import { dumpDatabase, NO_PAGE, restoreDatabase, storedList } from "./support/device-database.ts";
import { photograph } from "./support/pictures.ts";
import { button, closeSheet, playUntil, see, start, tap, untilReviewed } from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

async function saveFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Save the file")]);
  return readFile(await download.path(), "utf8");
}

/** What the page says to the file. */
async function importInto(page, content) {
  await page
    .getByLabel("Import")
    .setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(content) });
  const said = await page.getByRole("dialog").getByRole("alert").innerText();
  await closeSheet(page);
  return said.split(/\n+/);
}

browserSuite("Your games", { seeded: true }, (world) => {
  it("go to another device with their seat, beside the seat that it has", async () => {
    const { code, token, invite } = await createTable(world.server, { rules: { rounds: 1, tiles: "even" } });
    const page = await world.join(code, "Kim", { token });
    const ana = await world.guest(code, "Ana");
    await world.server.loadDice([4, 4], [1, 2], [1, 2]);
    await start(page);
    ana.autoplay();
    await playUntil(page);
    await expect.poll(() => storedList(page, "history")).toMatchObject([{ accuracy: {} }]);
    await page.goto("/");
    await page.getByRole("link", { name: "Your games" }).tap();
    await tap(page, "Export");
    const plain = await saveFile(page);
    for (const key of [token, invite, `"${code}"`, "tokens"]) expect(plain).not.toContain(key);

    await page.route("**/keys", (route) => route.abort(), { times: 1 });
    await tap(page, "Export");
    await page.getByLabel("Also move my seats").tap();
    await see(page, `Table ${code}: the server did not answer`);
    await tap(page, "Try again");
    await see(page, `Table ${code}: your seat goes along.`);
    await audit(page, "export");
    await photograph({ export: page });
    const file = await saveFile(page);
    for (const key of [token, invite]) expect(file).not.toContain(key);
    await page.close();

    const fresh = await world.visit("/your-games", { viewport: [320, 568] });
    expect(await importInto(fresh, file)).toEqual([
      "Added to this device:",
      "1 game",
      "1 replay",
      "1 table, with your seats",
    ]);
    expect(await fresh.getByRole("row", { name: "Ana" }).getByRole("cell").allInnerTexts()).toEqual(["1", "0", "0"]);
    expect(await importInto(fresh, file)).toEqual(["This device already has everything in that file."]);
    await fresh.goto("/");
    await fresh.getByRole("link", { name: "Against Ana" }).tap();
    await button(fresh, "Rematch").waitFor();

    const mo = await world.join(code, "Mo");
    await expect.poll(() => storedList(mo, "tables")).toMatchObject([{ seats: [2] }]);
    await mo.goto("/your-games");
    await importInto(mo, file);
    await mo.getByRole("button", { name: "Mo", exact: true, pressed: true }).waitFor();
    await tap(mo, "Kim");
    await mo.goto(`/${code}`);
    await button(mo, "Rematch").waitFor();
    expect(ana.state.seats.map(({ name, connected }) => [name, connected])).toEqual([
      ["Kim", true],
      ["Ana", true],
      ["Mo", false],
    ]);
  });

  it("take nothing of a file that does not fit, and work out what a good one lacks", async () => {
    const file = JSON.stringify({ ...firstFormat, games: firstFormat.games.map(({ accuracy: _, ...past }) => past) });
    const page = await world.visit("/your-games", { token: "a".repeat(48), viewport: [320, 568] });
    await see(page, "Finish a game");
    const before = await dumpDatabase(page);
    expect(await importInto(page, file.slice(0, -9))).toEqual([
      "That file is cut off or damaged. Export it again.",
      "Nothing was changed.",
    ]);

    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      // For the lists and one record.
      let room = 11;
      IDBObjectStore.prototype.put = function (...values) {
        if (room-- === 0) throw new DOMException("Full", "QuotaExceededError");
        return put.apply(this, values);
      };
    });
    expect(await importInto(page, file)).toContain("This browser’s storage is full or blocked.");
    expect(await dumpDatabase(page)).toEqual(before);

    expect(await importInto(page, file)).toContain("2 replays");
    await page.getByRole("img", { name: "Over 2 games, your accuracy went from 100% to 83%." }).waitFor();
    await page.getByText("Month by month").tap();
    await page.getByRole("row", { name: "December 2026 2 83%" }).waitFor();
    await audit(page, "your games");

    await tap(page, "Export");
    await page.getByLabel("Also move my seats").tap();
    await see(page, `Table ${firstFormat.tables[0].code}: it no longer exists.`);
    expect(JSON.parse(await saveFile(page)).tables).toEqual([]);
  });

  it("open from records that an earlier visit kept, which the server does not have", async () => {
    const page = await world.visit(NO_PAGE);
    const kept = JSON.parse(await readFile(new URL("fixtures/kept-records-database-1.json", import.meta.url), "utf8"));
    await restoreDatabase(page, kept);
    expect(kept.stores.games).toHaveLength(2);
    for (const [, { record }] of kept.stores.games) {
      await page.goto(`/games/${record.id}`);
      await untilReviewed(page);
    }
  });
});
