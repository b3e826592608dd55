import { VARIANT_IDS, VARIANTS } from "@dice-night/engine/dicen";
import { expect, it } from "vitest";
import { fetchRecord, newToken } from "../../server/test/support/client.ts";
import { dicenRules } from "../src/text/en/dicen-rules.ts";
import { audit } from "./support/audit.ts";
import { CLEARING_ODDS, THREES } from "./support/dice.ts";
import {
  button,
  choose,
  closeSheet,
  gameIdOf,
  openRules,
  playUntil,
  see,
  start,
  tap,
  tapToTheEnd,
} from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

const WITH_SOUND = { preferences: { sound: true } };

async function logOf(page) {
  await page.getByTitle("Scores and log").tap();
  const log = await page.locator(".log").innerText();
  await closeSheet(page);
  return log;
}

browserSuite("Whole games, by tapping", {}, (world) => {
  it("four people join by code and finish 2 VS 2 while a fifth watches", async () => {
    const host = await world.visit("/");
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    await host.getByRole("region", { name: "DICEN" }).getByText("With friends").tap();
    await host.getByLabel("Your name").fill("Kim");
    await tap(host, "Join");
    await openRules(host);
    await choose(host, "Odds");
    await choose(host.getByRole("group", { name: "Boards" }), "2 VS 2");
    await host.getByLabel("Rounds").selectOption("1");
    const code = await host.locator(".table-code").innerText();

    const typedCodes = { Ana: code.toLowerCase(), Mo: ` ${[...code].join(" ")} `, Robin: `${world.origin}/${code}/` };
    const players = [host];
    for (const [name, typed] of Object.entries(typedCodes)) {
      const page = await world.visit("/", { name });
      await page.getByLabel("Table code").fill(typed);
      await tap(page, "Join");
      await see(page, "Waiting for Kim to start");
      players.push(page);
    }
    await expect.poll(() => host.getByRole("region", { name: "Team Sun" }).innerText()).toMatch(/Kim.*Mo/s);
    const watcher = await world.visit(`/${code}`);
    await tap(watcher, "Just watch");
    await see(host, "1 watching");

    await start(host);
    await see(watcher, "You are watching.");
    expect(await watcher.locator(".board").count()).toBe(4);
    expect(await watcher.locator(".board button").count()).toBe(0);
    await Promise.all(players.map((page) => tapToTheEnd(page)));

    const outcomes = await Promise.all([...players, watcher].map((page) => page.locator(".podium h1").innerText()));
    const [asWatched] = outcomes.slice(-1);
    expect(asWatched).toMatch(/^Team .* (wins by \d+|share the win)!$/);
    expect(new Set(outcomes.map((outcome) => outcome.match(/by \d+|share/)[0])).size).toBe(1);
    expect(await logOf(watcher)).toMatch(/(fits neither board|stopped): out on \d+|DICEN!/);
    for (const page of players) await see(page, "This device’s own random number went into them");
    await see(watcher, /All \d+ rolls recomputed: none was changed/);
  });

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

  it("lets a partner point at tiles for the team alone", async () => {
    const { page, code } = await world.host({ rules: { format: "twoVsTwo" } });
    (await world.guest(code, "Ana")).autoplay();
    const partner = await world.join(code, "Mo");
    const rival = await world.guest(code, "Robin");
    await rival.do("follow");
    rival.autoplay();
    await start(page);
    await tap(page, "Roll");

    await see(partner, "Tap tiles to point them out to Kim.");
    const tile = partner.locator(".hand .tile.fits").last();
    const number = await tile.innerText();
    await tile.tap();
    await see(page, `Mo suggests ${number}.`);
    await audit(page, "a partner's hint");
    await rival.do("ping");
    expect(rival.all("hint")).toEqual([]);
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

  it("two people play Dice 10,000 to its end, with an inherited roll", async () => {
    const { page, code } = await world.host({}, WITH_SOUND);
    const rival = await world.join(code, "Ana");
    await choose(page, "Dice 10,000");
    await openRules(page);
    await page.getByLabel("Points to reach").fill("1.000");
    await page.getByLabel("Points to reach").blur();
    await page.getByLabel("To get on the board").selectOption("0");
    await expect
      .poll(() => rival.getByRole("region", { name: "Game" }).textContent())
      .toMatch(/reach: 1,000.*board: 0/);

    await world.server.loadDice([6], [1], [1, 5, 2, 3, 3], [1, 2, 3], [2, 3], [6, 6, 6, 6, 2], [2]);
    await start(page);
    await Promise.all([tapToTheEnd(page), tapToTheEnd(rival)]);

    const log = await logOf(rival);
    expect(log).toMatch(/may inherit [\d,]+ on \w+ (die|dice): \d+% to score/);
    expect(log).toMatch(/inherited [\d,]+ on/);
    expect(log).toMatch(/stayed on [\d,]+: .*\(\d+\)/);
    await see(rival, "Tonight’s standings");
  });

  it("brings the partner's board forward when a roll must go there, and says why", async () => {
    const { page, code } = await world.host({ rules: { format: "twoVsTwo", reopen: "off" } });
    for (const name of ["Ana", "Mo", "Robin"]) (await world.guest(code, name)).autoplay();
    await world.server.loadDice([1, 1], [4, 5], [1, 3], [4, 5], [1, 1]);
    await start(page);
    await playUntil(page, ".overview .tile.closed");
    await playUntil(page, '.hand:has([aria-label^="Mo"] .closed):has([aria-label="Tile 2"].fits)');
    await see(page, "2 goes on Mo’s board.");
  });
});
