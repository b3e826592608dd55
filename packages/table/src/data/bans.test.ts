import { LIMITS } from "@dice-night/protocol";
import { describe, expect, it } from "vitest";
import { Evening, SHORT } from "../../test/kit.ts";
import { playersShownTo } from "../views/summary.ts";
import { hashOf } from "./identity.ts";

describe("a ban", () => {
  it("hits everyone on the device, names them, and can be lifted", async () => {
    const evening = new Evening();
    const [kim, ana] = await evening.seat("Kim", "Ana");
    const { person } = ana;
    await ana.do("addPlayer", { name: "Mo" });
    const transfer = await ana.link();
    await kim.do("remove", { player: evening.idOf("Mo") });
    expect([evening.names, ana.connection, kim.heard.bans]).toEqual([
      ["Kim"],
      null,
      [{ person, names: ["Ana", "Mo"] }],
    ]);
    expect(await ana.connect()).toBe("removed");
    expect(await evening.device("spare", { transfer }).connect()).toBe("badTransfer");

    await kim.do("unban", { person });
    await ana.connect();
    expect([evening.names, kim.heard.bans]).toEqual([["Kim", "Ana"], []]);
  });

  it("stays with the device when its seat in the game is handed on", async () => {
    const evening = new Evening();
    const [kim, ana] = await evening.start("Kim", "Ana");
    await kim.do("remove", { seat: 1 });
    const mo = await evening.join("Mo");
    await kim.do("giveSeat", { seat: 1, person: mo.person });
    expect([await mo.connect(), mo.seats, await ana.connect()]).toEqual([undefined, [1], "removed"]);
  });
});

describe("a banned name", () => {
  async function withTroll() {
    const evening = new Evening(SHORT);
    const [kim, troll] = await evening.seat("Kim", "Troll");
    await troll.do("addPlayer", { name: "Troll's pal" });
    const tv = await evening.join("tv", { watch: true });
    for (const device of [troll, kim]) await device.do("chat", { text: "Hi" });
    await kim.do("start");
    async function shown() {
      await tv.do("history");
      const { data, game: stored, moves } = evening.disk;
      const summary = await playersShownTo(hashOf("Kim"), data, async () => ({ stored, moves }));
      return JSON.stringify([evening.view, { ...tv.heard, chat: null }, summary]);
    }
    return { evening, kim, troll, tv, shown };
  }

  it.each(["in a game", "after a game", "after an abandoned game"])(
    "leaves every screen %s, stays in the stored record, and returns",
    async (when) => {
      const { evening, kim, troll, tv, shown } = await withTroll();
      await (when === "after an abandoned game" ? kim.do("abandon") : evening.finish());
      if (when === "in a game") await kim.do("start");
      const before = { game: evening.disk.game, ranking: tv.heard.ranking };
      const { person } = troll;
      for (const _twice of [1, 2]) await kim.do("remove", { person });
      expect(await shown()).not.toContain("Troll");
      expect(tv.heard.lineup).toEqual({ gameId: evening.view.gameId, names: ["Kim", "Tally", "Nudge"] });
      expect(tv.heard.chatLog.map(({ name }) => name)).toEqual(["Kim"]);
      expect(tv.heard.ranking.filter(({ name }) => name !== "Kim")).toEqual([]);
      expect(kim.heard.bans).toEqual([{ person, names: ["Troll", "Troll's pal"] }]);
      expect(evening.disk.game).toEqual(before.game);

      await evening.crash();
      for (const device of [kim, tv]) await device.connect();
      expect(await shown()).not.toContain("Troll");
      await kim.do("unban", { person });
      expect([tv.heard.lineup.names, tv.heard.ranking]).toEqual([before.game.players, before.ranking]);
    },
  );

  it("does not go with its seat to someone else, and neither does the mask", async () => {
    const { evening, kim, troll, tv, shown } = await withTroll();
    await kim.do("remove", { person: troll.person });
    await kim.do("giveSeat", { seat: 1, person: (await evening.join("Mo")).person });
    expect([evening.names, await shown()]).toEqual([["Kim", "Mo", "Nudge"], expect.not.stringContaining("Troll")]);
    await evening.finish();
    await kim.do("start");
    expect(tv.heard.lineup.names).toEqual(["Kim", "Mo"]);
  });
});

it("refuses one ban too many, and forgets none", async () => {
  const evening = new Evening();
  const [kim] = await evening.seat("Kim");
  await evening.unload();
  evening.disk.data.bans = Array.from({ length: LIMITS.bans }, (_, at) => ({
    device: `d${at}`,
    names: [],
    players: [],
  }));
  await evening.crash();
  await kim.connect();
  const { person } = await evening.join("Troll");
  expect([await kim.ask("remove", { person }), kim.heard.bans.length]).toEqual(["tooManyBans", LIMITS.bans]);
  await kim.do("unban", { person: "d0" });
  await kim.do("remove", { person });
});
