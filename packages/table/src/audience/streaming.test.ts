import { describe, expect, it } from "vitest";
import { Evening, SHORT } from "../../test/kit.ts";

describe("a TV", () => {
  it("is counted among the spectators, and as a screen", async () => {
    const evening = new Evening();
    await evening.join("Kim", { screen: true });
    await evening.join("Ana", { watch: true });
    const tv = await evening.join("tv", { watch: true, screen: true });
    expect(evening.view).toMatchObject({ spectators: 2, screens: 1 });
    await tv.drop();
    expect(evening.view).toMatchObject({ spectators: 1, screens: 0 });
  });

  it("opens a table that the first to join creates and hosts, also after a restart", async () => {
    const evening = new Evening(undefined, { creator: null });
    const tv = await evening.join("tv", { watch: true, screen: true });
    expect([tv.heard.you.host, evening.view.hostPerson]).toEqual([false, ""]);
    await evening.crash();
    const [ana, mo] = await evening.seat("Ana", "Mo");
    expect(evening.view).toMatchObject({ hostName: "Ana", hostPerson: ana.person, creatorPerson: ana.person });
    await evening.crash();
    for (const device of [mo, ana]) await device.connect();
    expect([ana.heard.you.host, mo.heard.you.host]).toEqual([true, false]);
  });
});

it.each([
  ["everyone", [undefined, undefined, undefined]],
  ["players", [undefined, undefined, "chatClosed"]],
  ["off", ["chatClosed", "chatClosed", "chatClosed"]],
])("opens chat and reactions to %s", async (chat, causes) => {
  const evening = new Evening();
  const hostPlayerWatcher = [
    await evening.join("Kim", { sit: false }),
    await evening.join("Ana"),
    await evening.join("Mo", { sit: false }),
  ];
  await hostPlayerWatcher[0].do("settings", { chat, codeHidden: true });
  expect(evening.view).toMatchObject({ chat, codeHidden: true });
  for (const [index, device] of hostPlayerWatcher.entries()) {
    expect(await device.ask("chat", { text: "Hi" })).toBe(causes[index]);
    expect(await device.ask("react", { emoji: "🍀" })).toBe(causes[index]);
  }
});

describe("where newcomers only watch", () => {
  async function guarded() {
    const evening = new Evening(SHORT);
    const [kim, ana] = await evening.seat("Kim", "Ana");
    await kim.do("settings", { newcomersWatch: true });
    return { evening, kim, ana, mo: await evening.join("Mo", { animal: "bee" }) };
  }

  it("their name reaches the host alone, whatever they send", async () => {
    const { evening, kim, ana, mo } = await guarded();
    expect(mo.heard.place.newcomer).toBe(true);
    for (const type of ["sit", "chat", "react", "askToStart"])
      expect(await mo.ask(type, { text: "Hi", emoji: "🍀" }), type).toBe("watchOnlyUntilSeated");
    await mo.do("back", { player: evening.idOf("Ana") });
    await kim.drop();
    await mo.do("claim", { player: evening.idOf("Kim") });
    await kim.connect();
    expect(kim.heard.audience).toEqual([{ person: mo.person, name: "Mo", waiting: false }]);
    expect(JSON.stringify([evening.view, ana.messages])).not.toContain('"Mo"');
  });

  it("the host seats them, and then they may stand and sit as anyone", async () => {
    const { evening, kim, ana, mo } = await guarded();
    expect(await ana.ask("admit", { person: mo.person })).toBe("notHost");
    for (const person of ["nobody", ana.person]) expect(await kim.ask("admit", { person })).toBe("notWatching");
    await kim.do("admit", { person: mo.person });
    expect(evening.view.seats[2]).toMatchObject({ name: "Mo", animal: "bee" });
    expect(mo.heard.place).not.toHaveProperty("newcomer");
    for (const type of ["stand", "chat", "sit"]) await mo.do(type, { text: "Hi" });
  });

  it("the host queues them during a game", async () => {
    const { evening, kim, mo } = await guarded();
    await kim.do("start");
    await kim.do("admit", { person: mo.person });
    expect(kim.heard.waiting).toEqual(["Mo"]);
    await evening.finish();
    expect(evening.names).toEqual(["Kim", "Ana", "Mo"]);
  });

  it("a player's link still brings a new device in", async () => {
    const { evening, ana } = await guarded();
    expect((await evening.join("tablet", { transfer: await ana.link() })).seats).toEqual([1]);
    expect(ana.heard.place).not.toHaveProperty("newcomer");
  });
});
