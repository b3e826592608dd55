import { expect, it } from "vitest";
import { audit, expectToFit } from "./support/audit.ts";
import {
  button,
  closeSheet,
  inMenu,
  joinAs,
  leaveSheet,
  openSettings,
  playUntil,
  see,
  start,
  tap,
  unfold,
} from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";
import { holdTimers } from "./support/timers.ts";

const TV = { viewport: [1280, 720], hasTouch: false };

/** What a camera on the screen could see, and all other text and addresses but what is only spoken. */
const everythingOn = (page) =>
  page.evaluate(() => {
    const shown = document.body.cloneNode(true);
    for (const spoken of shown.querySelectorAll("[role=log]")) spoken.remove();
    return `${location.href} ${document.title} ${shown.innerHTML}`;
  });

browserSuite("A TV and its audience", { seeded: true }, (world) => {
  it("is set up by remote, hosted by the first phone, and not counted as a watcher", async () => {
    const tv = await world.visit("/tv", TV);
    await tv.locator(".primary:focus").waitFor();
    await tv.keyboard.press("Enter");
    await see(tv, "The first to join will host");
    const code = await tv.locator(".join-sign strong").innerText();

    const second = await world.visit("/tv", TV);
    await second.locator(".primary:focus").waitFor();
    for (const letter of code) await button(second, letter).press("Enter");
    for (let presses = 0; presses < 8 && !(await second.locator("input:focus, [type=submit]:focus").count()); presses++)
      await second.keyboard.press("ArrowUp");
    await second.keyboard.press("Enter");
    await see(second, "The first to join will host");

    const phone = await world.join(code, "Ana");
    await see(tv, "Waiting for Ana to start");
    await world.guest(code, "Mo", { watch: true });
    await see(phone, "1 watching");
    await start(phone);
    await see(tv, "Ana’s turn");
  });

  it("tallies the watchers' picks and votes, which change no game, and ends on a podium with awards", async () => {
    const { page, code } = await world.host({ game: "tenThousand", rules: { target: 1000, opening: 0 } });
    const rival = await world.guest(code, "Ana");
    const tv = await world.visit(`/${code}/tv`, TV);
    const watcher = await world.visit(`/${code}`, { viewport: [320, 568] });
    await tap(watcher, "Just watch");
    await tap(watcher.getByRole("group", { name: "Who will win?" }), "Kim");
    await see(tv, "1 pick");

    await world.server.loadDice([6], [1], [6, 6, 6, 6, 2], [3], [2]);
    await start(page);
    rival.autoplay();
    await playUntil(page, '[aria-keyshortcuts="S"][aria-disabled="false"]');
    const movesBefore = rival.state.moveCount;
    await tap(watcher, /^Roll on/);
    await see(tv, "Watchers say: Roll on");
    await tap(watcher, /^Stay/);
    await expect.poll(() => tv.locator(".tally").innerText()).toMatch(/Watchers say: Stay\s+1 to 0/);
    expect(rival.state.moveCount).toBe(movesBefore);
    await expectToFit(watcher, "watched", [[320, 568]]);
    await audit(watcher, "a vote");

    await world.server.loadDice([2, 3, 4, 6, 6]);
    await playUntil(page);
    await see(tv, "Kim wins by 1,200!");
    for (const screen of [tv, watcher])
      await see(screen, /Turning point: Ana’s 2-3-4-6-6 Kim’s chance rose from 6\d% to 100%/);
    await see(tv, "1 of 1 watcher picked the winner.");
    await see(watcher, "You called it!");
    await expect.poll(() => tv.locator(".awards li").count()).toBeGreaterThanOrEqual(2);
  });

  it("keeps a hidden code and a banned name off every screen, and newcomers in the audience", async () => {
    const { page, code } = await world.host();
    const tv = await world.visit(`/${code}/tv`, TV);
    const rude = await world.guest(code, "Rudeword");
    const heckler = await world.guest(code, "Sam");
    await heckler.do("stand", {});
    await openSettings(page);
    await unfold(page, "For a stream");
    await page.getByLabel("Hide the code").tap();
    await page.getByLabel("Newcomers only watch").tap();
    await see(tv, "Code hidden");
    await leaveSheet(page);

    const newcomer = await world.visit(`/${code}`);
    await button(newcomer, "Join the audience").waitFor();
    expect(await newcomer.title()).not.toContain(code);
    await joinAs(newcomer, "Ana");
    await button(newcomer, "You are watching until the host gives you a seat.").waitFor();
    await tap(page.locator(".row", { hasText: "Ana" }), "Give a seat");
    await button(page, "Options for Ana").waitFor();

    await world.guest(code, code);
    await tap(page, "Options for Ana");
    await expect.poll(() => page.getByLabel("Swap in a watcher").locator("option").count()).toBe(3);
    expect(await everythingOn(page)).not.toContain(code);
    await closeSheet(page);

    await start(page);
    await tv.locator(".board").first().waitFor();
    await holdTimers(tv);
    await heckler.do("chat", { text: `Psst: ${[...code].join(" ")}` });
    await rude.do("chat", { text: `Join ${code}!` });
    await see(tv, "Rudeword: Join");
    expect(await everythingOn(tv)).not.toContain("Psst");
    await newcomer.reload();
    await newcomer.locator(".play-area").waitFor();
    for (const screen of [tv, page, newcomer]) expect(await everythingOn(screen)).not.toContain(code);

    await holdTimers(newcomer);
    await rude.do("chat", { text: "Rudeword was here" });
    await rude.do("react", { emoji: "🔥" });
    await inMenu(page, "Players");
    await tap(page, "Options for Rudeword");
    await tap(page, "Ban");
    for (const screen of [tv, newcomer]) await see(screen.locator(".toasts"), "Rudeword was here");
    for (const screen of [tv, newcomer])
      await screen.locator(".reactions", { hasText: "Rudeword" }).waitFor({ state: "attached" });
    await tap(page, /^Ban Rudeword/);
    for (const screen of [tv, newcomer]) await expect.poll(() => everythingOn(screen)).not.toContain("Rudeword");

    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await inMenu(page, "Move to another device");
    await see(page, "The code is hidden");
    expect(await everythingOn(page)).not.toContain(code);
    await closeSheet(page);
    await inMenu(page, "Table settings");
    await unfold(page, "For a stream");
    await page.getByRole("dialog").getByLabel("Chat", { exact: true }).selectOption("off");
    await closeSheet(page);
    await tap(newcomer, /^Chat/);
    await see(newcomer, "The host has turned the chat off.");
    expect(await everythingOn(newcomer)).not.toContain("Rudeword");
    await inMenu(newcomer, "Home");
    await see(newcomer, "Against Kim");
    expect(await everythingOn(newcomer)).not.toContain(code);

    // No frame on the way back has it either, while the table is slow to answer.
    const addresses = new Set();
    newcomer.on("framenavigated", (frame) => addresses.add(frame.url()));
    await newcomer.route("**/matchmake/**", () => {});
    await newcomer.getByRole("link", { name: /Return/ }).tap();
    await see(newcomer, "Joining the table…");
    expect([[...addresses], await everythingOn(newcomer)]).toEqual([
      [`${world.origin}/hidden`],
      expect.not.stringContaining(code),
    ]);
    await newcomer.unrouteAll({ behavior: "ignoreErrors" });
    await newcomer.locator(".play-area").waitFor();
  });

  it("keeps a long chat line on the top bar, and tells a watcher of no claim when a seat empties", async () => {
    const { page, code } = await world.host({}, { viewport: [320, 568] });
    const [leaver, talker] = [await world.guest(code, "Ana"), await world.guest(code, "Mo")];
    const watcher = await world.visit(`/${code}`);
    await tap(watcher, "Just watch");
    await button(watcher, "Options for Ana").waitFor();
    await Promise.all([holdTimers(watcher), holdTimers(page)]);
    await leaver.do("stand", { player: leaver.state.seats[1].player });
    await button(watcher, "Options for Ana").waitFor({ state: "hidden" });
    expect(await watcher.getByRole("complementary", { name: "Request" }).count()).toBe(0);

    await talker.do("chat", { text: "Did anybody order the pizza yet? ".repeat(5) });
    await see(watcher.locator(".toasts"), "pizza");
    expect(await watcher.locator(".toasts p").count()).toBe(1);
    const [line, bar] = [await page.locator(".toasts p").boundingBox(), await page.locator(".top-bar").boundingBox()];
    expect(line.y + line.height).toBeLessThanOrEqual(bar.y + bar.height);
  });
});
