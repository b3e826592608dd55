import { randomGame } from "@dice-night/engine/test-kit";
import { expect, it } from "vitest";
import { closeSheet, gameIdOf, openPath, playUntil, see, setUp, tap, untilReviewed } from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

const back = (page) => page.evaluate(() => history.back());

const scrollOf = (page) => page.evaluate(() => Math.round(scrollY));

browserSuite("Reload and Back", {}, (world) => {
  it("keep a device's lobby and result, and close a sheet before they leave a table", async () => {
    const page = await world.visit("/", { name: "Kim", storage: { rules: { dicen: { rounds: 1, tiles: "even" } } } });
    await page.locator(".home").waitFor();
    await openPath(page, "/play/dicen");
    await setUp(page);
    await page.locator(".lobby").waitFor();
    await page.reload();
    await tap(page, "Change game");
    await page.getByRole("dialog").waitFor();
    await back(page);
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await page.locator(".lobby .dock .primary").tap();
    await playUntil(page);
    const id = await gameIdOf(page);
    await page.reload();
    expect(await gameIdOf(page)).toBe(id);

    // A sheet that was closed costs no step on the way back.
    await tap(page, "Menu");
    await closeSheet(page);
    await back(page);
    await page.locator(".home").waitFor();
  });

  it("keep a file's review with its player, move, puzzle and scroll", async () => {
    const page = await world.visit("/games");
    const { record } = randomGame(3, { game: "dicen", rules: {}, seatCount: 2 });
    const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(record)) };
    await page.locator("input[type=file]").setInputFiles(file);
    await untilReviewed(page);
    const chips = page.locator(".whose-game button");
    const other = await chips.and(page.locator('[aria-pressed="false"]')).first().innerText();
    await chips.filter({ hasText: other.split("\n").at(-1) }).tap();
    await page.getByRole("slider").fill("7");
    await tap(page, /^Try again/);
    await tap(page, "Skip this puzzle");
    await page.reload();
    await see(page, "Try again: 2 of");
    await back(page);
    await untilReviewed(page);
    expect(await page.getByRole("slider").inputValue()).toBe("7");
    expect(await chips.and(page.locator('[aria-pressed="true"]')).innerText()).toBe(other);

    await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener("scroll", resolve);
          scrollTo(0, 1200);
        }),
    );
    await page.reload();
    await untilReviewed(page);
    await expect.poll(() => scrollOf(page)).toBe(1200);
    await back(page);
    await see(page, "Choose a file");
  });
});
