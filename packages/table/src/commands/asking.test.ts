import { expect, it } from "vitest";
import { Evening } from "../../test/kit.ts";

it("lists the moves that a seat may send now, and none out of turn or in a pause", async () => {
  const [kim, ana] = await new Evening().start("Kim", "Ana");
  const legalFor = (seat) => kim.do("legal", { seat }).then(() => kim.heard.legal);
  expect([await legalFor(0), await legalFor(1)]).toEqual([
    { seat: 0, n: 0, moves: [{ seat: 0, type: "roll", count: 2 }] },
    { seat: 1, n: 0, moves: [] },
  ]);
  await kim.move();
  const { n, moves } = await legalFor(0);
  await ana.do("pause", { paused: true });
  expect((await legalFor(0)).moves).toEqual([]);
  await ana.do("pause", { paused: false });
  await kim.do("move", { ...moves.at(-1), n });
  expect([await kim.ask("legal", { seat: 2 }), ana.heard.legal]).toEqual(["emptySeat", undefined]);
});

it("lets someone who only watches cheer without a name, where the host lets watchers talk", async () => {
  const evening = new Evening();
  const [kim] = await evening.seat("Kim");
  const watcher = await evening.join("watcher", { watch: true, name: "Anything at all" });
  await watcher.do("react", { emoji: "🍀" });
  expect(kim.heard.react).toMatchObject({ emoji: "🍀", name: "" });
  expect(await watcher.ask("chat", { text: "Hi" })).toBe("watchOnly");
  await kim.do("settings", { chat: "players" });
  expect(await watcher.ask("react", { emoji: "🍀" })).toBe("chatClosed");
});

it("keeps a team's lines from rivals, watchers and its own TV, also in the log and once the teams have changed", async () => {
  const evening = new Evening({ format: "twoVsTwo" });
  const [kim, ana, mo, robin] = await evening.seat("Kim", "Ana", "Mo", "Robin");
  const [watcher, pest] = await evening.seat("Watcher", "Pest");
  const kimsTv = await evening.join("Kim", { watch: true });
  const all = [kim, mo, ana, robin, watcher, kimsTv];
  await kim.do("chat", { text: "Good luck" });
  await kim.do("chat", { text: "Take the 9", team: true });
  expect(all.map(({ heard }) => [heard.chat.text, heard.chat.team])).toEqual([
    ...Array(2).fill(["Take the 9", true]),
    ...Array(4).fill(["Good luck", undefined]),
  ]);
  expect(await watcher.ask("chat", { text: "Psst", team: true })).toBe("notSeated");

  const logs = () => all.map(({ heard }) => heard.chatLog.length);
  await kim.do("swap", { from: 1, to: 2 });
  await kim.do("remove", { person: pest.heard.place.person });
  expect(logs()).toEqual([2, 2, 1, 1, 1, 1]);
  for (const each of all) await each.do("follow");
  expect(logs()).toEqual([2, 2, 1, 1, 1, 1]);
});
