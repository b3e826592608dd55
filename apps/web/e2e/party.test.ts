import { range, replay } from "@dice-night/engine";
import { expect, it } from "vitest";
import { fetchRecord, namesAt } from "../../server/test/support/client.ts";
import { audit, expectToFit } from "./support/audit.ts";
import { OUT, THREES } from "./support/dice.ts";
import { photograph } from "./support/pictures.ts";
import {
  addBot,
  addPlayer,
  button,
  closeSheet,
  gameIdOf,
  inMenu,
  nameInHand,
  openRules,
  openSettings,
  playUntil,
  see,
  start,
  tap,
  tapToTheEnd,
} from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";
import { doubleTap } from "./support/timers.ts";

const PHONES = [
  [320, 568],
  [740, 360],
  [1280, 800],
  [390, 844],
];
const TVS = [
  [1920, 1080],
  [1280, 720],
];

const longName = (index) => `${index}`.padEnd(20, index % 2 ? "W" : " van der Wal-Smit");

browserSuite("All at once", { seeded: true }, (world) => {
  async function guests(code, count) {
    const all = [];
    for (const index of range(count)) all.push(await world.guest(code, longName(index)));
    return all;
  }

  it("is played by 30, with a page in the first seat and in the last, a watcher and a TV", async () => {
    const { page: first, code } = await world.host({ rules: { turns: "together", rounds: 2 } });
    const crowd = await guests(code, 28);
    const last = await world.join(code, "Zoë", { viewport: [320, 568] });
    const tv = await world.visit(`/${code}/tv`, { viewport: TVS[1] });
    const watcher = await world.visit(`/${code}`, { viewport: [320, 568] });
    await tap(watcher, "Just watch");
    await openRules(first);
    await see(first, /About \d minutes? for 30 players/);
    await expect.poll(() => crowd[0].state.countdown).toBe(true);
    await openSettings(first);
    await first.getByLabel("Countdown").tap();
    await expectToFit(tv, "tvLobby", TVS);
    await photograph({ "party lobby": first, "party TV lobby": tv });
    await start(first);

    for (const guest of crowd.slice(0, 18)) guest.autoplay();
    for (const guest of crowd.slice(18)) await guest.move();
    await playUntil(last, ".hand .tile.closed");
    await playUntil(first, ".looking-on");
    await see(first, "11 still in");
    expect(await first.locator(".wall .seat-panel").count()).toBe(11);
    expect(await tv.locator(".board").count()).toBe(30);
    await photograph({ "party out": first, "party in": last, "party TV": tv, "party watcher": watcher });
    for (const page of [first, last]) await expectToFit(page, "dicen", PHONES);
    await expectToFit(watcher, "wall", PHONES);
    await expectToFit(tv, "wall", TVS);
    for (const page of [first, last, tv]) await audit(page, "30 at once");

    await world.server.loadDice(...THREES);
    for (const guest of crowd.slice(18)) guest.autoplay();
    await last.reload();
    await Promise.all([playUntil(first), playUntil(last)]);
    const { scores } = replay(await fetchRecord(world.server, await gameIdOf(last))).position;
    const place = 1 + scores.filter((score) => score < scores[29]).length;
    await see(last, place === 1 ? /You.* win/ : new RegExp(`You came ${place}\\w\\w of 30`));
    await tv.locator(".podium").waitFor();
    await expectToFit(tv, "tvResultOfMany", TVS);
    await audit(last, "the result of 30");
    await photograph({ "party result": last, "party TV result": tv });
    await last.getByText("See the review").tap();
    await see(last, "The costliest choices");
    await tap(last, "To the end");
    await photograph({ "party review": last });
  });

  it("shows one's own roll while the others' moves pour in, and the standings between rounds", async () => {
    const slow = { preferences: { fast: false }, reducedMotion: "no-preference" };
    const { page, code } = await world.host({ rules: { turns: "together", tiles: "even", rounds: 2 } }, slow);
    const crowd = await guests(code, 5);
    await start(page);
    await page.evaluate(() => {
      window.flights = new Set();
      const look = () =>
        document.querySelector(".airborne") && flights.add(document.querySelector(".caption").textContent);
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    });
    for (const guest of crowd) {
      await world.server.loadDice(OUT);
      await guest.move();
    }
    await world.server.loadDice([4, 6], OUT);
    await playUntil(page, ".ranking");
    expect(await page.evaluate(() => [...flights])).toEqual(["Your turn You roll…"]);
    expect(await page.locator(".ranking .own").innerText()).toMatch(/^1\s+You\s.*20$/s);
    await photograph({ "party between rounds": page });
    await crowd[0].move();
    await button(page, "Roll").waitFor();
  });

  it("counts down for the last player, and plays their round out", async () => {
    const { page, code } = await world.host({ rules: { turns: "together", rounds: 1 } });
    const crowd = await guests(code, 4);
    await expect.poll(() => crowd[0].state.countdown).toBe(true);
    await world.server.loadDice(...THREES);
    await start(page);
    for (const guest of crowd) guest.autoplay();
    await see(page, "The others are waiting. Keep moving, or a bot takes over.");
    await expect.poll(() => page.locator(".rim [role=timer]").innerText()).toMatch(/^\d+ s$/);
    await photograph({ countdown: page });
    await page.locator(".podium").waitFor({ timeout: 60_000 });
  });

  it("is offered when a fifth person comes, and against bots", async () => {
    const { page, code } = await world.host({}, { viewport: [320, 568] });
    const [guest] = await guests(code, 3);
    const fifth = await world.join(code, "Lee");
    await see(fifth, "You are 1st in the queue.");
    await see(page, "One person has no seat.");
    await photograph({ offer: page, queued: fifth });
    await audit(page, "an offer");
    await page.getByRole("region", { name: "Suggestion" }).getByText("All at once").tap();
    await expect.poll(() => [namesAt(guest)[4], guest.state.countdown]).toEqual(["Lee", true]);

    const { page: alone } = await world.host();
    await addBot(alone, "Casual");
    await alone.getByRole("region", { name: "Suggestion" }).getByText("All at once").tap();
    await alone.getByRole("region", { name: "Suggestion" }).waitFor({ state: "hidden" });
  });

  it.each(["together", "whole"])("lets two on one phone play %s one after the other, beside a crowd", async (turns) => {
    const { page, code } = await world.host(
      { rules: { turns, rounds: 1, format: "lordOfTheBoard" } },
      { viewport: [320, 568] },
    );
    await addPlayer(page, "Ana");
    const crowd = await guests(code, 6);
    const tv = await world.visit(`/${code}/tv`, { viewport: TVS[1] });
    await start(page);
    await playUntil(page, ".hand .tile.fits");
    await expectToFit(page, "dicen", PHONES.toReversed());
    await expectToFit(tv, "wall", TVS);
    await photograph({ [`${turns} two boards`]: page, [`${turns} TV`]: tv });
    await world.server.loadDice(...THREES);
    for (const guest of crowd) guest.autoplay();
    const hands = [];
    await tapToTheEnd(page, async () => hands.push(await nameInHand(page)));
    expect(hands.filter((name, at) => name !== hands[at - 1])).toEqual(["Kim", "Ana"]);
  });

  it("rotates the seats after one tap, and lets the host swap a watcher in", async () => {
    const { page, code } = await world.host({ rules: { rounds: 1, tiles: "even", format: "twoVsTwo" } });
    const crowd = await guests(code, 3);
    const fifth = await world.join(code, "Lee");
    await tap(page, /^Rotate seats/);
    await world.server.loadDice([4, 6], OUT, OUT);
    await start(page);
    for (const guest of crowd) guest.autoplay();
    await playUntil(page);
    await button(fifth, "I’m ready").waitFor();
    await see(page.getByRole("region", { name: "Next to get a seat" }), longName(2));

    await inMenu(page, "Players");
    await tap(page, "Options for Lee");
    await page.getByLabel("Swap in a watcher").selectOption({ label: longName(2) });
    await see(fifth, "You are 1st in the queue.");
  });
});

