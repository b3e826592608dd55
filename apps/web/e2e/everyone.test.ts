import { range } from "@dice-night/engine";
import { expect, it } from "vitest";
import { audit, expectToFit } from "./support/audit.ts";
import { THREES } from "./support/dice.ts";
import { closeSheet, inMenu, nextTap, openSettings, playUntil, see, start, tap } from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

const SMALL = { viewport: [320, 568] };
const SCREENS = [
  [320, 568],
  [360, 640],
  [390, 844],
  [740, 360],
  [768, 1024],
  [1280, 800],
];
const TVS = [
  [1280, 720],
  [1920, 1080],
];
const GUESTS = range(7).map((index) => `${index}`.padEnd(20, "W"));

const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim());

const hasFocus = (page) => page.evaluate(() => document.activeElement !== document.body);

const spoken = (page) => page.locator("#app > .notices [role=log]").textContent();

async function tabToAndPress(page, name) {
  await expect.poll(() => page.keyboard.press("Tab").then(() => focused(page))).toEqual(name);
  await page.keyboard.press("Enter");
}

/** Plays with the keys that the buttons announce, and checks that the focus is never lost. */
async function playByKeys(page) {
  for (let target = await nextTap(page); target; target = await nextTap(page)) {
    const [key] = (await target.getAttribute("aria-keyshortcuts")).split(" ");
    await page.keyboard.press(key);
    expect(await hasFocus(page)).toBe(true);
  }
  expect(await hasFocus(page)).toBe(true);
}

