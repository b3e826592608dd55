import { readFileSync } from "node:fs";
import { seededDice } from "@dice-night/engine";
import { randomGame } from "@dice-night/engine/test-kit";
import { expect, it } from "vitest";
import { Guest } from "../../server/test/support/client.ts";
import { audit, expectToFit } from "./support/audit.ts";
import { dumpDatabase } from "./support/device-database.ts";
import { photograph } from "./support/pictures.ts";
import { button, gameIdOf, openGames, openPath, openSettings, playUntil, see, start, tap } from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

async function openFile(page, content) {
  const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  // By a link, since a reload would bring the last file back.
  await page.goto("/games");
  await page.locator("main").waitFor();
  await openPath(page, "/games");
  await page.getByLabel("Choose a file").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
}

browserSuite("Odds and coach", { seeded: true }, (world) => {
  it("shows a rule set's odds in the lobby, and the coach's values to everyone", async () => {
    const { page, code } = await world.host();
    const other = await world.visit(`/${code}`);
    await tap(other, "Just watch");
    await other.getByText("About this game").tap();
    await see(other, "a round averages 15.5 points, and the chance of a DICEN is 6.5%");
    await openSettings(page);
    await page.getByLabel("Coach").tap();
    await see(other, "Coach on");
    await openGames(page);
    await tap(page, "Dice 10,000");
    await see(other, "a turn averages 317 points");
    await world.server.loadDice([6], [1], [1, 5, 2, 3, 3]);
    await start(page);

    await playUntil(page, '.foot [aria-keyshortcuts="S"]');
    await page.locator(".choice + .choice").first().waitFor();
    await audit(page, "coach");
    const choices = await page.locator(".choice").allTextContents();
    await expect.poll(() => other.locator(".choice").allTextContents()).toEqual(choices);
    expect(choices[0]).toMatch(/ best on average$/);
  });

  it("can speak only after the move, and keeps its word up through a rival's turn", async () => {
    const { page, code } = await world.host({}, { preferences: { coachAfter: true } });
    const rival = await world.guest(code, "Ana");
    const tv = await world.visit(`/${code}/tv`);
    await see(page, "Ana");
    await openSettings(page);
    await page.getByLabel("Coach").tap();
    await world.server.loadDice([4, 6], [1, 1]);
    await start(page);
    rival.autoplay();
    await tap(page, "Roll");
    await Promise.all([page.locator(".tile.fits").first().waitFor(), tv.locator(".choice.best").waitFor()]);
    const strip = page.locator(".coach");
    const { height } = await strip.boundingBox();
    expect(await page.locator(".advised, .choice").count()).toBe(0);
    for (const key of "1234c") await page.keyboard.press(key);
    await page.locator('.foot [aria-keyshortcuts^="R"][aria-disabled="false"]').waitFor();
    expect(await strip.innerText()).toMatch(/^Better: Close 10\s+\d+\.\d points lost by your last choice$/);
    expect((await strip.boundingBox()).height).toBe(height);
  });
});

