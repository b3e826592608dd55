// The table's own tests say who holds a seat and who hosts. These follow that through the settings and the sockets.
import { JOIN_STATUS } from "@dice-night/protocol";
import { USUAL_TIMING } from "@dice-night/table";
import { expect, it } from "vitest";
import { Guest, refusalOf, seatedTable, startedTable, until } from "./support/client.ts";
import { sharedServer } from "./support/suite.ts";

const server = sharedServer({ STALL_MS: 200, HOST_AWAY_MS: 200 });

const LONG = { rules: { goal: "goGo", format: "lordOfTheBoard", rounds: 10 } };

it("moves a seat to another device by a key that works once, past a lock", async () => {
  const [kim] = await startedTable(server, ["Kim", "Ana"], LONG);
  await kim.do("settings", { locked: true });
  expect(await refusalOf(Guest.join(server, kim.code))).toBe(JOIN_STATUS.locked);
  await kim.do("transfer");
  const byKey = (transfer) => Guest.join(server, kim.code, { name: undefined, transfer });
  expect(await refusalOf(byKey("made-up"))).toBe(JOIN_STATUS.badTransfer);
  const tablet = await byKey(kim.last("transfer").key);
  expect(tablet.you).toEqual({ seats: [0], host: true });
  await until(() => kim.you.seats.length === 0 && !kim.you.host);
  expect(await refusalOf(byKey(kim.last("transfer").key))).toBe(JOIN_STATUS.badTransfer);
  await (await tablet.rejoin(server)).move();
});

it("closes the sockets of those who may not stay, and tells them why when they ask again", async () => {
  const [kim, ana] = await seatedTable(server, ["Kim", "Ana"]);
  const tv = await Guest.join(server, kim.code, { watch: true });
  await kim.do("remove", { seat: 1 });
  await until(() => ana.closed);
  for (const watch of [false, true]) expect(await refusalOf(ana.rejoin(server, { watch }))).toBe(JOIN_STATUS.removed);
  await kim.do("settings", { spectatorsAllowed: false });
  await until(() => tv.closed);
  expect(await refusalOf(tv.rejoin(server))).toBe(JOIN_STATUS.noSpectators);
});

it("waits for a slow player and an absent host only as long as its settings say", async () => {
  const [kim, ana] = await startedTable(server, ["Kim", "Ana"], LONG);
  await kim.close();
  const soonerThanUsual = { timeout: USUAL_TIMING.hostAwayMs / 2 };
  await expect.poll(() => [ana.state.seats[0].stalled, ana.you.host], soonerThanUsual).toEqual([true, true]);
});
