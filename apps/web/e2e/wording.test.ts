import { expect, it } from "vitest";
import { createTable } from "../../server/test/support/client.ts";
import { LANGUAGES } from "../src/text/languages.ts";
import {
  closeSheet,
  joinAs,
  openRules,
  openSettings,
  playUntil,
  see,
  start,
  tap,
  unfold,
  untilReviewed,
} from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";
import { changeLanguage, misfitWordsOn, phrasesOn, wordsOn } from "./support/wording.ts";

const SMALLEST = { viewport: [320, 568] };

/** Codes are drawn at random, and W is twice as wide as J. */
const showWidestCode = (page) =>
  page.locator(".table-code, .code-button span").evaluateAll((codes) => {
    for (const { firstChild } of codes) firstChild.data = "WWWW";
  });

/** In each language, nothing that the screen said in English is left, and every word is there whole. */
async function expectInEveryLanguage(page, screen) {
  await showWidestCode(page);
  const english = await phrasesOn(page);
  expect(english, screen).not.toEqual([]);
  for (const language of [...LANGUAGES.filter((each) => each !== "en"), "en"]) {
    await changeLanguage(page, language);
    const faults = async () => [
      ...(await wordsOn(page)).filter((words) => language !== "en" && english.includes(words)),
      ...(await misfitWordsOn(page)),
    ];
    await expect.poll(faults, { message: `${screen} in ${language}` }).toEqual([]);
  }
}

browserSuite("Every language at 320 px", { seeded: true }, (world) => {
  async function tableOfFour(table) {
    const { page, code } = await world.host(table, SMALLEST);
    const guests = [];
    for (const name of ["Ana", "Mo", "Robin"]) guests.push(await world.guest(code, name));
    await expectInEveryLanguage(page, "the lobby");
    await openRules(page);
    await see(page, "With best play");
    await expectInEveryLanguage(page, "the lobby's rules");
    return { page, guests };
  }

  it("fits a game of DICEN, its result and its review, and home afterwards", async () => {
    const { page, guests } = await tableOfFour({ rules: { rounds: 1, tiles: "even", reopen: "off" } });
    await openSettings(page);
    await expectInEveryLanguage(page, "the lobby's settings");
    await world.server.loadDice([5, 5], [1, 2], [1, 2], [1, 2], [1, 2]);
    await start(page);
    for (const guest of guests) guest.autoplay();
    await playUntil(page, ".hand .fits");
    await expectInEveryLanguage(page, "a turn");
    await tap(page, "Menu");
    await unfold(page, "This device");
    await see(page, "Reduce motion");
    await expectInEveryLanguage(page, "the menu");
    await closeSheet(page);
    await playUntil(page, ".awards");
    await expectInEveryLanguage(page, "the result");
    await page.getByText("See the review").tap();
    await untilReviewed(page);
    await expectInEveryLanguage(page, "the review");
    for (const [path, words] of Object.entries({ "/": "Your tables", "/your-games": "Take it with you" })) {
      await page.goto(path);
      await see(page, words);
      await expectInEveryLanguage(page, path);
    }
  });

  it("fits a guest's lobby at a party, and tells a latecomer its rules in a line", async () => {
    const { code, token } = await createTable(world.server, { rules: { turns: "together" } });
    const host = await world.guest(code, "Kim", { token });
    await Promise.all([..."ABCDEFGHIJKL"].map((name) => world.guest(code, name)));
    const page = await world.visit(`/${code}`, SMALLEST);
    await see(page, /About \d+ minute/);
    await expectInEveryLanguage(page, "an invitation");
    await joinAs(page, "Ana");
    await see(page, "I’m ready");
    await expectInEveryLanguage(page, "a guest's lobby");
    await host.do("start");
    await see(await world.join(code, "Mo", SMALLEST), "At this table: DICEN · All at once");
  });

  it("fits an offer and a choice in Dice 10,000, and its rules", async () => {
    const { page, guests } = await tableOfFour({ game: "tenThousand", rules: { opening: 0 } });
    await world.server.loadDice([1], [1], [1], [6], [6, 6, 6, 2, 3], [1, 5]);
    await start(page);
    for (const guest of guests) guest.autoplay();
    await tap(page, /^Roll/);
    await page.locator('.offer [aria-disabled="false"]').first().waitFor();
    await expectInEveryLanguage(page, "an offer");
    await tap(page, /^Inherit/);
    await see(page, "Stay on");
    await expectInEveryLanguage(page, "a choice");
    await tap(page, "Rules and help");
    await see(page, "What dice score");
    await expectInEveryLanguage(page, "the rules");
  });
});
