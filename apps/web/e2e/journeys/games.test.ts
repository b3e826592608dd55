import { expect, it } from "vitest";
import {
  button,
  choose,
  closeSheet,
  joinAs,
  leaveSheet,
  openRules,
  openTable,
  see,
  start,
  tap,
  tapToTheEnd,
} from "../support/play.ts";
import { browserSuite } from "../support/suite.ts";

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
    await openTable(host);
    await joinAs(host, "Kim");
    await openRules(host);
    await choose(host, "Odds");
    await choose(host.getByRole("group", { name: "Boards" }), "2 VS 2");
    await host.getByLabel("Rounds").selectOption("1");
    await leaveSheet(host);
    const code = await host.locator(".table-code").innerText();

    const typedCodes = { Ana: code.toLowerCase(), Mo: ` ${[...code].join(" ")} `, Robin: `${world.origin}/${code}/` };
    const players = [host];
    for (const [name, typed] of Object.entries(typedCodes)) {
      const page = await world.visit("/", { name });
      await page.getByLabel("Table code").fill(typed);
      await tap(page, "Join");
      await button(page, "I’m ready").waitFor();
      players.push(page);
    }
    await expect.poll(() => host.getByRole("region", { name: "Team Sun" }).innerText()).toMatch(/Kim.*Mo/s);
    const watcher = await world.visit(`/${code}`);
    await tap(watcher, "Just watch");
    await tap(watcher.getByRole("group", { name: "Who will win?" }), /^Team Sun/);
    await watcher.getByRole("button", { name: "Team Sun Kim and Mo", pressed: true }).waitFor();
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
    expect(await logOf(watcher)).toMatch(/(fits neither board|stopped): out with \d+|DICEN!/);
    for (const page of players) await see(page, "This device’s own random number went into them");
    await see(watcher, /All \d+ rolls recomputed: none was changed/);
  });
});

browserSuite("A whole game with chosen dice", { seeded: true }, (world) => {
  it("two people play Dice 10,000 to its end, with an inherited roll", async () => {
    const { page, code } = await world.host({}, WITH_SOUND);
    const rival = await world.join(code, "Ana");
    await openRules(page);
    await choose(page, "Dice 10,000");
    await page.getByLabel("Points to reach").fill("1.000");
    await page.getByLabel("Points to reach").blur();
    await page.getByLabel("To start scoring").selectOption("0");
    await expect
      .poll(() => rival.getByRole("region", { name: "Game" }).textContent())
      .toMatch(/reach: 1,000.*scoring: 0/);

    await world.server.loadDice([6], [1], [1, 5, 2, 3, 3], [1, 2, 3], [2, 3], [6, 6, 6, 6, 2], [2]);
    await start(page);
    await Promise.all([tapToTheEnd(page), tapToTheEnd(rival)]);

    const log = await logOf(rival);
    expect(log).toMatch(/may inherit [\d,]+ on \w+ (die|dice): \d+% to score/);
    expect(log).toMatch(/inherited [\d,]+ on/);
    expect(log).toMatch(/stayed on [\d,]+: .*\(\d+\)/);
    await see(rival, "Tonight’s standings");
  });
});
