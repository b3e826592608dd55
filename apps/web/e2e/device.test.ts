import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { audit } from "./support/audit.ts";
import { seedBrowser } from "./support/chromium.ts";
import { NO_PAGE, restoreDatabase } from "./support/device-database.ts";
import {
  addBot,
  addPlayer,
  button,
  diceOn,
  playUntil,
  rollFirst,
  seatNames,
  see,
  start,
  stopwatchOn,
  tap,
  turnOnCoach,
} from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

const SHORT = { dicen: { rounds: 1, tiles: "odds" }, tenThousand: { target: 1000, opening: 0 } };

browserSuite("A table on this device", {}, (world) => {
  const visit = (path, rules = SHORT, device = {}) =>
    world.visit(path, { name: "Kim", storage: { rules }, prepare: seedBrowser, ...device });

  it.each(["dicen", "tenThousand"])("plays %s with two people and a bot while the server is stopped", async (game) => {
    const page = await visit(`/play/${game}`, SHORT, { viewport: [320, 568] });
    await tap(page, "Set up");
    await addPlayer(page, "Ana");
    if (game === "dicen") await addBot(page, "Expert");
    await expect.poll(() => seatNames(page)).toHaveLength(3);
    await audit(page, "set-up");
    await world.server.kill();
    try {
      await start(page);
      await playUntil(page);
      await page.getByText("See the review").tap();
      await tap(page, "To the end");
      await see(page, /Move (\d+) of \1$/);
    } finally {
      await world.server.start();
    }

    await page.goto(`/play/${game}`);
    await page.locator(".play-area").waitFor();
    expect(await seatNames(page)).toEqual(expect.arrayContaining(["Kim", "Ana"]));
  });

  it("gives the game to the tab that came last, even where tabs cannot talk", async () => {
    const first = await visit("/play/dicen", {});
    await first.locator(".play-area").waitFor();
    const second = await first.context().newPage();
    await second.addInitScript(() => delete window.BroadcastChannel);
    await second.goto("/play/dicen");
    await rollFirst(second);
    const dice = await diceOn(second);

    await tap(first, "Roll");
    await see(first, "This game goes on in another tab.");
    await tap(first, "Play here");
    await first.locator(".tile.fits").first().waitFor();
    expect(await diceOn(first)).toEqual(dice);
    await playUntil(first, ".tile.closed");

    const third = await first.context().newPage();
    await third.goto("/play/dicen");
    await see(first, "This game goes on in another tab.");
    await third.locator(".tile.closed").first().waitFor();
  });

  it("counts Time Attack's time while the page is closed", async () => {
    const page = await visit("/play/dicen", { dicen: { goal: "timeAttack" } });
    await rollFirst(page);
    await page.goto("about:blank");
    await page.clock.setSystemTime(Date.now() + 40_000);
    await page.goto("/play/dicen");
    await expect.poll(() => stopwatchOn(page), { timeout: 10_000 }).toBeGreaterThan(40);
  });

  it("coaches 2 VS 2 from a worker", async () => {
    const page = await visit("/play/dicen", { dicen: { format: "twoVsTwo", tiles: "nine" } });
    await page.locator(".play-area").waitFor();
    const worker = page.waitForEvent("worker");
    await turnOnCoach(page);
    await worker;
    await playUntil(page, ".choice.best");
  });

  it("plays on where the browser stores nothing, and says so", async () => {
    const blockDatabase = (page) =>
      page.addInitScript(() => {
        IDBFactory.prototype.open = () => {
          throw new DOMException("Blocked", "SecurityError");
        };
      });
    const page = await visit("/play/dicen", SHORT, { prepare: blockDatabase });
    await see(page, "This browser will not store the game");
    await playUntil(page);
  });

  it("opens a database of version 1 whole", async () => {
    const fixture = JSON.parse(readFileSync(new URL("fixtures/device-database-1.json", import.meta.url), "utf8"));
    const page = await visit(NO_PAGE);
    await restoreDatabase(page, fixture.database);
    await page.goto(`/games/${fixture.finished.id}`);
    await tap(page, "To the end");
    await see(page, `Move ${fixture.finished.moves} of ${fixture.finished.moves}`);

    await page.goto("/play/dicen");
    await page.locator(".hand .tile.fits").first().waitFor();
    expect(await diceOn(page)).toEqual(fixture.unfinished.dice);
    expect((await seatNames(page)).sort()).toEqual(fixture.unfinished.players);
    await playUntil(page);
    await see(page.getByRole("region", { name: "Tonight’s standings" }), "2");
    await button(page, "Rematch").waitFor();
  });
});
