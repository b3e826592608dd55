import { expect, it } from "vitest";
import { namesAt } from "../../server/test/support/client.ts";
import { audit } from "./support/audit.ts";
import { OUT } from "./support/dice.ts";
import { photograph } from "./support/pictures.ts";
import {
  addBot,
  addPlayer,
  button,
  closeSheet,
  inMenu,
  joinAs,
  openSettings,
  playUntil,
  seatNames,
  see,
  start,
  tap,
} from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";
import { doubleTap } from "./support/timers.ts";

const SHORT = { rules: { rounds: 1, tiles: "even" } };

async function seatLink(page, name) {
  await tap(page, `Options for ${name}`);
  await tap(page, "Move to another device");
  const link = await page.getByRole("dialog").locator(".link-text").innerText();
  await closeSheet(page);
  return link;
}

browserSuite("Players stay themselves", { seeded: true }, (world) => {
  async function paste(link, device) {
    const page = await world.visit("/", device);
    await page.getByLabel("Table code").fill(link);
    await tap(page, "Join");
    return page;
  }

  it("hands a seat to a borrowed phone with one tap, keeps one row, and lets the old phone watch", async () => {
    const { page: host, code } = await world.host(SHORT);
    const old = await world.join(code, "Ana");
    await world.server.loadDice(OUT, OUT, OUT, OUT);
    await start(host);
    await Promise.all([playUntil(host), playUntil(old)]);
    await old.goto("about:blank");

    const borrowed = await world.visit(`/${code}`, { viewport: [320, 568] });
    await joinAs(borrowed, "ana");
    await see(borrowed, "Ana plays at this table, but their device is not here.");
    await audit(borrowed, "is this you");
    await tap(borrowed, "Yes, ask for my place");
    await borrowed.reload();
    await see(borrowed, "Waiting for the table to agree that Ana plays on this device.");
    await tap(host, "Let them in");
    await button(borrowed, "I’m ready").waitFor();

    await old.goto(`/${code}`);
    await button(old, "Take a seat").waitFor();
    await start(host);
    await borrowed.locator(".hand").waitFor();
    await Promise.all([playUntil(host), playUntil(borrowed)]);
    const rows = host.getByRole("region", { name: "Tonight’s standings" }).locator("tbody tr");
    await expect
      .poll(async () => (await rows.allInnerTexts()).map((row) => row.replace(/^\W+/, "")).sort())
      .toEqual([expect.stringMatching(/^Ana\s+\d\s+2\s+\d$/), expect.stringMatching(/^Kim\s+\d\s+2\s+\d$/)]);
    expect(await rows.and(host.locator(".you")).innerText()).toContain("Kim");
  });

  it("seats a namesake who is someone else, and tells one whom the host turns down", async () => {
    const { page: host, code } = await world.host();
    await (await world.guest(code, "Ana")).close();
    const [stranger, namesake] = [await world.visit(`/${code}`), await world.visit(`/${code}`)];
    await stranger.locator(".people-choice").getByRole("button", { name: "Ana" }).tap();
    await tap(host, "No");
    await see(stranger, "The seat was not handed over.");
    expect(await stranger.getByRole("dialog").count()).toBe(0);
    await joinAs(namesake, "Ana");
    await tap(namesake, "No, I am someone else");
    await expect.poll(() => seatNames(host)).toEqual(["Kim", "Ana", expect.stringMatching(/^Ana \d$/)]);
  });

  it("does what a pasted link does, for two people on one phone and for the TV", async () => {
    const { page: host, code } = await world.host();
    await addPlayer(host, "Ana");
    await addPlayer(host, "Mo");
    const links = { Ana: await seatLink(host, "Ana"), Mo: await seatLink(host, "Mo") };
    await tap(host, "Options for Kim");
    await tap(host, "Stand up");

    for (const [name, link] of Object.entries(links)) {
      const page = await paste(`Here you go: ${link}`, { name: "Somebody" });
      await tap(page, "Move the seat here");
      await button(page, "I’m ready").waitFor();
      expect(await page.locator(".person:has(.you) .player-name").textContent()).toBe(name);
    }
    const tv = await paste(`${world.origin}/${code}/tv`, { name: "Somebody" });
    await tv.locator(".tv").waitFor();
    expect(await seatNames(host)).toEqual(["Ana", "Mo"]);
  });

  it("frees the seat of someone who has gone home, without a ban", async () => {
    const { page: host, code } = await world.host();
    const gone = await world.guest(code, "Ana");
    await gone.close();
    await tap(host, "Options for Ana");
    await tap(host, "Free this seat");
    await expect.poll(() => seatNames(host)).toEqual(["Kim"]);
    await (await gone.rejoin(world.server)).close();
  });

  it("removes only the bot on a double tap, while a friend waits for its seat", async () => {
    const { page: host, code } = await world.host({ rules: { format: "twoVsTwo", tiles: "odds" } });
    const [ana] = [await world.guest(code, "Ana"), await world.guest(code, "Mo")];
    await see(host, "Start with a bot in the empty seat");
    await addBot(host, "Easy");
    await expect.poll(() => ana.state.seats[3]?.bot).toBe("easy");
    const friend = await world.join(code, "Robin");
    await see(friend, "You are 1st in the queue.");

    await tap(host, `Options for ${ana.state.seats[3].name}`);
    await doubleTap(button(host, "Remove"));
    await button(friend, "I’m ready").waitFor();
    await ana.do("ping");
    expect(namesAt(ana)).toEqual(["Kim", "Ana", "Mo", "Robin"]);
  });

  it("says whom else a ban hits, waits out a double tap, and lifts it", async () => {
    const { page: host, code } = await world.host({}, { viewport: [320, 568] });
    const other = await world.join(code, "Ana");
    await addPlayer(other, "Mo");
    await tap(host, "Options for Ana");
    await doubleTap(button(host, "Ban"));
    // What caught the second tap leaves no dead spot in the sheet.
    await button(host, /^Ban Ana and Mo/).tap({ trial: true });
    await host.locator(".second-tap").first().waitFor({ state: "detached" });
    await closeSheet(host);
    expect(await seatNames(host)).toEqual(["Kim", "Ana", "Mo"]);

    await tap(host, "Options for Ana");
    await tap(host, "Ban");
    await audit(host, "a ban");
    await tap(host, "Ban Ana and Mo, on the same device");
    await see(other, "The host has removed you from this table.");
    await tap(host, "Lift the ban");
    await host.getByRole("region", { name: "Banned" }).waitFor({ state: "hidden" });
    await tap(other, "Try again");
    await expect.poll(() => seatNames(host)).toContain("Ana");
  });

  it("offers a seat to someone who stood up when watching is turned off, and lets the TV come back", async () => {
    const { page: host, code } = await world.host();
    const other = await world.join(code, "Ana");
    const tv = await world.visit(`/${code}/tv`);
    await tap(other, "Options for Ana");
    await tap(other, "Stand up");
    await see(host, "1 watching");
    await openSettings(host);
    await host.getByLabel("Allow watching").tap();
    await see(tv, "The host has turned watching off");
    await other.reload();
    await tap(other, "Take a seat");
    await expect.poll(() => seatNames(host)).toEqual(["Kim", "Ana"]);

    await host.getByLabel("Allow watching").tap();
    await see(tv, "Waiting for Kim to start");
  });

  it("remembers Just watch over a reload, until the watcher joins in", async () => {
    const { page: host, code } = await world.host();
    const watcher = await world.visit(`/${code}`);
    await tap(watcher, "Just watch");
    await button(watcher, "Join in").waitFor();
    await watcher.reload();
    await tap(watcher, "Join in");
    await joinAs(watcher, "Ana");
    await expect.poll(() => seatNames(host)).toEqual(["Kim", "Ana"]);
  });

  it("lets a host without a seat start with a bot, and offers no new name in a game", async () => {
    const { page: host, code } = await world.host({ game: "tenThousand" });
    const other = await world.join(code, "Ana");
    await tap(host, "Options for Kim");
    await tap(host, "Stand up");
    await expect.poll(() => seatNames(host)).toEqual(["Ana"]);
    await tap(host, "Start with a bot in the empty seat");
    await other.locator(".play-area").waitFor();

    await inMenu(other, "Players");
    await tap(other, "Options for Ana");
    await button(other, "Move to another device").waitFor();
    expect(await other.getByLabel("Name", { exact: true }).count()).toBe(0);
  });

  it("keeps whoever reads the review at the table, and calls them back to the rematch", async () => {
    const { page: host, code } = await world.host(SHORT);
    const reader = await world.join(code, "Ana");
    const watcher = await world.guest(code, "Mo", { watch: true });
    await world.server.loadDice(OUT, OUT);
    await start(host);
    await Promise.all([playUntil(host), playUntil(reader)]);
    await reader.getByText("See the review").tap();
    await reader.waitForURL("**/games/*");
    await reader.reload();
    await see(reader, "The costliest choices");
    await expect.poll(() => watcher.state.seats[1].connected).toBe(true);

    await start(host);
    await see(reader, "The game has begun.");
    await reader.locator(".hand").waitFor();
    expect(reader.url()).toBe(`${world.origin}/${code}`);
  });
});

browserSuite("An idle host", { HOST_AWAY_MS: 5000 }, (world) => {
  it("sees who is ready, can turn down a take-over once they have been silent, and loses the table by ignoring the next", async () => {
    const { page: host, code } = await world.host({}, { viewport: [320, 568] });
    const other = await world.join(code, "Ana", { viewport: [320, 568] });
    await doubleTap(button(other, "I’m ready"));
    await see(host, "Ana is ready");
    await photograph({ "ready, host": host, "ready, guest": other });
    await tap(other, "Take over as host");
    await tap(host, "Stay host");
    await button(other, "Not ready").waitFor();
    await button(other, "Take over as host").waitFor();
    await photograph({ "silent host": other });
    await tap(other, "Take over as host");
    await see(host, "Ana wants to take over as host, and will if you do not answer.");
    await photograph({ "take-over, host": host, "take-over, guest": other });
    await see(other, "You are the host now.");
    await start(other);
    await host.locator(".play-area").waitFor();
  });
});
