import { range } from "@dice-night/engine";
import { LIMITS } from "@dice-night/protocol";
import { expect, it } from "vitest";
import { Evening, SECOND, SHORT, simulatedTime } from "../../test/kit.ts";
import { Poll } from "./poll.ts";

const sent = ({ messages }, wanted) => messages.filter(({ type }) => type === wanted);

/** In Dice 10,000, Kim has rolled a 1 and may stay or keep it. */
async function atAChoice() {
  const evening = new Evening({ opening: 0 }, { game: "tenThousand" });
  const [kim] = await evening.start("Kim", "Ana");
  evening.chance.loaded.push([6], [1], [1, 2, 3, 4, 6], [1, 2, 3, 3]);
  for (const _roll of range(3)) await [...evening.devices.values()].find((device) => device.nextMove()).move();
  const vote = (device, choice, at) =>
    device.ask("vote", { gameId: evening.view.gameId, n: evening.view.moveCount, choice, ...at });
  return { evening, kim, vote };
}

it("counts one vote for each device, which it can change, and stores none", async () => {
  const { evening, kim, vote } = await atAChoice();
  const [mo, lee] = [await evening.join("Mo"), await evening.join("Lee", { watch: true })];
  const mosTab = await evening.join("Mo", { watch: true });
  await evening.pass(0);
  const { data, moves } = structuredClone({ ...evening.disk });
  for (const voter of [mo, lee]) await vote(voter, "stay");
  await vote(mosTab, "keep");
  await evening.pass(SECOND);
  expect(kim.heard.votes).toMatchObject({ gameId: evening.view.gameId, n: 3, choices: { stay: 1, keep: 1 } });
  expect(mo.heard.ballot).toEqual({ n: 3, choice: "keep", backed: "", backs: "" });
  expect(evening.disk).toMatchObject({ data, moves });

  await lee.connect();
  expect(lee.heard).toMatchObject({ votes: kim.heard.votes, ballot: { n: 3, choice: "stay" } });

  await kim.do("move", { seat: 0, n: 2, type: "keep", faces: [1] });
  await vote(lee, "keep");
  await evening.pass(SECOND);
  expect([kim.heard.votes.n, kim.heard.votes.choices]).toEqual([4, { keep: 1 }]);
});

it("takes no vote from a player, for another moment, or where there is no such choice", async () => {
  const { evening, kim, vote } = await atAChoice();
  const mo = await evening.join("Mo");
  expect(await vote(kim, "stay")).toBe("playersDoNotVote");
  expect(await vote(mo, "stay", { n: 2 })).toBe("staleMove");
  expect(await vote(mo, "stay", { gameId: "other" })).toBe("staleMove");
  expect(await vote(mo, "__proto__")).toBe("noSuchChoice");
  expect(await mo.ask("back", { player: evening.idOf("Kim") })).toBe("gameRunning");
  await kim.do("abandon");
  await kim.do("start");
  expect(await vote(mo, "roll")).toBe("noSuchChoice");
  await evening.pass(SECOND);
  for (const device of [kim, mo]) expect([...sent(device, "votes"), ...sent(device, "ballot")]).toEqual([]);
});

it("takes votes on DICEN's ways to close a roll, by their keys", async () => {
  const evening = new Evening();
  const [kim] = await evening.start("Kim");
  const mo = await evening.join("Mo", { watch: true });
  const vote = (choice) => mo.ask("vote", { gameId: evening.view.gameId, n: evening.view.moveCount, choice });
  expect(await vote("r2")).toBe("noSuchChoice");
  evening.chance.loaded.push([1, 2]);
  await kim.move();
  expect([await vote("close"), await vote("c04")]).toEqual(["noSuchChoice", "noSuchChoice"]);
  await vote("c0102");
  await evening.pass(SECOND);
  expect(kim.heard.votes.choices).toEqual({ c0102: 1 });
});

it("sends a tally every 300 ms at most, and always the last", async () => {
  const { evening, kim, vote } = await atAChoice();
  for (const index of range(100)) {
    await vote(await evening.join(`Watcher ${index}`, { watch: true }), "stay");
    await evening.pass(10);
  }
  await evening.pass(SECOND);
  expect(sent(kim, "votes")).toHaveLength(5);
  expect(kim.heard.votes.choices).toEqual({ stay: 100 });
});

it("carries the picks of a winner into the game, but none for a player who has gone or from the banned", async () => {
  const evening = new Evening(SHORT);
  const [kim, ana] = await evening.seat("Kim", "Ana");
  const [kimsId, anasId] = ["Kim", "Ana"].map((name) => evening.idOf(name));
  const [mo, lee, troll] = await Promise.all(["Mo", "Lee", "Troll"].map((name) => evening.join(name, { sit: false })));
  expect(await mo.ask("back", { player: "p9" })).toBe("noSuchPerson");
  for (const fan of [mo, troll]) await fan.do("back", { player: kimsId });
  await lee.do("back", { player: anasId });
  await evening.pass(SECOND);
  expect(kim.heard.votes.nextBackers).toEqual({ [kimsId]: 2, [anasId]: 1 });

  await ana.do("leave");
  await kim.do("remove", { person: troll.person });
  expect(lee.heard.ballot.backs).toBe("");
  await kim.do("start");
  expect(mo.heard.ballot).toEqual({ n: 0, choice: "", backed: kimsId, backs: "" });
  await evening.finish();
  await evening.pass(SECOND);
  const { gameId } = evening.view;
  expect(kim.heard.votes).toEqual({ gameId, n: 0, choices: {}, backers: { [kimsId]: 1 }, nextBackers: {} });
});

it("forgets the oldest voters rather than grow without end", () => {
  const heard = {};
  const outlet = { send: (_to, type, message) => (heard[type] = message) };
  const poll = new Poll({ gameId: null }, { followers: new Set() }, outlet, simulatedTime());
  const most = 2 * LIMITS.connectionsPerTable;
  for (const index of range(most + 1)) poll.cast(`d${index}`, { backs: "p0" });
  poll.greet({ device: "d0", told: {} });
  expect([heard.votes.nextBackers.p0, heard.ballot.backs]).toEqual([most, ""]);
});