browserSuite("Everyone, on every screen", { seeded: true }, (world) => {
  async function fullTable(table, guests, dice = []) {
    const { page, code } = await world.host(table, SMALL);
    const tv = await world.visit(`/${code}/tv`, { viewport: TVS[0] });
    for (const name of GUESTS.slice(0, guests)) (await world.guest(code, name)).autoplay();
    await see(tv, GUESTS[guests - 1]);
    await expectToFit(tv, "tvLobby", TVS);
    await audit(tv, "TV lobby");
    await audit(page, "lobby");
    await openSettings(page);
    await audit(page, "settings");
    await world.server.loadDice(...dice);
    await start(page);
    return { page, tv, code };
  }

  it("plays both games by keyboard alone, and speaks rolls, turns, the table and the result", async () => {
    const rules = { dicen: { rounds: 1 }, tenThousand: { target: 1000, opening: 0 } };
    const page = await world.visit("/", { viewport: [1280, 800], hasTouch: false, storage: { rules } });
    await tabToAndPress(page, expect.stringMatching(/^[\d\s]*DICEN\s+Shut the box$/));
    await page.locator("input:focus[name=nickname]").waitFor();
    await page.keyboard.type("Kim\n");
    await tabToAndPress(page, "Start");
    await expect.poll(() => spoken(page)).toContain("Your turn");

    await page.keyboard.press("r");
    await expect.poll(() => spoken(page)).toMatch(/You rolled \d+\./);
    await page.keyboard.press("t");
    await expect
      .poll(() => spoken(page))
      .toMatch(/Kim to play\. Kim\. total 0\. Open tiles: 1, 2, .* 10\. Dice: \d and \d\./);
    await page.keyboard.press("?");
    await see(page, "Roll one die");
    await page.keyboard.press("Escape");
    await playByKeys(page);
    await expect.poll(() => spoken(page)).toContain("You finished with");

    await tabToAndPress(page, "Change game or seats");
    await tabToAndPress(page, "Change game");
    await tabToAndPress(page, "Dice 10,000");
    await page.keyboard.press("Escape");
    await world.server.loadDice([6], [1], [6, 6, 6, 6, 2]);
    await tabToAndPress(page, "Start with a bot in the empty seat");
    await playByKeys(page);
    await expect.poll(() => spoken(page)).toMatch(/wins?( by [\d,]+)?!/);
  });

  it("passes the audit on the pages around a table", async () => {
    const { code, page: host } = await world.host({}, SMALL);
    await tap(host, "Add a player");
    await audit(host, "filling seats");
    const page = await world.visit("/", SMALL);
    for (const [path, text] of [
      ["/", "Play with friends"],
      ["/tv", "Open a new table"],
      ["/rules", "Variants"],
      ["/rules/tenThousand", "What dice score"],
      ["/games", "Choose a file"],
      ["/AAAA", "There is no table"],
      [`/${code}`, "Just watch"],
    ]) {
      await page.goto(path);
      await see(page, text);
      await audit(page, path);
    }
  });

  it("fits 2 VS 2, and passes the audit on each sheet, the result and the review", async () => {
    const { page, tv } = await fullTable({ rules: { format: "twoVsTwo", rounds: 1, tiles: "odds" } }, 3);
    await audit(page, "table");
    await expectToFit(page, "dicen", SCREENS.toReversed());
    await expectToFit(tv, "watched", TVS);
    for (const opener of [/invite people/, /One round/, "Rules and help", "Menu"]) {
      await tap(page, opener);
      await audit(page, String(opener));
      await closeSheet(page);
    }
    await inMenu(page, "Players");
    await tap(page, "Options for Kim");
    await audit(page, "a seat's options");
    await tap(page, "Move to another device");
    await see(page, "It works once");
    await audit(page, "transfer");
    await closeSheet(page);

    await world.server.loadDice(...THREES);
    await playUntil(page);
    await audit(page, "result");
    await tv.locator(".podium").waitFor();
    await audit(tv, "TV result");
    await expectToFit(tv, "tvResult", TVS);
    await page.getByText("See the review").tap();
    await see(page, "The costliest choices");
    await audit(page, "review");
  });

  it("fits a turn of Lord of the Board with four players", async () => {
    const { page, tv } = await fullTable({ rules: { format: "lordOfTheBoard" } }, 3);
    await playUntil(page, ".hand .tile.fits");
    await audit(page, "two boards");
    await expectToFit(page, "dicen", [...SCREENS, [375, 667]]);
    await audit(page, "desktop");
    await expectToFit(tv, "watched", TVS);
    await audit(tv, "TV");
  });

  it("fits a turn and an offer of Dice 10,000 with eight players, with the offer away from the thumb", async () => {
    const { page, tv, code } = await fullTable({ game: "tenThousand", rules: { opening: 0, target: 50_000 } }, 7, [
      ...[6, 1, 1, 1, 1, 1, 1, 1].map((face) => [face]),
      [1, 5, 2, 3, 3],
      ...Array(6).fill([2, 3, 4, 6, 6]),
      [1, 5, 2, 3, 3],
    ]);
    for (const [moment, marks, screen, onTv] of [
      ['.foot [aria-keyshortcuts="S"][aria-disabled="false"]', 1, "tenThousand", "watched"],
      ['.offer .even[aria-disabled="false"]', 2, "offer", "watchedOffer"],
    ]) {
      await playUntil(page, moment);
      await expectToFit(page, screen, SCREENS.toReversed());
      await audit(page, moment);
      await expectToFit(tv, onTv, TVS);
      await audit(tv, `TV ${moment}`);
      expect(await page.locator(".overview .you:visible, .overview .crown:visible").count()).toBe(marks);
    }
    await see(tv, /on \w+ (die|dice): \d+% to score/);
    const watcher = await world.join(code, "Latecomer");
    await watcher.locator('.chances:has-text("%")').waitFor();
    await expectToFit(watcher, "watchedOffer", SCREENS);
    expect(await page.locator('.foot button[aria-disabled="false"]').count()).toBe(0);
  });

  it("keeps all of eight players on the TV's result, and every figure of their score sheet whole", async () => {
    const { page, tv } = await fullTable({ rules: { turns: "together", rounds: 1, tiles: "even" } }, 7);
    await playUntil(page);
    await tv.locator(".awards").waitFor();
    await expectToFit(tv, "tvResultOfMany", TVS);
    expect(await tv.locator(".tv-placings .player-name").count()).toBe(8);
    await audit(page, "the result of eight");
    await page.getByTitle("Scores and log").tap();
    await audit(page, "the score sheet of eight");
    const cells = page.getByRole("dialog").locator(".by-side .figure, .rounds li");
    expect(await cells.count()).toBe(2 * 8);
    expect(await cells.evaluateAll((all) => all.filter((cell) => cell.scrollWidth > cell.clientWidth).length)).toBe(0);
  });

  it("tumbles the dice for under a second, and tells the roll only once they have landed", async () => {
    const { page } = await world.host({}, { preferences: { fast: false }, reducedMotion: "no-preference" });
    await start(page);
    const flight = await page.evaluateHandle(() => {
      const seen = {};
      new MutationObserver(() => {
        const cube = document.querySelector(".airborne .cube");
        if (cube) seen.ms = cube.getAnimations()[0]?.effect.getTiming().duration ?? seen.ms;
        if (cube) seen.toldEarly ||= /rolled \d/.test(document.body.textContent);
      }).observe(document.body, { childList: true, attributes: true, subtree: true });
      return seen;
    });
    await tap(page, "Roll");
    await see(page, /You rolled \d+/);
    expect(await flight.jsonValue()).toEqual({ ms: 650, toldEarly: false });
  });
});
