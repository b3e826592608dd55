// At its bound, each of a table's lists refuses with a cause, or drops only what nobody will miss.
import { range } from "@dice-night/engine";
import { LIMITS } from "@dice-night/protocol";
import { describe, expect, it } from "vitest";
import { Evening, SECOND, SHORT } from "../../test/kit.ts";

const guests = (count, kind = "Guest") => range(count).map((number) => `${kind} ${number}`);

describe("the queue", () => {
  async function queueing(count) {
    const evening = new Evening();
    const [kim] = await evening.start("Kim");
    const waiters = await evening.seat(...guests(count));
    for (const waiter of waiters) await waiter.do("sit");
    return { evening, kim, waiters };
  }

  it("refuses while it is full of people who are here, and keeps the places of those who closed their page", async () => {
    const { evening, kim, waiters } = await queueing(LIMITS.queueLength);
    const late = await evening.join("Late");
    expect(await late.ask("sit")).toBe("queueFull");
    for (const waiter of waiters) await waiter.drop();
    await late.do("sit");
    await waiters[5].connect();
    expect([kim.heard.waiting, evening.view.queued]).toEqual([["Guest 5", "Late"], 2]);
  });

  it("forgets, of very many who are gone, those who have been gone longest", async () => {
    const { evening, kim, waiters } = await queueing(1);
    for (const name of guests(100, "Passer")) {
      const passer = await evening.join(name);
      await passer.do("sit");
      await passer.drop();
      await evening.pass(SECOND);
    }
    await waiters[0].drop();
    await evening.crash();
    await kim.connect();
    const names = evening.disk.data.queue.map((id) => evening.disk.data.players.find((each) => each.id === id).name);
    expect(names).toEqual(["Guest 0", ...guests(100, "Passer").slice(-95)]);
  });

  it("takes everyone who loses a seat to a smaller game, however full it is", async () => {
    const evening = new Evening({ turns: "together" });
    const [kim] = await evening.seat("Kim", ...guests(29 + LIMITS.queueLength));
    await kim.do("configure", { game: "dicen" });
    expect(kim.heard.waiting).toHaveLength(26 + LIMITS.queueLength);
  });
});

it("seats or queues the whole audience, where the host asks for that", async () => {
  const evening = new Evening();
  const [kim] = await evening.seat("Kim");
  for (const name of guests(50)) await evening.join(name, { sit: false });
  await kim.do("configure", { game: "dicen", rules: { turns: "together" }, seatAll: true });
  expect([evening.names.length, kim.heard.waiting.length]).toEqual([30, 21]);
});

it("keeps a leader's row in the standings, however many newcomers follow", async () => {
  const evening = new Evening({ ...SHORT, turns: "together" });
  const [kim, leader] = await evening.seat("Kim", "Leader");
  await kim.do("stand");
  async function playWith(players) {
    evening.chance.loaded = players.map(() => [1, 2]);
    await kim.do("start");
    for (const player of players) await player.move();
    await kim.do("toLobby");
  }
  for (const _game of range(3)) await playWith([leader]);
  await leader.do("leave");
  for (const batch of range(11)) {
    const newcomers = await evening.seat(...guests(30, `Batch ${batch}`));
    await playWith(newcomers);
    for (const newcomer of newcomers) await newcomer.do("leave").then(() => newcomer.drop());
  }
  const names = kim.heard.ranking.map(({ name }) => name);
  expect([names.length, names[0], names.includes("Batch 10 0"), names.includes("Batch 0 29")]).toEqual([
    300,
    "Leader",
    true,
    false,
  ]);
});

it("lets all who were there at a lock come back, also to a sleeping table, and lists them all to the host", async () => {
  const evening = new Evening();
  const [kim] = await evening.seat("Kim");
  const crowd = [];
  for (const name of guests(300)) crowd.push(await evening.join(name, { sit: false }));
  await evening.pass(SECOND);
  expect(kim.heard.audience).toHaveLength(300);
  await kim.do("settings", { locked: true });
  await evening.crash(3600 * SECOND);
  const refusals = [];
  for (const watcher of crowd) refusals.push(await watcher.connect());
  expect(new Set(refusals)).toEqual(new Set([undefined]));
});

it("refuses a claim beyond those that the host has yet to answer, unless their senders have gone", async () => {
  const evening = new Evening();
  const [kim, dead] = await evening.start("Kim", "Ana");
  await dead.drop();
  const claim = { player: evening.idOf("Ana") };
  const [late, ...claimants] = await evening.seat(...guests(LIMITS.claims + 1));
  for (const claimant of claimants) await claimant.do("claim", claim);
  expect([await late.ask("claim", claim), kim.heard.claims.length]).toEqual(["tooManyClaims", LIMITS.claims]);
  await claimants[3].drop();
  await late.do("claim", claim);
  expect(kim.heard.claims.at(-1).name).toBe("Guest 0");
});
