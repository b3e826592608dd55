import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { diceNight } from "./support/command.ts";
import { scratchDir } from "./support/server.ts";

const folder = scratchDir();
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, ...points) {
  const entries = points.map((each, at) => ({ seat: 1 - (at % 2), points: each }));
  const sheet = { format: 1, kind: "sheet", game: "tenThousand", rules: { target: 1000 }, players: ["Kim", "Mo"] };
  writeFileSync(join(folder, name), JSON.stringify({ ...sheet, entries }));
  return join(folder, name);
}

it("replays score sheets, and names an entry that the rules cannot give", async () => {
  const files = [saved("begun.json", 500, 0), saved("slip.json", 500, 400), saved("over.json", 1000, 1000)];
  const { status, lines } = await diceNight(["replay", "--json", ...files]);
  expect(lines()).toEqual([
    { over: false, scores: [0, 500], winners: [] },
    { error: "Entry 2 (entries[1]): 400 is under the opening score of 450." },
    { over: true, scores: [1000, 1000], winners: [1] },
  ]);
  expect(status).toBe(1);
});

it("says why a sheet has no review", async () => {
  const { lines } = await diceNight(["review", "--json", saved("begun.json", 500)]);
  expect(lines()[0].error).toContain("score sheet, which holds no moves");
});
