import { expect, it } from "vitest";
import { CLEARING_ODDS, OUT } from "./support/dice.ts";
import {
  addBot,
  addPlayer,
  button,
  choose,
  closeSheet,
  inMenu,
  nameInHand,
  openRules,
  openSettings,
  openTable,
  playUntil,
  see,
  start,
  tap,
  tapToTheEnd,
} from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";
import { holdTimers } from "./support/timers.ts";

const goGoBest = (score) => ({
  player: "Kim",
  ruleSet: 'dicen [["goal","goGo"],["tiles","odds"]]',
  best: { id: "earlier", score },
  recent: [{ id: "earlier", score }],
});

/** Counts the tones that the page plays, and lets a test hide the tab. */
const listenIn = (page) =>
  page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
    Object.defineProperty(document, "hidden", { get: () => window.isHidden === true });
  });

browserSuite("With fair dice", {}, (world) => {
  it("lists a table at home, and its finished game in the history", async () => {
    const { page } = await world.host({ rules: { rounds: 1, tiles: "even" } });
    await start(page);
    await see(page, "Open tiles count against you.");
    const table = page.url();
    await inMenu(page, "Home");
    await page.getByRole("link", { name: /^Your turn/ }).tap();
    await page.waitForURL(table);
    await playUntil(page);
    await see(page, "This device’s own random number went into them");

    await page.goto("/your-games");
    await page.getByRole("link", { name: /You finished with \d+/ }).tap();
    await see(page, "Was it luck?");
  });
});

browserSuite("The evening", { seeded: true }, (world) => {
  it("remembers the name and the house rules for the next table", async () => {
    const { page } = await world.host();
    await openRules(page);
    await choose(page, "Lucky");
    await page.goto("/");
    await openTable(page);
    await see(page.getByRole("region", { name: "Game" }), "Lucky");
    await button(page, "Options for Kim").waitFor();
  });

  it("lets two people share a phone beside a bot, and says whose turn it is", async () => {
    const { page } = await world.host({ rules: { rounds: 1, tiles: "odds", reopen: "off" } });
    await addPlayer(page, "Ana");
    await addBot(page, "Casual");
    await world.server.loadDice([4, 5], [4, 5], [4, 5], [1, 1], [1, 1], [1, 1]);
    await start(page);

    const turns = new Set();
    await tapToTheEnd(page, async () => {
      for (const label of await page.locator(".foot small", { hasText: "to play" }).allInnerTexts())
        turns.add(`${label} on the board of ${await nameInHand(page)}`);
    });
    expect([...turns]).toEqual(["Kim to play on the board of Kim", "Ana to play on the board of Ana"]);
  });

  it("carries chat and reactions, which a player can mute", async () => {
    const { page, code } = await world.host();
    const other = await world.join(code, "Ana");
    await tap(page, "Chat");
    await page.getByRole("textbox", { name: "Message" }).fill("<i>Ready?</i>");
    await tap(page, "Send");
    await see(other, "Kim: <i>Ready?</i>");
    await tap(page, "🔥");
    await see(other.locator(".reactions"), "🔥");

    await tap(other, "Chat, 1 unread");
    await other.getByLabel("Show chat and reactions").tap();
    await closeSheet(other);
    await holdTimers(other);
    await tap(page, "Chat");
    await page.getByRole("textbox", { name: "Message" }).fill("Unheard");
    await tap(page, "Send");
    await see(page, "Unheard");
    await closeSheet(page);
    await start(page);
    await other.locator(".play-area").waitFor();
    expect(await other.locator("body").textContent()).not.toContain("Unheard");
  });

  it("lets someone who just watches cheer, or join to write", async () => {
    const { code } = await world.host();
    const rival = await world.guest(code, "Ana");
    await rival.do("follow");
    const watcher = await world.visit(`/${code}`);
    await tap(watcher, "Just watch");
    await tap(watcher, "Chat");
    await tap(watcher, "🔥");
    await expect.poll(() => rival.last("react")).toMatchObject({ emoji: "🔥", name: "" });
    await tap(watcher, "Chat");
    await tap(watcher, "Join with a name to write");
    await watcher.getByLabel("Your name").waitFor();
  });

  it("chimes and changes the title of a hidden tab whose turn has come, unless it is muted", async () => {
    const { page, code } = await world.host();
    const hide = async (name, sound) => {
      const hidden = await world.join(code, name, { prepare: listenIn, preferences: { sound } });
      await hidden.getByText("Roll the dice").tap();
      await hidden.evaluate(() => Object.assign(window, { isHidden: true }).name);
      return hidden;
    };
    const [loud, muted] = [await hide("Ana", true), await hide("Mo", false)];
    await start(page);
    await loud.locator(".play-area").waitFor();
    expect(await loud.title()).not.toContain("Your turn");

    await playUntil(page, ".tile.closed");
    await expect.poll(() => loud.title()).toContain("Your turn");
    await expect.poll(() => loud.evaluate(() => window.tones)).toBeGreaterThan(0);
    await playUntil(loud, ".hand .tile.closed");
    await expect.poll(() => muted.title()).toContain("Your turn");
    expect(await muted.evaluate(() => window.tones)).toBe(0);
  });

  it("runs Time Attack with live timers, and never keeps a player waiting for the dice", async () => {
    const slow = { preferences: { fast: false }, reducedMotion: "no-preference" };
    const { page, code } = await world.host({ rules: { goal: "timeAttack" } }, slow);
    const rival = await world.guest(code, "Ana");
    await start(page);
    await page.evaluate(() => {
      const isKnownButHeld = () => !!document.querySelector(".roll:not(.shaking) .airborne");
      const look = () => Object.assign(window, { waited: window.waited || isKnownButHeld() });
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    });
    await playUntil(page, ".hand .tile.closed");
    await expect.poll(() => page.locator(".rim .stopwatch").innerText()).toMatch(/^[1-9]\d*\.\d\ss$/);
    await rival.move();
    await rival.move();
    await page.locator(".overview .tile.closed").first().waitFor();
    expect(await page.evaluate(() => window.waited)).toBe(false);
  });

  it("cheers a new personal best, and counts no game played with the coach", async () => {
    const rules = { goal: "goGo", tiles: "odds" };
    const { page } = await world.host({ rules }, { storage: { bests: [goGoBest(9999)] } });
    await world.server.loadDice(...CLEARING_ODDS, ...CLEARING_ODDS);
    await start(page);
    await playUntil(page);
    await see(page, /New best for Kim: \d+ throws!/);
    const recent = await page.getByText(/^Recent: \d+ throws · 9,999 throws$/).innerText();

    await tap(page, "Change game or seats");
    await openSettings(page);
    await page.getByLabel("Coach").tap();
    await start(page);
    await playUntil(page);
    await see(page, "it sets no personal best");
    await see(page, recent);
  });

  it("shows a table on the TV from lobby to result, and can hide its code", async () => {
    const { page, code } = await world.host({ rules: { rounds: 1, tiles: "even" } });
    const tv = await world.visit(`/${code}/tv`, { viewport: [1920, 1080] });
    await tv.getByRole("img", { name: "QR code" }).waitFor();
    await see(tv, code);
    await tap(tv, "Hide code");
    await world.server.loadDice(OUT);
    await start(page);
    await tv.locator(".board").waitFor();
    expect(await tv.locator("html").textContent()).not.toContain(code);
    expect(await tv.locator(".qr").count()).toBe(0);
    await playUntil(page);
    await see(tv, "Kim finished with");
  });
});
