import { readFileSync } from "node:fs";
import { randomGame } from "@dice-night/engine/test-kit";
import { expect, it } from "vitest";
import { audit } from "./support/audit.ts";
import { gameIdOf, playUntil, see, start, tap } from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

async function openFile(page, content) {
  const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  await page.goto("/games");
  await page.getByLabel("Choose a file").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
}

browserSuite("Odds and coach", { seeded: true }, (world) => {
  it("shows a rule set's odds in the lobby, and the coach's values to everyone", async () => {
    const { page, code } = await world.host();
    const other = await world.visit(`/${code}`);
    await tap(other, "Just watch");
    await see(other, "a round averages 15.5 points, and the chance of a DICEN is 6.5%");
    await page.getByText("Table settings").tap();
    await page.getByLabel("Coach").tap();
    await see(other, "Coach on");
    await tap(page, "Dice 10,000");
    await see(other, "a turn averages 317 points");
    await world.server.loadDice([6], [1], [1, 5, 2, 3, 3]);
    await start(page);

    await playUntil(page, '.foot [aria-keyshortcuts="S"]');
    await page.locator(".choice + .choice").first().waitFor();
    await audit(page, "coach");
    const choices = await page.locator(".choice").allTextContents();
    await expect.poll(() => other.locator(".choice").allTextContents()).toEqual(choices);
    expect(choices[0]).toMatch(/^best.+ [\d,.]+%?$/);
  });
});

browserSuite("Review", {}, (world) => {
  it("reviews a game from its result, and opens the download again with one die changed", async () => {
    const { page } = await world.host({ rules: { rounds: 1 } });
    await start(page);
    await playUntil(page);
    const id = await gameIdOf(page);
    await page.getByText("See the review").tap();
    expect(page.url()).toBe(`${world.origin}/games/${id}`);
    await see(page, /The dice .* you.*\. Your choices cost/);
    await page.getByRole("img", { name: "The race" }).waitFor();
    await see(page, /\d+ dice were thrown/);
    await see(page, "none was changed after the start");

    await tap(page, "Next move");
    await see(page, /^Kim rolled \d+\.$/);
    await tap(page, "Play");
    await see(page, /Move (\d+) of \1$/);
    await page.getByLabel("Position").fill("0");
    await expect.poll(() => page.locator(".tile.closed").count()).toBe(0);

    const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "Download the record")]);
    const record = JSON.parse(readFileSync(await download.path(), "utf8"));
    const [first] = record.moves;
    await openFile(page, { ...record, moves: [{ ...first, dice: [(first.dice[0] % 6) + 1, first.dice[1]] }] });
    await see(page, "A roll was changed.");
  });

  it("leads from a costly choice to its position and the better move", async () => {
    const page = await world.visit("/");
    const moves = [
      { seat: 0, type: "roll", count: 2, dice: [4, 6], at: 0 },
      { seat: 0, type: "close", tiles: [1, 2, 3, 4].map((tile) => [0, tile]), at: 1 },
    ];
    await openFile(page, { format: 1, game: "dicen", rules: {}, players: ["Kim"], moves });
    await see(page, "This game was not played to its end.");
    await tap(page, /Close 4 \+ 3 \+ 2 \+ 1\. Better: Close 10\./);
    await see(page, /Better: Close 10\. It cost \d+\.\d points\./);
    expect(await page.locator(".tile.picked").allInnerTexts()).toEqual(["10"]);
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
    await see(page, "The file is not valid JSON");
    await openFile(page, { format: 1, game: "dicen", players: ["Kim"], moves: [{ seat: 0, type: "stop", at: 0 }] });
    await see(page, /Move 1 .*Cannot stop before rolling/);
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
