import { expect, it } from "vitest";
import { DAY, Evening, SECOND, SHORT } from "../../test/kit.ts";

const stored = ({ disk: { data, game, results, chat } }) => JSON.stringify({ data, game, results, chat });

it.each(["playing", "over"])("leaves no name in the phase %s, and the game goes on to its end", async (phase) => {
  const evening = new Evening(SHORT);
  const [kim, ana] = await evening.start("Kim", "Anastasia");
  await evening.finish();
  await ana.do("chat", { text: "I am off" });
  await kim.do("chat", { text: "Bye" });
  const tablet = await evening.join("tablet", { transfer: await ana.link({}) });
  await ana.drop();
  if (phase === "playing") await kim.do("start");
  await tablet.do("forget");
  expect([tablet.heard.place.invite, tablet.seats]).toEqual([undefined, []]);
  expect(stored(evening) + JSON.stringify([evening.view, kim.heard.audience])).not.toMatch(/Anastasia|I am off/);
  await evening.finish();
  await kim.do("history");
  expect([
    kim.heard.history.record.players,
    kim.heard.chatLog.length,
    kim.heard.ranking.map(({ name }) => name),
  ]).toEqual([["Kim", "Anon"], 1, ["Kim"]]);
});

it("forgets one of two on a phone, and passes the creator's rights on", async () => {
  const evening = new Evening(SHORT);
  const [kim, ana] = await evening.seat("Kim", "Ana");
  await ana.do("addPlayer", { name: "Mo" });
  expect(await ana.ask("forget", { player: evening.idOf("Kim") })).toBe("noSuchPerson");
  await ana.do("forget", { player: evening.idOf("Mo") });
  await kim.do("forget");
  expect([evening.names, evening.view.creatorPerson, ana.heard.you.host]).toEqual([["", "Ana"], ana.person, true]);
});

it("forgets the lines of someone who has only talked", async () => {
  const evening = new Evening(SHORT);
  await evening.seat("Kim");
  const visitor = await evening.join("Zacharias", { sit: false });
  await visitor.do("chat", { text: "Something rash" });
  await visitor.do("forget");
  expect(stored(evening)).not.toMatch(/Zacharias|Something rash/);
});

it("makes no heir of a stranger", async () => {
  const evening = new Evening(SHORT);
  const [kim] = await evening.seat("Kim");
  await kim.drop();
  const [stranger] = await evening.seat("Zed");
  await stranger.do("forget");
  expect(stranger.heard.place.heir).toBe(false);
});

it("masks the names, and erases them later, where the store fails in between", async () => {
  const evening = new Evening(SHORT);
  const [, ana] = await evening.start("Kim", "Ana");
  const id = evening.idOf("Ana");
  const erased = [];
  evening.disk.eraseNames = async (_table, ids) => {
    if (erased.push(ids) === 1) await evening.crash().then(() => new Promise(() => {}));
  };
  void ana.do("forget");
  await evening.pass(SECOND);
  expect(evening.disk.data.erasing).toEqual([id]);
  await evening.join("Kim");
  await evening.pass(SECOND);
  expect([erased, evening.disk.data.erasing]).toEqual([[[id], [id]], []]);
});

it("has the last chat lines next week, with those for a team still for it alone", async () => {
  const evening = new Evening({ format: "twoVsTwo" });
  const [kim, ana, mo] = await evening.seat("Kim", "Ana", "Mo");
  await kim.do("chat", { text: "Same time next week" });
  await kim.do("chat", { text: "We will get them", team: true });
  await evening.pass(SECOND);
  await evening.crash(7 * DAY);
  for (const device of [ana, mo]) await device.connect();
  expect([ana, mo].map(({ heard }) => heard.chatLog.map(({ text }) => text))).toEqual([
    ["Same time next week"],
    ["Same time next week", "We will get them"],
  ]);
});