browserSuite("Review", {}, (world) => {
  it("reviews a game from its result, and opens the download again with one die changed", async () => {
    const { page } = await world.host({ rules: { rounds: 1 } });
    await start(page);
    await playUntil(page);
    const id = await gameIdOf(page);
    await page.getByText("See the review").tap();
    await page.waitForURL(`/games/${id}`);
    await see(page, /: the dice (cost|helped) you .*, and your choices cost/);
    await page.getByRole("img", { name: "The race" }).waitFor();
    await see(page, /\d+ dice were thrown/);
    await see(page, "none was changed after the start");

    await tap(page, "Next move");
    await see(page, /^You rolled \d+/);
    await tap(page, "Play");
    await see(page, /Move (\d+) of \1$/);
    await page.getByLabel("Position").fill("0");
    await expect.poll(() => page.locator(".replay-table .tile.closed").count()).toBe(0);

    const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Download the record")]);
    const record = JSON.parse(readFileSync(await download.path(), "utf8"));
    const [first] = record.moves;
    await openFile(page, { ...record, moves: [{ ...first, dice: [(first.dice[0] % 6) + 1, first.dice[1]] }] });
    await see(page, "A roll was changed.");
    expect(await page.locator("main > section").first().innerText()).toContain("This record was altered");
    expect(await page.locator(".outcome, .verdict").count()).toBe(0);

    // No tiles fit both rolls, so the next move no longer replays.
    const dice = first.dice[0] + first.dice[1] === 2 ? [6, 6] : [1, 1];
    await openFile(page, { ...record, moves: record.moves.with(0, { ...first, dice }) });
    await see(page, /This record was altered.*A roll was changed/);
  });

  it("shows each player's own mistakes, blames nobody for the clock's, and sets them as puzzles", async () => {
    const page = await world.visit("/", { viewport: [320, 568] });
    const turn = (seat, by) => [
      { seat, type: "roll", count: 2, dice: [4, 6], at: 0, by },
      { seat, type: "close", tiles: [1, 2, 3, 4].map((tile) => [seat, tile]), at: 0, by },
    ];
    const moves = [...turn(0, "bot"), ...turn(1), ...turn(2, "clock")];
    await openFile(page, { format: 1, game: "dicen", players: ["Bot", "Kim", "Mo"], bots: ["easy"], moves });
    await see(page, "This game was not played to its end.");
    await see(page, "Kim’s move: Close 4 + 3 + 2 + 1");
    await see(page, /The better move leaves \d totals? that can put Kim out, not \d\./);
    expect(await page.locator(".mistake, .timeline i").count()).toBe(2);
    await audit(page, "review");
    await tap(page, "See move 4");
    await see(page, /Better: Close 10\. It cost \d+\.\d points\./);

    await tap(page, /^Try again/);
    await see(page, "Find Kim’s best move.");
    expect(await page.locator(".advised, .picked, .better").count()).toBe(0);
    for (const key of "91c") await page.keyboard.press(key);
    await see(page, /Closer, but that costs \d\.\d points\./);
    await audit(page, "puzzle");
    await tap(page, "Once more");
    for (const key of ["0", "Enter"]) await page.keyboard.press(key);
    await see(page, "That is the best move!");
    await tap(page, "Done");

    await tap(page, "Mo");
    await see(page, "The turn clock or a stand-in made 2 moves for Mo.");
    expect(
      await page
        .locator(".mistake, .timeline i")
        .or(button(page, /^Try again/))
        .count(),
    ).toBe(0);
  });

  it("sets a puzzle at the finish without the live game's warnings and stakes", async () => {
    const page = await world.visit("/", { viewport: [320, 568] });
    const moves = [
      { seat: 0, type: "roll", dice: [1] },
      { seat: 1, type: "roll", dice: [6] },
      { seat: 1, type: "roll", dice: [1, 1, 1, 2, 3] },
      { seat: 1, type: "stay" },
      { seat: 0, type: "roll", dice: [5, 5, 5, 2, 3] },
      { seat: 0, type: "stay" },
    ].map((move) => ({ ...move, at: 0 }));
    const rules = { target: 1000, opening: 0, tripleOnes: 1000 };
    await openFile(page, { format: 1, game: "tenThousand", rules, players: ["Kim", "Ana"], moves });
    await see(page, "slips at the finish");
    await photograph({ finish: page });
    await tap(page, /^Try again/);
    await tap(page, "Skip this puzzle");
    await button(page, /^Stay on 500/).waitFor();
    expect(await page.locator(".puzzles").innerText()).not.toMatch(/loses|to pass/);
    await tap(page, /^Stay on 500/);
    await see(page, /^As in the game, that costs/);
  });

  it("fits a puzzle on two boards, and its answer, on a small phone", async () => {
    const page = await world.visit("/", { viewport: [320, 568] });
    const moves = [
      { seat: 0, type: "roll", count: 2, dice: [4, 6], at: 0 },
      { seat: 0, type: "close", tiles: [1, 2, 3, 4].map((tile) => [0, tile]), at: 0 },
    ];
    const players = ["Kim", "Ana", "Mo", "Robin"];
    await openFile(page, { format: 1, game: "dicen", rules: { format: "lordOfTheBoard" }, players, moves });
    await tap(page, /^Try again/);
    await see(page, "Find Kim’s best move.");
    await expectToFit(page, "dicen", [[320, 568]]);
    for (const key of "1234c") await page.keyboard.press(key);
    await see(page, /^As in the game, that costs/);
    await expectToFit(page, "dicen", [
      [320, 568],
      [375, 667],
    ]);
  });

  it("follows a ban that came after the game, as Your games does", async () => {
    const { page, code } = await world.host({ rules: { rounds: 1, tiles: "even" } });
    const troll = await world.guest(code, "Troll");
    await see(page, "Troll");
    await start(page);
    troll.autoplay();
    await playUntil(page);
    const id = await gameIdOf(page);
    const kept = async () => JSON.stringify(await dumpDatabase(page));
    await expect.poll(kept).toMatch(/"secret"/);
    const token = await page.evaluate(() => JSON.parse(localStorage["dice-night:token"]).value);
    await (await Guest.join(world.server, code, { token, name: undefined })).do("remove", { seat: 1 });

    for (const path of ["/your-games", `/games/${id}`]) {
      await page.goto(path);
      await see(page, "Tally");
      expect(await page.locator("body").innerText()).not.toContain("Troll");
    }
    expect(await kept()).toContain("Troll");
  });

  it("holds a seeded record to its seed", async () => {
    const page = await world.visit("/");
    const moves = [{ seat: 0, type: "roll", count: 2, dice: seededDice("one")(1, 0, 2), at: 0 }];
    const record = { format: 1, game: "dicen", players: ["Kim"], moves };
    await openFile(page, { ...record, seed: "one" });
    await see(page, "Every roll follows from this game’s seed");
    await openFile(page, { ...record, seed: "another" });
    await see(page, "Its rolls do not follow from its seed.");
  });

  it.each(["dicen", "tenThousand"])("draws every position of generated games of %s", async (game) => {
    const page = await world.visit("/");
    for (const seed of [1, 2, 3]) {
      const { record } = randomGame(seed, { game });
      await openFile(page, record);
      await page.getByLabel("Position").evaluate(async (slider) => {
        for (let at = Number(slider.max); at >= 0; at--) {
          slider.value = at;
          slider.dispatchEvent(new Event("input"));
          await new Promise((resolve) => queueMicrotask(resolve));
        }
      });
      await tap(page, "To the end");
      await see(page, `Move ${record.moves.length.toLocaleString("en")} of`);
    }
  });

  it("says what is wrong with a bad file or address", async () => {
    const page = await world.visit("/games/nothing");
    await see(page, "There is no game at this address.");
    await openFile(page, "{ not json");
    await see(page, "This saved game is cut off or damaged.");
    await openFile(page, { format: 1, game: "dicen", players: ["Kim"], moves: [{ seat: 0, type: "stop", at: 0 }] });
    await see(page, "In move 1, Kim breaks the rules.");
  });

  it("says when this device's entropy never reached the server", async () => {
    const dropEntropy = (page) =>
      page.addInitScript(() => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (frame) {
          if (!new TextDecoder().decode(frame).includes("entropy")) send.call(this, frame);
        };
      });
    const { page } = await world.host({ rules: { rounds: 1, tiles: "even" } }, { prepare: dropEntropy });
    await start(page);
    await playUntil(page);
    await see(page, "This device’s own random number is not among those used");
  });
});
