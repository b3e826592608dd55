import { checkSeed, replay } from "@dice-night/engine";
import { expect, it } from "vitest";
import { Evening } from "../../test/kit.ts";
import { publicRecord, withMixedDiceMarked } from "../index.ts";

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

it("claims no check for a game that a page from before seeds went on with", async () => {
  const { evening, kim } = await started({ seed: SEED });
  const { disk } = evening;
  const opened = () => publicRecord(withMixedDiceMarked({ stored: { ...disk.game, seed: SEED }, moves: disk.moves }));
  await kim.move();
  expect(opened().seed).toBe(SEED);

  disk.game = { ...disk.game, seed: undefined };
  await evening.crash();
  await kim.connect();
  await evening.finish();
  expect(checkSeed(replay(opened()), SEED)).toBe(false);
  expect([opened().seed, opened().fairness]).toEqual([undefined, undefined]);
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
