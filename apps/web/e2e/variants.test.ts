import { VARIANT_IDS, VARIANTS } from "@dice-night/engine/dicen";
import { expect, it } from "vitest";
import { fetchRecord, newToken } from "../../server/test/support/client.ts";
import { dicenRules } from "../src/text/en/dicen-rules.ts";
import { CLEARING_ODDS, THREES } from "./support/dice.ts";
import { button, choose, gameIdOf, openRules, playUntil, see, start, tap } from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

const WITH_SOUND = { preferences: { sound: true } };

browserSuite("DICEN’s rules and tiles", {}, (world) => {
  it("offers the house rules that a variant makes matter, and gives up a variant that clashes", async () => {
    const { page, code } = await world.host();
    const guest = await world.guest(code, "Ana");
    const rules = () => JSON.parse(guest.state.rules);
    async function set(label, choice, expected) {
      await page.getByLabel(label, { exact: true }).selectOption({ label: choice });
      await expect.poll(rules).toMatchObject(expected);
      await expect
        .poll(() => page.getByLabel(label, { exact: true }).inputValue())
        .toBe(String(Object.values(expected)[0]));
    }

    await openRules(page);
    await choose(page, "Even");
    await set("An odd total", "Wastes the throw", { oddTotals: "skip" });
    await choose(page, "Unlucky Number 7");
    await set("Rolling a 7", "Wastes the throw", { unluckySeven: "skip" });
    await choose(page, "7 TO GO");
    await set("Tries for the 7", "Only one", { sevenToGo: "out", unluckySeven: "off" });
    await set("Doubles rescue", "No rescue", { reopen: "off" });
    await set("After a DICEN", "The round ends", { dicenEndsRound: true });
    await page.getByRole("group", { name: "Boards" }).getByRole("button", { name: "2 VS 2" }).tap();
    await set("Partner’s board", "On any roll", { partnerBoard: "always", tiles: "even" });

    await tap(page, "Rules of this table");
    await see(page, "Your first roll of a round must be a 7, or you are out.");
  });

  it("marks what can be played, and shows a pick to those watching as it changes", async () => {
    const { page, code } = await world.host();
    const tv = await world.visit(`/${code}/tv`, { viewport: [1280, 720] });
    await see(tv, "Waiting for Kim to start");
    await start(page);
    await tap(page, "Roll");
    const total = Number(
      (
        await page
          .getByText(/^You rolled \d+\.$/)
          .first()
          .innerText()
      ).match(/\d+/)[0],
    );
    const highest = Math.min(10, total);
    await expect.poll(() => page.locator(".tile.fits").last().innerText()).toBe(String(highest));

    await tap(page, `Tile ${highest}`);
    await expect.poll(() => tv.locator(".tile.picked").allInnerTexts()).toEqual([String(highest)]);
    await button(page, new RegExp(`^Close ${highest}`)).waitFor();
    await tap(page, `Tile ${highest}`);
    await expect.poll(() => tv.locator(".tile.picked").count()).toBe(0);
    expect(await page.locator(".tile.closed").count()).toBe(0);
  });
});

browserSuite("Moments that take certain dice", { seeded: true }, (world) => {
  it("each variant can be chosen and played", async () => {
    const token = newToken();
    const { page, code } = await world.host({ token, rules: { rounds: 1 } }, WITH_SOUND);
    const hostsOtherTab = await world.guest(code, "Kim", { token });
    for (const id of VARIANT_IDS.filter((each) => each !== "twoVsTwo")) {
      const { option, value } = VARIANTS[id];
      // With the few tiles of Odds a race is soon over, and two boards are soon solved.
      const tiles = ["goal", "format"].includes(option) ? "odds" : "all";
      await hostsOtherTab.do("configure", { game: "dicen", rules: { tiles, ...(option !== "goal" && { rounds: 1 }) } });
      await page.locator(".lobby").waitFor();
      await openRules(page);
      await choose(page, dicenRules.variants[id].name);
      await see(page, dicenRules.variants[id].summary);
      await world.server.loadDice(...(option === "goal" ? CLEARING_ODDS : [[4, 6], [3, 4], ...THREES]));
      await start(page);
      await playUntil(page);
      await see(page, "You finished with");
      const { rules } = await fetchRecord(world.server, await gameIdOf(page));
      expect(rules, id).toMatchObject({ tiles, [option]: value, rounds: 1 });
    }
  });
});
