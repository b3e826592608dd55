import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { STRAY_TAP_MS } from "../src/ui/input/double-tap.ts";
import { audit } from "./support/audit.ts";
import { seedBrowser } from "./support/chromium.ts";
import { NO_PAGE, restoreDatabase, storedList } from "./support/device-database.ts";
import { photograph } from "./support/pictures.ts";
import { button, closeSheet, diceOn, joinAs, playUntil, rollFirst, see, tap, turnOnCoach } from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

const fixture = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

const links = fixture("../src/links/fixtures/challenge-links-v1.json");
const stored = fixture("../src/storage/fixtures/days-v1.json");
const days = stored["dice-night:days"].value;

/** Sets the device's date, and leaves its timers alone. */
async function setClock(page, time) {
  await page.context().addInitScript((now) => {
    Date.now = () => now;
  }, Date.parse(time));
}

/** The fragment of the link that a button hands to the device's share sheet. */
async function sharedBy(page, name, signAs) {
  await page.evaluate(() => {
    navigator.share = async ({ url }) => Object.assign(window, { shared: url });
  });
  await tap(page, name);
  if (signAs) await joinAs(page, signAs);
  return new URL(await page.evaluate(() => window.shared)).hash;
}

const totalsOn = (page) => page.locator(".totals .figure").allInnerTexts();

async function diceAfterReload(page) {
  await page.reload();
  await page.locator(".hand .tile.fits").first().waitFor();
  return diceOn(page);
}

