import { expect, it } from "vitest";
import { seedBrowser } from "../support/chromium.ts";
import { diceOn, inMenu, openOnPhone, playUntil, rollFirst, see, start, tap } from "../support/play.ts";
import { browserSuite } from "../support/suite.ts";

const NOTICE = "Connection lost. Reconnecting…";

browserSuite("Coming back to a game", {}, (world) => {
  it("returns to the same seat and dice after a reload, and after the server was killed", async () => {
    const { page } = await world.host();
    await start(page);
    await rollFirst(page);
    const dice = await diceOn(page);

    await page.reload();
    await page.locator(".hand .tile.fits").first().waitFor();
    expect(await diceOn(page)).toEqual(dice);

    await world.server.kill();
    await see(page, NOTICE);
    await world.server.start();
    await page.getByText(NOTICE).waitFor({ state: "hidden" });
    expect(await diceOn(page)).toEqual(dice);
    await playUntil(page, ".tile.closed");
  });

  it("makes two tabs one player, both live", async () => {
    const { page, code } = await world.host({ rules: { rounds: 1, tiles: "odds" } });
    const second = await page.context().newPage();
    await second.goto(`/${code.toLowerCase()}/`);
    await start(second);
    await rollFirst(page);
    await second.locator(".hand .tile.fits").first().waitFor();
    await playUntil(second);
    await see(page, "You finished with");
    await see(page, "This device’s own random number went into them");
  });

  it("starts on this device at once from home, and goes on with the same dice after a reload", async () => {
    const page = await world.visit("/", { name: "Kim", prepare: seedBrowser });
    await openOnPhone(page);
    await tap(page, "None");
    await tap(page, "Play without bots");
    await rollFirst(page);
    const dice = await diceOn(page);
    await page.reload();
    await page.locator(".hand .tile.fits").first().waitFor();
    expect(await diceOn(page)).toEqual(dice);

    await inMenu(page, "Home");
    await openOnPhone(page);
    await tap(page, "Continue the unfinished game");
    await playUntil(page, ".tile.closed");
  });
});