browserSuite("Less waiting", { seeded: true, BOT_DELAY_MS: 600_000 }, (world) => {
  it("rolls at a tap on the dice, hurries the bots at a tap on the table, and logs what was skipped", async () => {
    const { page } = await world.host();
    for (const bot of ["Pip", "Domino"]) {
      await addBot(page, "Casual");
      await see(page, bot);
    }
    await world.server.loadDice([1, 1], [1, 1], [1, 1]);
    await start(page);
    await page.locator(".roll").tap();
    await doubleTap(button(page, /^Close 2/));
    await see(page, "tap the table to hurry");
    expect(await page.locator(".overview .closed").count()).toBe(0);

    await page.locator(".overview").tap();
    await button(page, "Roll").waitFor();
    await page.getByTitle("Scores and log").tap();
    await see(page.locator(".log"), "Pip closed 2.");
    await closeSheet(page);
  });

  it("asks only for real choices with the three switches on", async () => {
    const preferences = { autoRoll: true, autoForced: true, autoClose: true };
    const { page } = await world.host({ rules: { rounds: 1, reopen: "off" } }, { preferences });
    await world.server.loadDice([1, 1], [2, 3], [1, 1]);
    await start(page);
    await see(page, "You rolled 5.");
    await page.reload();
    await tap(page, "Tile 4");
    await tap(page, "Tile 1");
    await see(page, "You finished with 48");
  });
});
