import { it } from "vitest";
import { Party } from "../support/party.ts";
import { ownServer } from "../support/suite.ts";

it("loses no shown move in 50 kills under full play", { timeout: 900_000 }, async () => {
  const party = await Party.start(await ownServer(), 3);
  await party.playsThroughKills(50);
  await party.expectNothingLost();
});
