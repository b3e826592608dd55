import { readFile } from "node:fs/promises";
import { range } from "@dice-night/engine";
import { readSheet, replaySheet } from "@dice-night/engine/sheet";
import { expect, it } from "vitest";
import { LANGUAGES } from "../src/text/languages.ts";
import { audit } from "./support/audit.ts";
import { photograph } from "./support/pictures.ts";
import { button, closeSheet, see, tap } from "./support/play.ts";
import { untilKept } from "./support/releases.ts";
import { browserSuite } from "./support/suite.ts";
import { doubleTap } from "./support/timers.ts";
import { changeLanguage, misfitWordsOn } from "./support/wording.ts";

async function taps(page, ...names) {
  for (const name of names) await tap(page, name);
}

const expectTotals = (page, totals) => expect.poll(() => page.locator(".paper-total").allInnerTexts()).toEqual(totals);

const sheetOf = (game, rules, players, points) => ({
  format: 1,
  kind: "sheet",
  game,
  rules,
  players,
  entries: points.map((each, at) => ({ seat: at % players.length, points: each })),
});

const choose = (page, sheet) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "sheet.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(sheet)) });

async function typeNames(page, ...names) {
  await page.locator("input:focus").waitFor();
  await page.keyboard.type(names.join("\n"));
}

browserSuite("The score pad", {}, (world) => {
  it("keeps a game of Dice 10,000 without a signal, through slips and a reload, to Your games", async () => {
    const page = await world.visit("/", { origin: world.server.url, viewport: [360, 640] });
    await untilKept(page);
    await page.context().setOffline(true);
    await page.goto("/pad");
    await typeNames(page, "Kim", "<b>Mo");
    await taps(page, "Dice 10,000", "Quick", /^Start/, "4", "00", "Bank");
    await see(page, "Kim needs 450 in one turn");
    await taps(page, /^Change the rule/, "Inherit 400", "Inherit 400 with two dice", "Tap dice", "Die 1");

    await page.goto("/pad");
    await see(page, "One die left");
    await tap(page, "Ask the expert");
    await page.getByRole("dialog").getByRole("button", { name: "Die 5" }).tap();
    await see(page, "50 points for a 5");
    await see(page, "The expert would keep 5, and roll five dice.");
    await closeSheet(page);
    await tap(page, "Bank");
    await doubleTap(button(page, "Bust"));
    await see(page, "<b>Mo’s turn");
    await taps(page, /^Kim, row 1/, "Bust");
    await see(page, "1 entry breaks the rules");
    await taps(page, "Undo", "Type points", "3", "5", "00", "Bank");
    await expectTotals(page, ["400", "4,000"]);
    await expect.poll(() => page.locator(".pencilled").innerText()).toMatch(/needs\s+3,650/);
    await audit(page, "the last turns");
    await photograph({ pad: page });

    await tap(page, "Bust");
    await see(page, "<b>Mo wins by 3,600!");
    const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Save the sheet")]);
    const saved = readSheet(JSON.parse(await readFile(await download.path(), "utf8")));
    expect(replaySheet(saved).position).toMatchObject({ scores: [400, 4000], winners: [1] });
    await page.getByRole("link", { name: "Your games" }).tap();
    await page.getByRole("link", { name: /real dice/ }).tap();
    await tap(page, "Rematch");
    await expectTotals(page, ["0", "0"]);
  });

  it("joins a team's boards in DICEN, shows them in a second tab, and runs a stopwatch through a reload", async () => {
    const page = await world.visit("/pad", { viewport: [360, 640] });
    await typeNames(page, "Kim", "Mo", "Ana", "Robin");
    await taps(page, "2 VS 2", /^Start/);
    for (const name of ["Kim", "Ana"]) await page.getByRole("group", { name }).getByLabel("Tile 9").tap();
    const screen = await page.context().newPage();
    await screen.goto("/pad");
    await see(screen, "18…");
    await taps(page, "Write 18", /^DICEN!/);
    await expectTotals(screen, ["28", "0"]);
    await see(page, "Mo starts round 2.");
    await audit(page, "2 VS 2");

    await page.goto("/pad/new");
    await choose(page, sheetOf("dicen", { goal: "timeAttack" }, ["Kim", "Mo"], []));
    await tap(page, "Start the clock");
    await page.reload();
    await taps(page, "Mo has cleared", "Type it", "9", "9", ".", "5", "Write");
    await see(page, "Kim’s first result with these rules: 99.5");
    await see(page, "Mo wins by");
  });

  it("names a file's bad entry, seats a latecomer, and fits eight long names at 320 px in every language", async () => {
    const page = await world.visit("/games", { viewport: [320, 568] });
    const names = range(7).map((seat) => `Wolfgang-Maximilian${seat}`);
    const game = (...points) => sheetOf("tenThousand", {}, names, points);
    await choose(page, game(500, "many"));
    await see(page, "Entry 2 of this sheet is damaged. “points”");
    await closeSheet(page);
    await choose(page, game(500, 525, 10_000));
    await see(page, "Entry 2, for Wolfgang-Maximilian1: No dice score 525");
    await taps(page, "Open it, and correct it there", /breaks the rules/, "Correct it", "5", "50", "Bank");
    await taps(page, "Menu", "Players");
    await page.getByLabel("Someone joins").fill("Gran");
    await tap(page, "Add");
    await page.getByRole("listitem", { name: names[3] }).getByRole("button", { name: "Leaves" }).tap();
    await closeSheet(page);
    await expectTotals(page, ["500", "550", "10,000", "0", "0", "0", "0", "0"]);
    expect(await page.locator("th[aria-current=true]").innerText()).toContain(names[4]);

    await taps(page, "Tap dice", "Die 1");
    await audit(page, "eight players");
    for (const language of LANGUAGES) {
      if (language !== "en") await changeLanguage(page, language);
      expect(await misfitWordsOn(page), language).toEqual([]);
    }
  });
});
