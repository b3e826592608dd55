import { expect, it } from "vitest";
import { namesAt } from "../../server/test/support/client.ts";
import { audit } from "./support/audit.ts";
import {
  addBot,
  button,
  closeSheet,
  inMenu,
  joinAs,
  openGames,
  openSettings,
  playUntil,
  seatNames,
  see,
  start,
  tap,
} from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

browserSuite("The lobby and the host", {}, (world) => {
  it("says so when a code or an address is wrong", async () => {
    const page = await world.visit("/");
    await page.getByLabel("Table code").fill("k1");
    await tap(page, "Join");
    await see(page, "A code has four letters or more");
    await page.getByLabel("Table code").fill("AAAA");
    await tap(page, "Join");
    await see(page, "There is no table with that code.");
    await page.goto("/AAAA");
    await see(page, "There is no table with that code.");
    await page.goto("/no-such-page");
    await see(page, "There is no such page.");
  });

  it("asks again for a blank name, shows names as typed, and numbers a second Kim", async () => {
    const { page, code } = await world.host();
    const newcomer = await world.visit(`/${code}`);
    await joinAs(newcomer, " \u200b ");
    await see(newcomer, "Please type a name.");
    await joinAs(newcomer, "<b>👩‍👩‍👧</b> שלום");
    await see(page, "שלום");
    await world.join(code, "Kim");
    await expect.poll(() => seatNames(page)).toEqual(["Kim", "<b>👩‍👩‍👧</b> שלום", "Kim 2"]);

    await tap(newcomer, /^Options for <b>/);
    await newcomer.getByLabel("Name", { exact: true }).fill("Ana");
    await tap(newcomer, "Save");
    await see(page, "Ana");
  });

  it("arranges seats, teams and bots of each level", async () => {
    const { page, code } = await world.host({ rules: { format: "twoVsTwo", tiles: "odds" } });
    const guest = await world.guest(code, "Ana");
    await see(page, "Start with 2 bots in the empty seats");
    await tap(page.getByRole("region", { name: "Team Moon" }), "Add a player");
    await tap(page, "Sit here");
    await expect.poll(() => namesAt(guest)).toEqual(["", "Ana", "", "Kim"]);
    await tap(page, "Options for Ana");
    await page.getByLabel("Seat", { exact: true }).selectOption("2");
    await expect.poll(() => namesAt(guest)).toEqual(["", "", "Ana", "Kim"]);

    for (const level of ["Easy", "Casual", "Expert"]) {
      await addBot(page, level);
      await expect.poll(() => guest.state.seats[0].bot).toBe(level.toLowerCase());
      await tap(page, `Options for ${guest.state.seats[0].name}`);
      await tap(page, "Remove");
      await see(page, "Start with 2 bots in the empty seats");
    }

    await tap(page, "Options for Kim");
    await tap(page, "Shuffle teams");
    await expect.poll(() => namesAt(guest)).not.toEqual(["", "", "Ana", "Kim"]);
    await start(page);
    expect(await page.locator(".board").count()).toBe(4);
  });

  it("seats a latecomer in the rematch, and carries everyone to another game", async () => {
    const { page, code } = await world.host({ rules: { rounds: 1, tiles: "even" } });
    await start(page);
    const late = await world.visit(`/${code}`);
    await button(late, "Watch and wait for a seat").waitFor();
    await joinAs(late, "Ana");
    await see(late, "You will get a seat in the next game");
    await playUntil(page);
    await start(page);
    await late.locator(".hand").waitFor();
    await Promise.all([playUntil(page), playUntil(late)]);

    await tap(page, "Change game or seats");
    await openGames(page);
    await tap(page, "Dice 10,000");
    await see(late, "Race to 10,000.");
    await start(page);
    await see(late, "Who starts?");
  });

  it("runs a turn clock, pauses, and abandons with the dice checked", async () => {
    const { page, code } = await world.host();
    const other = await world.join(code, "Ana");
    await openSettings(page);
    await page.getByLabel("Turn clock").selectOption("60");
    await see(other, "Turn clock 60 s");
    await start(page);
    await expect.poll(() => other.getByRole("timer").innerText()).toMatch(/^[1-5]\d s$/);

    await inMenu(other, "Pause the game");
    await see(page, "The game is paused.");
    await audit(page, "paused, with a turn clock");
    await tap(page, "Resume");
    await playUntil(page, ".tile.closed");

    await inMenu(page, "Abandon the game");
    await tap(page, "Abandon it for everyone");
    await see(other, "The last game was abandoned.");
    await see(other, "none was changed after the start");
  });

  it("turns watching off, and locks the table", async () => {
    const { page, code } = await world.host();
    await inMenu(page, "Table settings");
    const menu = page.getByRole("dialog");
    await menu.getByLabel("Allow watching").tap();
    await see(menu, "No watching");
    await see(await world.visit(`/${code}/tv`), "The host has turned watching off");
    await menu.getByLabel("Lock the table").tap();
    await see(menu, "Locked · No watching");
    const newcomer = await world.visit(`/${code}`, { name: "Mo" });
    await see(newcomer, "The host has locked this table.");

    await menu.getByLabel("Lock the table").tap();
    await menu.getByText("Locked · No watching").waitFor({ state: "hidden" });
    await closeSheet(page);
    await tap(newcomer, "Try again");
    await button(page, "Options for Mo").waitFor();
  });
});