browserSuite("Seeded games", {}, (world) => {
  const visitAt = (time, path, device) =>
    world.visit(path, { name: "Kim", timezoneId: "Europe/Berlin", prepare: (page) => setClock(page, time), ...device });

  it("give a day one try, from a link or from home, which outlasts midnight and a second tab", async () => {
    const link = `/challenge#${links.daily.fragment}`;
    const page = await visitAt("2027-01-01T23:58+01:00", link, {
      storage: { days },
      preferences: { autoClose: true, autoForced: true },
      viewport: [320, 568],
    });
    await see(page, "Ana challenges you");
    expect(await page.locator(".comparison").count()).toBe(0);
    await audit(page, "invitation");
    await tap(page, "Play these dice");
    await rollFirst(page);
    await see(page, /rolled 8/);
    const dice = await diceOn(page);
    await tap(page, "Menu");
    await see(page, "Sound");
    expect(await page.getByText(/Set up|Table settings|Abandon/).count()).toBe(0);
    await closeSheet(page);

    await setClock(page, "2027-01-02T00:03+01:00");
    const tab = await page.context().newPage();
    await tab.goto("/");
    await tab.getByRole("link", { name: /Box of Jan 1.*Continue/ }).tap();
    await see(page, "This game goes on in another tab.");
    expect(await diceAfterReload(tab)).toEqual(dice);
    await playUntil(tab, ".daily-result");
    await tab.locator(".comparison").waitFor();
    await expect.poll(async () => (await storedList(tab, "days"))[0].expert).toBeDefined();
    const [day, ...earlier] = await storedList(tab, "days");
    expect([day.date, day.counted, earlier]).toEqual(["2027-01-01", true, days]);
    expect(await totalsOn(tab)).toEqual([day.score, day.expert].map(String));
    await see(tab, /well-played games|good play/i);
    await audit(tab, "result");
    await photograph({ daily: tab });

    await tab.evaluate(() => {
      document.execCommand = () => false;
    });
    await tap(tab, "Share the result");
    expect(await tab.locator(".to-copy").innerText()).toMatch(
      /^Dice Night · the box of January 1, 2027\n[⭐🟩🟨🟥]{4}\n\d+ points \(the expert: \d+\)\n\d+% accuracy · 3 days running\nhttp\S+$/u,
    );

    let releaseExpert = null;
    const expert = new Promise((resolve) => {
      releaseExpert = resolve;
    });
    await tab.route(/solver-worker/, (route) => expert.then(() => route.continue()));
    await tab.goto("/daily/2027-01-01");
    await see(tab, "See the review");
    // Its own guard against a stray tap is over by then.
    await tab.evaluate((ms) => new Promise((resolve) => setTimeout(resolve, ms)), STRAY_TAP_MS);
    expect(await button(tab, "Share the result").isEnabled(), "before there are marks to share").toBe(false);
    releaseExpert();
    await tab.locator(".comparison").waitFor();

    await page.reload();
    await see(page, "Send your result back");
    expect(await totalsOn(page)).toEqual([day.score, ...links.daily.scores].map(String));

    await tab.getByRole("button", { name: "Earlier month" }).tap();
    await tab.getByRole("link", { name: "December 28, 2026: not played" }).tap();
    await rollFirst(tab);
    await expect.poll(() => storedList(tab, "begunDays")).toMatchObject([{ date: "2026-12-28", counted: false }]);
    await tab.goto("/daily/2027-01-03");
    await see(tab, "This box opens on January 3, 2027.");
    await tab.goto("/daily/2027-02-30");
    await see(tab, "There is no such date.");
    await tab.goto("/your-games");
    await see(tab, /Box of Jan 1 · \d+%\saccurate/);
  });

  it("move on to the new day's box overnight, unless the old one has a move", async () => {
    const page = await visitAt("2027-01-01T23:00+01:00", "/daily");
    const wakeAt = (time) =>
      page.evaluate((now) => {
        Date.now = () => now;
      }, Date.parse(time));
    const yesterdays = await button(page, "Roll").elementHandle();
    await wakeAt("2027-01-02T08:00+01:00");
    await yesterdays.waitForElementState("hidden");
    await rollFirst(page);
    await expect.poll(() => storedList(page, "begunDays")).toMatchObject([{ date: "2027-01-02", counted: true }]);

    const dice = await diceOn(page);
    await wakeAt("2027-01-03T08:00+01:00");
    await see(page, "Box of Jan 2");
    expect(await diceOn(page)).toEqual(dice);
  });

  it("go on with a stored box whose date lies ahead after a flight west, beside another game", async () => {
    const storage = { days, "begun-days": stored["dice-night:begun-days"].value };
    const page = await visitAt("2026-12-31T20:00-10:00", NO_PAGE, { storage, timezoneId: "Pacific/Honolulu" });
    await restoreDatabase(page, fixture("fixtures/daily-database-1.json"));
    await page.goto("/play/dicen");
    await rollFirst(page);
    const dice = await diceOn(page);
    await page.goto("/daily");
    await see(page, "Box of Jan 1");
    await see(page, /rolled 8/);
    await page.goto("/play/dicen");
    expect(await diceAfterReload(page)).toEqual(dice);
  });

  it("go to a friend as a link, and come back with both games", async () => {
    const rules = { dicen: { rounds: 1 } };
    const kim = await world.visit("/play/dicen", { name: "Kim", storage: { rules }, prepare: seedBrowser });
    await turnOnCoach(kim);
    await rollFirst(kim);
    const dice = await diceOn(kim);
    await playUntil(kim);
    await see(kim, /well-played games|good play/i);
    const hash = await sharedBy(kim, /^Beat my dice/);
    await kim.goto(`/challenge${hash}`);
    await see(kim, "This is your own link");
    expect(await button(kim, "Play these dice").count()).toBe(0);
    const [toBeat] = await totalsOn(kim);

    const friend = await world.visit(`/challenge${hash.slice(0, -9)}`, { name: "", viewport: [320, 568] });
    await see(friend, "This link is damaged or cut off.");
    await friend.goto(`/challenge${hash}`);
    await see(friend, "Kim had the coach on.");
    await tap(friend, "Play these dice");
    await rollFirst(friend);
    expect(await diceAfterReload(friend)).toEqual(dice);
    await playUntil(friend, ".comparison");
    await audit(friend, "comparison");
    const [score] = await totalsOn(friend);
    await kim.goto(`/challenge${await sharedBy(friend, "Send your result back", "Mo")}`);
    await see(kim, /^Mo$/);
    expect(await totalsOn(kim)).toEqual([toBeat, score]);
    await photograph({ challenger: kim, friend });

    for (const [page, rival, lead] of [
      [kim, "Mo", score - toBeat],
      [friend, "Kim", toBeat - score],
    ]) {
      await page.goto("/your-games");
      await see(page, rival);
      const cells = await page.locator(".rivals td").allInnerTexts();
      expect(cells.map(Number)).toEqual([lead > 0, lead === 0, lead < 0].map(Number));
    }
    await friend.getByRole("link", { name: /^Against Kim/ }).tap();
    await see(friend, "Send your result back");
    expect(await totalsOn(friend)).toEqual([score, toBeat]);
  });
});
