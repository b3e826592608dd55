import { expect, it } from "vitest";
import { createTable, until } from "../../server/test/support/client.ts";
import { SHORT } from "../../server/test/support/lasting.ts";
import { audit } from "./support/audit.ts";
import { photograph } from "./support/pictures.ts";
import { button, closeSheet, inMenu, joinAs, playUntil, seatNames, see, start, tap, unfold } from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

async function inTableMenu(page, name) {
  await tap(page, "Menu");
  await unfold(page, "This table");
  await tap(page, name);
}

async function look(page, screen) {
  await photograph({ [screen]: page });
  await audit(page, screen);
}

/** As Safari does after a week: all that scripts have stored goes, and the server's cookie stays. */
async function wipe(page) {
  const origin = new URL(page.url()).origin;
  const device = page.context();
  const fresh = await device.newPage();
  await page.close();
  const storageTypes = "indexeddb,local_storage,service_workers,cache_storage";
  await (await device.newCDPSession(fresh)).send("Storage.clearDataForOrigin", { origin, storageTypes });
  // A poor signal loses the first request.
  await fresh.route("**/api/device", (route) => route.abort(), { times: 1 });
  await fresh.goto("/");
  return fresh;
}

browserSuite("A table that lasts", {}, (world) => {
  /** Kim's page shows the result of a game with these others, who have no page. */
  async function afterAGame(names, rules = SHORT.rules) {
    const { page, code } = await world.host({ rules }, { viewport: [360, 640] });
    const guests = [];
    for (const name of names) guests.push((await world.guest(code, name)).autoplay());
    await start(page);
    await playUntil(page);
    return { page, code, guests };
  }

  it("is kept at one tap, heads home, and has a season whose games open, also after a reload and once it has ended", async () => {
    const { page } = await afterAGame(["Ana", "Mo", "Robin"], { ...SHORT.rules, format: "twoVsTwo" });
    await tap(page, /^Keep this table/);
    await tap(page, "Rematch");
    await page.locator(".play-area").waitFor();
    await playUntil(page);
    await tap(page, "Season 1");
    await see(page, "Luckiest: the games in which");
    await see(page, "Kim & Mo");
    await look(page, "a season");
    await tap(page, "Games");
    await page.reload();
    await page
      .getByRole("link", { name: /2 VS 2/ })
      .nth(1)
      .tap();
    await page.locator(".review").waitFor();
    await page.goBack();
    await expect.poll(() => page.locator(".club-games a").count()).toBe(2);
    await look(page, "a table's games");

    await tap(page, "Season 1");
    await tap(page, "New season");
    await page.locator('.danger[aria-disabled="false"]').tap();
    await see(page, /won season 1!/);
    await button(page, "Season 2").waitFor();
    await look(page, "a season's end");
    await page.goto("/");
    await see(page, "Here now: Ana and 2 others.");
    await look(page, "home with a kept table");
    await page.getByRole("link", { name: "Go to the table" }).tap();
    await page.locator(".club-tabs").waitFor();
  });

  it("asks whoever borrows a phone who they are, and lets the old phone undo it", async () => {
    const { page, code } = await world.host({ rules: SHORT.rules });
    const old = await world.join(code, "Ana");
    await start(page);
    await old.goto("about:blank");
    await see(page, "offline");
    const borrowed = await world.visit(`/${code}`, { name: "Zed", viewport: [360, 640] });
    await button(borrowed, "Ana").waitFor();
    await look(borrowed, "an invitation with someone away");
    await tap(borrowed, "Ana");
    await see(borrowed, "Waiting for the table to agree");
    await see(page, "Someone on a new device says they are Ana.");
    await page.locator(".request:not(.unarmed) .primary").tap();
    await borrowed.locator(".hand").waitFor();

    await old.goto("/");
    await old.getByRole("link", { name: /moved to another device/ }).tap();
    await see(old, "Ana now plays on another device.");
    await look(old, "a player who has been moved");
    await old.locator(".request:not(.unarmed) .primary").tap();
    await old.locator(".hand").waitFor();
  });

  it("lets someone ask their way past a lock, and a friend lend their phone", async () => {
    const { page, code, guests } = await afterAGame(["Ana", "Mo"]);
    await inMenu(page, "Table settings");
    await page.getByLabel("Lock the table").tap();
    await closeSheet(page);
    await until(() => guests[0].state.locked);
    for (const guest of guests) await guest.close();
    const spare = await world.visit(`/${code}`, { viewport: [360, 640] });
    await tap(spare, "I have played here before");
    await spare.getByLabel("Your name at this table").fill("ana");
    await tap(spare, "Ask");
    await see(spare, "If ana has played here");
    await spare.reload();
    await see(spare, "If ana has played here");
    await look(spare, "asking at a locked table");
    await page.locator(".request:not(.unarmed) .primary").tap();

    await inTableMenu(spare, "Lend this device");
    await button(spare, "Mo").waitFor();
    await look(spare, "lending a device");
    await tap(spare, "Mo");
    await see(page, "Mo asks to play on Ana’s device.");
    await page.locator(".request:not(.unarmed) .primary").tap();
    await inTableMenu(spare, "Forget me at this table");
    await see(spare, "Mo has come from another device");
    await closeSheet(spare);

    await inTableMenu(page, "Merge two players");
    await page.getByLabel("This player").selectOption({ label: "Mo · 1 game" });
    await page.getByLabel("is really").selectOption({ label: "Ana · 1 game · here" });
    await tap(page, "Merge");
    await look(page, "merging");
    await page.locator('.danger[aria-disabled="false"]').tap();
    await tap(page, "Change game or seats");
    await expect.poll(() => seatNames(page)).toEqual(["Kim", "Ana"]);
  });

  it("says what forgetting and deleting take away, asks, and tells those who are still there", async () => {
    const { page, code } = await world.host({}, { viewport: [360, 640] });
    const [ana, mo] = [await world.join(code, "Ana"), await world.join(code, "Mo")];
    await inTableMenu(ana, "Forget me at this table");
    await tap(ana, "Forget Ana");
    await ana.locator('.danger[aria-disabled="false"]').tap();
    await see(ana, "The table has forgotten Ana.");
    await expect.poll(() => seatNames(page)).toEqual(["Kim", "Mo"]);
    await inTableMenu(page, "Delete this table");
    await tap(page, "Delete this table");
    await see(page, "What stays:");
    await look(page, "deleting a table");
    await page.locator('.danger[aria-disabled="false"]').tap();
    await page.locator(".home").waitFor();
    await see(mo, "That table has been deleted.");
  });

  it("gives a wiped browser its name, seat and history back, and keeps no copy once that is turned off", async () => {
    const { code, token } = await createTable(world.server, SHORT);
    const kim = (await world.guest(code, "Kim", { token })).autoplay();
    const page = await world.visit(`/${code}`);
    await joinAs(page, "Ana");
    await until(() => kim.state.seats.length === 2);
    const stored = page.waitForResponse((response) => response.request().postData()?.includes("endedAt"));
    await kim.do("start");
    await playUntil(page);
    await stored;

    const wiped = await wipe(page);
    await wiped.getByRole("link", { name: /Against Kim/ }).tap();
    await wiped.locator(".podium").waitFor();
    expect(kim.state.seats.map(({ name, connected }) => connected && name)).toEqual(["Kim", "Ana"]);
    await wiped.goto("/your-games");
    await see(wiped, "The server has a copy");
    await wiped
      .getByRole("link", { name: /Review/ })
      .first()
      .waitFor();
    await tap(wiped, "Delete the copy");
    await wiped.locator('.danger[aria-disabled="false"]').tap();
    await see(wiped, "The server keeps no copy.");

    const again = await wipe(wiped);
    await again.goto("/your-games");
    await see(again, "The server keeps no copy.");
    expect(await again.locator(".no-games").count()).toBe(1);
    await again.goto(`/${code}`);
    await again.locator(".podium").waitFor();
  });
});
