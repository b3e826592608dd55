import { expect, it } from "vitest";
import { audit } from "./support/audit.ts";
import { photograph } from "./support/pictures.ts";
import { closeSheet, inMenu, joinAs, nameInHand, rollFirst, see, start, tap } from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";
import { holdTimers } from "./support/timers.ts";

browserSuite("A seat cannot be lost", { STALL_MS: 500 }, (world) => {
  it("keeps the seat over a reload where the browser's storage is blocked", async () => {
    const { page, code } = await world.host();
    const blockStorage = () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    const blocked = await world.visit(`/${code}`, { prepare: (fresh) => fresh.addInitScript(blockStorage) });
    await joinAs(blocked, "Ana");
    await see(page, "Ana");
    await start(page);
    await blocked.reload();
    await expect.poll(() => nameInHand(blocked)).toBe("Ana");
  });

  it("moves a seat to another device by a link that works once, and only at a tap", async () => {
    const { page } = await world.host();
    await start(page);
    await inMenu(page, "Move to another device");
    await page.getByRole("img", { name: "QR code that moves your seat" }).waitFor();
    const link = await page.locator(".link-text").innerText();

    const preview = await world.visit(link);
    await see(preview, "Play on this device?");
    await photograph({ "moving a seat": preview });
    const other = await world.visit(link);
    await other.reload();
    await tap(other, "Move the seat here");
    await rollFirst(other);
    expect(other.url()).not.toContain("#");
    await see(page, "A game is under way, so you are watching.");

    await tap(preview, "Move the seat here");
    await see(preview, "This link has been used or has run out.");
  });

  it("lets the host hand a dead device's seat to someone watching, which a name alone never takes", async () => {
    const { page, code } = await world.host();
    const dead = await world.guest(code, "Ana");
    await start(page);
    await dead.close();
    const spare = await world.visit(`/${code}`);
    await joinAs(spare, "Ana");
    await see(spare, "Is this you?");
    await closeSheet(spare);
    await see(spare, "A game is under way, so you are watching.");

    await inMenu(page, "Players");
    await tap(page, "Options for Ana");
    await tap(page, /^Hand this seat to Ana/);
    await spare.locator(".hand").waitFor();
  });

  it("lays no toast on a request, in the lobby or in play", async () => {
    const { page, code } = await world.host({}, { viewport: [320, 568] });
    const [dead, ana] = [await world.guest(code, "Mo"), await world.guest(code, "Ana")];
    await holdTimers(page);
    async function expectApart(toast) {
      await see(page.locator(".toasts"), toast);
      const { y, height } = await page.locator(".toasts").boundingBox();
      expect((await page.locator(".request").boundingBox()).y).toBeGreaterThanOrEqual(y + height);
    }
    await ana.do("askToStart");
    await page.getByRole("button", { name: "Copy" }).tap();
    await expectApart(/copied/i);

    await start(page);
    const { player } = dead.state.seats[1];
    await dead.close();
    await (await world.guest(code, "Mo")).do("claim", { player });
    await ana.do("chat", { text: "Is that Mo again?" });
    await expectApart("Is that Mo again?");
  });

  it("nudges a slow player, lets a bot stand in, and gives the seat back with one tap", async () => {
    const { page, code } = await world.host({ rules: { rounds: 10 } });
    const waiting = await world.join(code, "Ana");
    await start(page);

    await tap(waiting, "Nudge");
    await see(page, "Ana nudges you: it is your turn.");
    await audit(waiting, "waiting for a slow player");
    await tap(waiting, "Let a bot play");
    await see(page, "A bot is playing for you.");
    await page.locator(".tile.closed").first().waitFor();
    await see(waiting, "bot plays");
    await tap(page, "Take the seat back");
    await waiting.getByText("bot plays").waitFor({ state: "hidden" });
    await page.getByTitle("Scores and log").tap();
    await see(page, "(stand-in)");
    await closeSheet(page);
  });

  it("has a bot play on for someone who leaves, until they come back", async () => {
    const { page, code } = await world.host();
    const leaver = await world.join(code, "Ana");
    await start(page);
    await leaver.locator(".play-area").waitFor();
    await inMenu(leaver, "Leave the table");
    await tap(leaver, "Give up my seat and leave");
    await see(page, "bot plays");

    await leaver.getByRole("link", { name: code }).tap();
    await tap(leaver, "Take the seat back");
    await leaver.locator(".hand").waitFor();
  });
});
