import { describe, expect, it } from "vitest";
import { Evening, SECOND } from "../../test/kit.ts";

describe("a commit that lands but goes unanswered", () => {
  it("is undone, even where it ended the game, and costs no time and no secret", async () => {
    const evening = new Evening({ rounds: 1, tiles: "even" });
    const [kim] = await evening.start("Kim");
    const { disk, time, chance } = evening;
    chance.loaded.push([1, 2], [1, 2]);
    evening.afterWrite = () => new Promise((_resolve, reject) => time.after(5 * SECOND, reject));
    const [cause] = await Promise.all([kim.ask("move", kim.nextMove()), evening.pass(5 * SECOND)]);
    expect([cause, disk.data.phase, disk.game.status, evening.view.phase]).toEqual([
      "storeFailed",
      "over",
      "playing",
      "playing",
    ]);
    const [refused] = disk.moves;

    evening.afterWrite = undefined;
    await evening.pass(SECOND);
    expect([disk.moves, disk.data.phase]).toEqual([[], "playing"]);
    await kim.move();
    expect([disk.moves, disk.game.status]).toEqual([[refused], "over"]);
  });

  it("stands where the server dies before it can be undone, and the secret follows", async () => {
    const evening = new Evening();
    const [kim] = await evening.start("Kim");
    evening.afterWrite = () => Promise.reject(new Error("unanswered"));
    expect([await kim.ask("abandon"), evening.disk.game.status]).toEqual(["storeFailed", "playing"]);
    evening.afterWrite = undefined;
    await evening.crash();
    await kim.connect();
    await evening.pass(SECOND);
    expect([evening.view.phase, evening.disk.game.status]).toEqual(["lobby", "abandoned"]);
  });
});
