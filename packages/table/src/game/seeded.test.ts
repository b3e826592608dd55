import { checkSeed, replay } from "@dice-night/engine";
import { expect, it } from "vitest";
import { Evening } from "../../test/kit.ts";
import { publicRecord } from "../index.ts";

const SEED = "daily:2027-01-01";

async function started({ seed, game = "dicen", players = ["Kim"] }) {
  const evening = new Evening({}, { game });
  if (seed) evening.chance.seed = () => seed;
  const [kim] = await evening.seat(...players);
  await kim.do("start", { fill: true, seed: SEED });
  return { evening, kim, record: () => publicRecord({ stored: evening.disk.game, moves: evening.disk.moves }) };
}

it("plays a game alone on the seed that its chance gives, also after a crash", async () => {
  const { evening, kim, record } = await started({ seed: SEED });
  await kim.move();
  await evening.crash();
  await kim.connect();
  await evening.finish();
  expect(record().moves[0].dice).toEqual([4, 4]);
  expect(record()).not.toHaveProperty("fairness");
  expect(checkSeed(replay(record()), record().seed)).toBe(true);
});

it.each([
  ["from a client", {}],
  ["for two players", { seed: SEED, players: ["Kim", "Ana"] }],
  ["for Dice 10,000", { seed: SEED, game: "tenThousand" }],
])("takes no seed %s", async (_, circumstances) => {
  const { record } = await started(circumstances);
  expect(record()).not.toHaveProperty("seed");
  expect(record().fairness.commitment).toHaveLength(64);
});
