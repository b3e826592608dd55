import { describe, expect, it } from "vitest";
import { Guest, startedTable, until } from "./support/client.ts";
import { metric } from "./support/operator.ts";
import { ownServer } from "./support/suite.ts";

async function playMsAt(guest) {
  const heard = guest.all("pong").length;
  guest.send("ping");
  await until(() => guest.all("pong").length > heard);
  return guest.last("pong").playMs;
}

/** Kim has been racing for some seconds without a move. */
async function racing(server) {
  const [kim] = await startedTable(server, ["Kim"], { rules: { goal: "timeAttack" } });
  await kim.move();
  await expect.poll(() => playMsAt(kim), { interval: 100 }).toBeGreaterThan(2500);
  return kim;
}

describe("a racer's time", () => {
  it("runs on while the table is out of memory", async () => {
    const server = await ownServer();
    const kim = await racing(server);
    const [before, leftAt] = [await playMsAt(kim), performance.now()];
    await kim.close();
    await expect.poll(() => metric(server, "dice_night_tables")).toBe(0);
    const awayMs = performance.now() - leftAt;
    expect(await playMsAt(await kim.rejoin(server))).toBeGreaterThanOrEqual(before + awayMs - 5);
  });

  it.each([
    ["SIGTERM", 0],
    ["SIGKILL", 1500],
  ])("is kept through a %s, without the downtime", async (signal, lostAtMost) => {
    const server = await ownServer();
    const kim = await racing(server);
    const watcher = await Guest.join(server, kim.code, { watch: true });
    const [askedAt, before] = [performance.now(), await playMsAt(watcher)];
    await server.kill(signal);
    const upMs = performance.now() - askedAt;
    await server.start();
    const after = await playMsAt(await watcher.rejoin(server));
    expect(after).toBeGreaterThanOrEqual(before - lostAtMost);
    expect(after).toBeLessThanOrEqual(before + upMs + 1);
  });
});
