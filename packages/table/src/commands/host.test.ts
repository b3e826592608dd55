import { describe, expect, it } from "vitest";
import { Evening, SECOND } from "../../test/kit.ts";

const EIGHT = ["Kim", "B", "C", "D", "E", "F", "G", "H"];

const reasonFor = (device, ...message) => device.ask(...message).then(() => device.heard.refused?.reason);

describe("the host", () => {
  it("alone configures, adds bots and starts, and only between games", async () => {
    const [kim, ana] = await new Evening().seat("Kim", "Ana");
    const lobbyMessages = [["configure", { game: "dicen" }], ["addBot", { level: "easy" }], ["shuffle"], ["start"]];
    for (const message of [...lobbyMessages, ["abandon"], ["settings", {}], ["remove", { seat: 0 }]]) {
      expect(await reasonFor(ana, ...message)).toBe("notHost");
    }
    await kim.do("start");
    for (const message of lobbyMessages) expect(await reasonFor(kim, ...message)).toBe("gameRunning");
  });

  it("is told what is wrong with rules or the number of players", async () => {
    const evening = new Evening({ format: "twoVsTwo" });
    const [kim] = await evening.seat("Kim");
    expect(await reasonFor(kim, "configure", { game: "dicen", rules: { rounds: 11 } })).toBe("badRules");
    expect(kim.heard.refused.message).toContain('"rounds"');
    expect(await reasonFor(kim, "start")).toBe("badPlayerCount");
    for (let bots = 0; bots < 3; bots++) await kim.do("addBot", { level: "easy" });
    expect(await reasonFor(kim, "addBot", { level: "easy" })).toBe("noFreeSeat");
    await kim.do("remove", { seat: 2 });
    expect(evening.names).toEqual(["Kim", "Pip", "", "Snake Eyes"]);
  });

  it("locks the table against newcomers, but not against those who were there", async () => {
    const evening = new Evening();
    const [kim, ana] = await evening.seat("Kim", "Ana");
    const tv = await evening.join("TV", { watch: true });
    await kim.do("settings", { locked: true });
    for (const watch of [false, true]) expect(await evening.device("Mo", { watch }).connect()).toBe("locked");
    for (const device of [ana, tv]) expect(await device.connect()).toBeUndefined();
    await kim.do("settings", { locked: false });
    await evening.join("Mo");
  });

  it("turns spectators off, which leaves free seats open", async () => {
    const evening = new Evening();
    const [kim] = await evening.seat("Kim");
    const tv = await evening.join("TV", { watch: true });
    await kim.do("settings", { spectatorsAllowed: false });
    expect([tv.connection, await tv.connect()]).toEqual([null, "noSpectators"]);
    await evening.join("Ana");
    await kim.do("start");
    expect(await evening.device("Mo").connect()).toBe("noSpectators");
  });

  it("is followed at once on leaving", async () => {
    const [kim, ana] = await new Evening().seat("Kim", "Ana");
    await kim.do("leave");
    expect([kim.heard.you, ana.heard.you.host]).toEqual([{ seats: [], host: false }, true]);
  });

  it("stays the host when the creator comes back only to watch", async () => {
    const evening = new Evening();
    const [kim] = await evening.seat("Kim", "Ana");
    await kim.drop();
    await evening.pass(20 * SECOND);
    await kim.connect({ watch: true });
    expect([kim.heard.you.host, evening.view.hostName]).toEqual([false, "Ana"]);
  });
});

describe("the next game", () => {
  it("seats a latecomer who asked for it, and keeps standings", async () => {
    const evening = new Evening({ rounds: 1 });
    const [kim] = await evening.start("Kim");
    const [late, idle] = await evening.seat("Late", "Idle");
    await late.do("sit");
    expect([late.seats, late.heard.place.waiting]).toEqual([[], true]);
    const firstGame = evening.view.gameId;
    await evening.finish();
    expect([late.seats, evening.view.seats.map(({ played }) => played)]).toEqual([[1], [0, -1]]);

    await kim.do("start");
    expect(evening.view).toMatchObject({ moveCount: 0, dice: [], boards: [1023, 1023], spectators: 1 });
    expect(evening.view.gameId).not.toBe(firstGame);
    await evening.finish();
    expect(kim.heard.ranking.map(({ name, games }) => `${name} ${games}`).sort()).toEqual(["Kim 2", "Late 1"]);
    expect(idle.seats).toEqual([]);
  });

  it("carries everyone along: the last seated watch where seats run out, and sit again where there is room", async () => {
    const evening = new Evening({}, { game: "tenThousand" });
    const [host, ...guests] = await evening.seat(...EIGHT);
    await host.do("swap", { from: 0, to: 7 });
    await host.do("configure", { game: "dicen" });
    expect([evening.names, evening.view.spectators]).toEqual([["Kim", "B", "C", "D"], 4]);
    expect([host.heard.waiting, guests.slice(3).flatMap(({ seats }) => seats)]).toEqual([["E", "F", "G", "H"], []]);
    await host.do("configure", { game: "tenThousand" });
    expect(evening.names).toEqual(EIGHT);
  });

  it("drops bots before people", async () => {
    const evening = new Evening({}, { game: "tenThousand" });
    const [kim] = await evening.seat("Kim");
    for (let bots = 0; bots < 4; bots++) await kim.do("addBot", {});
    await evening.join("Ana");
    await kim.do("configure", { game: "dicen" });
    expect(evening.names).toEqual(["Kim", "Pip", "Domino", "Ana"]);
  });
});
