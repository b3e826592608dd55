import { readFileSync } from "node:fs";
import UPNG from "upng-js";
import { expect, it } from "vitest";
import { createTable } from "../../server/test/support/client.ts";
import { home as dutch } from "../src/text/nl/home.ts";
import { audit, expectToFit } from "./support/audit.ts";
import { photograph } from "./support/pictures.ts";
import {
  button,
  closeSheet,
  inMenu,
  leaveSheet,
  openOnPhone,
  openSettings,
  openTable,
  playUntil,
  seatNames,
  see,
  start,
  tap,
} from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";
import { doubleTap } from "./support/timers.ts";

const SMALL = { viewport: [320, 568] };

const looksOf = (avatar) =>
  avatar.evaluate(({ dataset, style }) => [dataset.animal, style.getPropertyValue("--paint")]);

const groundsOf = (buttons) => buttons.evaluateAll((all) => all.map((each) => getComputedStyle(each).background));

browserSuite("The box", { seeded: true }, (world) => {
  /** In Dice 10,000, the rival wins the roll-off and stays on the first of `rolls`. */
  async function startWithRivalsStay(page, rival, ...rolls) {
    await world.server.loadDice([1], [6], ...rolls);
    await start(page);
    await tap(page, "Roll to see who starts");
    await expect.poll(() => rival.state.moveCount).toBe(1);
    for (let moves = 0; moves < 3; moves++) await rival.move();
  }

  it("shows a player's own animal and colour on every screen, and at their next table", async () => {
    const { page, code } = await world.host();
    const tv = await world.visit(`/${code}/tv`, { viewport: [1280, 720] });
    await tap(page, "Options for Kim");
    for (const choice of ["Penguin", "Turquoise"]) {
      await tap(page, choice);
      await page.getByRole("button", { name: choice, pressed: true }).waitFor();
    }
    await closeSheet(page);
    await start(page);
    const chosen = ["🐧", "#7fe5da"];
    expect(await looksOf(page.locator(".rim .avatar"))).toEqual(chosen);
    expect(await looksOf(tv.locator(".seat-panel .avatar"))).toEqual(chosen);

    await inMenu(page, "Home");
    await openTable(page);
    await expect.poll(() => looksOf(page.locator(".person .avatar").first())).toEqual(chosen);
  });

  it("helps one seat with the sums, also after a reload, and takes no double tap on Roll for a choice", async () => {
    const { page, code } = await world.host({}, SMALL);
    const adult = await world.join(code, "Ana");
    await tap(page, "Options for Kim");
    await page.getByLabel("Help with the sums").tap();
    await closeSheet(page);
    await world.server.loadDice([2, 3]);
    await start(page);
    const ways = page.getByRole("group", { name: "Ways to make the total" }).getByRole("button");
    await doubleTap(button(page, "Roll"), ways.first());
    await page.reload();
    await expect
      .poll(async () => (await ways.allInnerTexts()).map((way) => way.trim()).sort())
      .toEqual(["3 + 2", "4 + 1", "5"]);
    expect(await button(page, "Tile 7").locator(".pips i").count()).toBe(7);
    expect(await adult.locator(".pips").count()).toBe(0);
    await expectToFit(page, "dicen", [SMALL.viewport]);
    await audit(page, "help with the sums");

    await expect
      .poll(async () => {
        await button(page, "4 + 1")
          .dispatchEvent("click", {}, { timeout: 100 })
          .catch(() => {});
        return page.locator(".rim .player-note").innerText();
      })
      .toBe("50 points open");
  });

  it("says what leads, when one die will do, and a rival's DICEN at once, and opens a round with an empty tray", async () => {
    const rules = { tiles: "odds", rounds: 2, reopen: "off", turns: "whole" };
    const { page, code } = await world.host({ rules }, SMALL);
    const [ana, mo] = [await world.guest(code, "Ana"), await world.guest(code, "Mo")];
    await world.server.loadDice([4, 5], [3, 4], [2]);
    await start(page);
    await playUntil(page, '[aria-keyshortcuts^="O"]');
    await see(page, "Roll one die or two");
    const [oneDie, twoDice] = await groundsOf(page.locator(".foot .actions button"));
    expect(oneDie).toBe(twoDice);
    await tap(page, "Roll one die");
    await see(page, "out with 9 points");

    const watcher = await world.visit(`/${code}`, { name: "" });
    await tap(watcher, "Just watch");
    await see(watcher, "Get to 8 or less to lead");
    await world.server.loadDice([4, 5], [3, 4], [5], [4]);
    for (const tiles of [[9], [7], [5], [1, 3]]) {
      await ana.move();
      await expect.poll(() => ana.nextMove()?.type).toBe("close");
      await ana.do("move", { ...ana.nextMove(), tiles: tiles.map((tile) => [1, tile]) });
    }
    await see(page.locator(".rim"), "total 9 + 10");
    await page.getByTitle("Scores and log").tap();
    expect(await page.locator(".score-sheet td").allInnerTexts()).toEqual(["9 + 10", "0", "…", "19", "0", "10"]);
    await closeSheet(page);

    await world.server.loadDice([1, 1]);
    await mo.move();
    await see(page, "Last round");
    await page.locator(".hand .board:not(:has(.closed))").waitFor();
    await expect.poll(() => page.locator(".tray").innerText()).not.toContain("out with");
  });

  it("fits both boards of a team on the smallest phone, with every help on", async () => {
    const { page, code } = await world.host(
      { rules: { format: "twoVsTwo", partnerBoard: "always", rounds: 1 } },
      SMALL,
    );
    for (const name of ["1", "2", "3"]) await world.guest(code, name.padEnd(20, "W"));
    await openSettings(page);
    await page.getByLabel("Coach").tap();
    await page.getByLabel("Turn clock").selectOption("60");
    await leaveSheet(page);
    await tap(page, "Options for Kim");
    await page.getByLabel("Help with the sums").tap();
    await closeSheet(page);
    await world.server.loadDice([4, 6]);
    await start(page);
    await tap(page, "Roll");
    await see(page, "Tied with Team Moon");
    await page.locator(".ways").waitFor();
    await expectToFit(page, "dicen", [SMALL.viewport]);
    await photograph({ "both boards": page });
  });

  it("weighs real choices alike, marks the coach's, and asks before a stay that loses", async () => {
    const { page, code } = await world.host({ game: "tenThousand", rules: { target: 1000, opening: 0 } }, SMALL);
    const rival = await world.guest(code, "Ana");
    const watcher = await world.guest(code, "Mo", { watch: true });
    await openSettings(page);
    await page.getByLabel("Coach").tap();
    await startWithRivalsStay(page, rival, [6, 6, 6, 6, 2], [1, 5, 2, 3, 3], [5, 5, 5]);

    await button(page, /^Inherit 1,200/).waitFor();
    expect(await page.locator(".offer .primary").count()).toBe(0);
    await tap(page, /^Roll five fresh/);
    await see(page, "Needs 1,100 more to pass Ana");
    await page.locator(".choice.best").waitFor();
    expect(await page.locator(".choice").count()).toBeLessThanOrEqual(3);
    expect(await page.locator(".foot button.advised").innerText()).toMatch(/^Roll/);

    const movesBefore = rival.state.moveCount;
    await doubleTap(button(page, /^Stay on 150/));
    await see(page, "If you stay now, you lose.");
    await audit(page, "a warning");
    await watcher.do("ping");
    expect(watcher.state.moveCount).toBe(movesBefore);
    await tap(page, "Go back");
    await tap(page, /^Roll three dice/);
    await see(page.locator(".shelf"), "150");
  });

  it("asks before rolling on with the win in hand, and gives the winner awards that move no button, and a picture", async () => {
    const { page, code } = await world.host({
      game: "tenThousand",
      rules: { target: 1000, opening: 0, inherit: "off" },
    });
    const rival = await world.guest(code, "Ana");
    await startWithRivalsStay(page, rival, [5, 5, 5, 5, 2], [6, 6, 6, 6, 2]);
    await tap(page, "Roll");
    await see(page, "Stay wins");
    await tap(page, /^Roll one die/);
    await see(page, "Another roll can lose it.");
    await tap(page, "Go back");
    const askedForAwards = new Promise((resolve) => page.route("**/highlights", resolve, { times: 1 }));
    await tap(page, /^Stay on 1,200/);
    await see(page, "You win by 200!");
    const placeOfButtons = await page.locator(".result-actions").boundingBox();
    await (await askedForAwards).continue();
    await page.locator(".awards").waitFor();
    expect(await page.locator(".result-actions").boundingBox()).toEqual(placeOfButtons);
    await photograph({ "result-with-awards": page });

    const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Share a picture")]);
    const [pixels] = UPNG.toRGBA8(UPNG.decode(readFileSync(await download.path())));
    expect(new Set(new Uint32Array(pixels)).size).toBeGreaterThan(500);
    await inMenu(page, "Home");
    await page.getByRole("link", { name: "Your games" }).tap();
    await see(page, "You won");
  });

  it("lists a game under way at home, however many tables have come or expired since", async () => {
    const { code, token } = await createTable(world.server, {});
    await (await world.guest(code, "Kim", { token })).do("start", { fill: true });
    const since = await Promise.all(Array.from({ length: 9 }, () => createTable(world.server, {})));
    const tables = [{ code: "BBBBBB" }, ...since, { code }].map((each) => ({ code: each.code, seats: [0] }));
    const page = await world.visit("/", { token, storage: { tables } });
    await page.locator(`a[href="/${code}"]`).waitFor();
    expect(await page.getByRole("link", { name: /in the lobby/ }).count()).toBe(8);
  });

  it("words a form's fault anew in another language", async () => {
    const page = await world.visit("/");
    await tap(page, "Join");
    await see(page, "A code has four letters");
    await tap(page, /English/);
    await tap(page, "Nederlands");
    await see(page, dutch.noCode);
  });

  it("puts the table where it is your turn first at home, and seats bots on the phone in one step", async () => {
    const { page, code } = await world.host({ game: "tenThousand" });
    await startWithRivalsStay(page, await world.guest(code, "Ana"), [6, 6, 6, 6, 2]);
    await inMenu(page, "Home");
    await openTable(page);
    await inMenu(page, "Home");
    await expect.poll(() => page.getByRole("link").first().innerText()).toMatch(/Your turn against Ana.*0 to 1,200/s);

    await openOnPhone(page, "Dice 10,000");
    await tap(page, "3");
    await tap(page, /^Expert/);
    await audit(page, "bots");
    await tap(page, "Play against 3 bots");
    await expect.poll(() => seatNames(page.locator(".overview"))).toHaveLength(4);
    await inMenu(page, "Players");
    expect(await page.getByRole("dialog").getByText("Expert").count()).toBe(3);
  });
});
