import { JOIN_STATUS } from "@dice-night/protocol";
import { describe, expect, it } from "vitest";
import { createTable, Guest, namesAt, refusalOf, seatedTable, startedTable, until } from "./support/client.ts";
import { sharedServer } from "./support/suite.ts";

const server = sharedServer();

const EIGHT = ["A", "B", "C", "D", "E", "F", "G", "H"];

async function finish(guests) {
  for (const guest of guests) guest.autoplay();
  await until(() => guests.every(({ state }) => state.phase === "over"));
  for (const guest of guests) guest.onChange = () => {};
}

describe("joining", () => {
  it("reads the code in any case, and makes the creator the host wherever they sit", async () => {
    const { code, token } = await createTable(server);
    expect(code).toMatch(/^[BCDFGHJKMNPRSTWXZ]{4}$/);
    const ana = await Guest.join(server, code.toLowerCase(), { name: "Ana" });
    const kim = await Guest.join(server, code, { name: "Kim", token });
    expect([ana.you, kim.you]).toEqual([
      { seats: [0], host: false },
      { seats: [1], host: true },
    ]);
  });

  it("refuses a wrong code and bad options in the matchmaking answer", async () => {
    const { code } = await createTable(server);
    expect(await refusalOf(Guest.join(server, "AAAA"))).toBe(JOIN_STATUS.unknownTable);
    expect(await refusalOf(Guest.join(server, "constructor"))).toBe(JOIN_STATUS.unknownTable);
    expect(await refusalOf(Guest.join(server, code, { token: "short" }))).toBe(JOIN_STATUS.badRequest);
    expect(await refusalOf(Guest.join(server, code, { watch: "yes" }))).toBe(JOIN_STATUS.badRequest);
    for (const name of [undefined, "  ", "x".repeat(21), "a\nb"]) {
      expect(await refusalOf(Guest.join(server, code, { name }))).toBe(JOIN_STATUS.badName);
    }
  });

  it("shows the longest names as typed at a full table, and numbers a second Sam", async () => {
    const longest = [..."abcdef"].map((letter) => letter + "👩🏽‍❤️‍💋‍👨🏿".repeat(19));
    const guests = await seatedTable(server, ["Sam", "sam", ...longest], { game: "tenThousand" });
    const watcher = await Guest.join(server, guests[0].code, { watch: true, name: undefined });
    expect(namesAt(watcher)).toEqual(["Sam", "sam 2", ...longest]);
  });

  it("shows a joiner what changed while nobody listened", async () => {
    const [kim] = await seatedTable(server, ["Kim"]);
    kim.send("addBot", { level: "easy" });
    await kim.close();
    const watcher = await Guest.join(server, kim.code, { watch: true });
    expect(watcher.state.seats).toMatchObject([{ name: "Kim", connected: false }, { bot: "easy" }]);
  });

  it("tells whose turn it is without a join", async () => {
    const [kim] = await startedTable(server, ["Kim", "Ana"]);
    const summary = async () => (await fetch(`${server.url}/api/tables/${kim.code.toLowerCase()}`)).json();
    expect(await summary()).toEqual({ code: kim.code, game: "dicen", phase: "playing", toMove: 0b01 });
    for (const _move of ["roll", "close"]) await kim.move();
    expect((await summary()).toMove).toBe(0b10);
  });

  it("counts a crowd of spectators as they come and go", async () => {
    const [kim] = await seatedTable(server, ["Kim"]);
    const crowd = await Promise.all(Array.from({ length: 60 }, () => kim.rejoin(server, { watch: true })));
    await until(() => kim.state.spectators === 60);
    await Promise.all(crowd.slice(5).map((guest) => guest.close()));
    await until(() => kim.state.spectators === 5);
  });
});

describe("seats", () => {
  it("can be picked and swapped, by their holder or the host", async () => {
    const [kim, ana] = await seatedTable(server, ["Kim", "Ana"]);
    await ana.do("swap", { from: 1, to: 3 });
    expect([namesAt(ana), ana.you.seats]).toEqual([["Kim", "", "", "Ana"], [3]]);
    expect(await ana.ask("swap", { from: 0, to: 1 })).toBe("notYourSeat");
    expect(await ana.ask("swap", { from: 3, to: 4 })).toBe("noSuchSeat");
    await kim.do("swap", { from: 3, to: 0 });
    expect(namesAt(kim)).toEqual(["Ana", "", "", "Kim"]);
    await kim.do("stand");
    expect([namesAt(kim), kim.you]).toEqual([["Ana"], { seats: [], host: true }]);
    await kim.do("sit", { seat: 2 });
    expect(namesAt(kim)).toEqual(["Ana", "", "Kim"]);
  });

  it("close their gaps at the start, and everyone hears theirs again", async () => {
    const [kim, ana, mo] = await seatedTable(server, ["Kim", "Ana", "Mo"]);
    await ana.do("leave");
    await kim.do("start");
    await until(() => mo.state.phase === "playing");
    expect([namesAt(mo), mo.you.seats, ana.you.seats]).toEqual([["Kim", "Mo"], [1], []]);
    expect(kim.all("you")).toHaveLength(2);
  });

  it("can be several on one device", async () => {
    const [kim] = await seatedTable(server, ["Kim"], { rules: { rounds: 1 } });
    await kim.do("addBot", {});
    await kim.do("addPlayer", { name: "Kim" });
    await kim.do("rename", { seat: 2, name: "Mo" });
    expect([namesAt(kim), kim.you.seats]).toEqual([
      ["Kim", "Pip", "Mo"],
      [0, 2],
    ]);
    await kim.do("start");
    await finish([kim]);
  });
});

describe("the host", () => {
  it("alone configures, adds bots and starts, and only between games", async () => {
    const [kim, ana] = await seatedTable(server, ["Kim", "Ana"]);
    const lobbyMessages = [["configure", { game: "dicen" }], ["addBot", { level: "easy" }], ["shuffle"], ["start"]];
    for (const message of [...lobbyMessages, ["abandon"], ["settings", {}], ["remove", { seat: 0 }]]) {
      expect(await ana.ask(...message)).toBe("notHost");
    }
    await kim.do("start");
    for (const message of lobbyMessages) expect(await kim.ask(...message)).toBe("gameRunning");
  });

  it("is told what is wrong with rules or the number of players", async () => {
    const [kim] = await seatedTable(server, ["Kim"], { rules: { format: "twoVsTwo" } });
    expect(await kim.ask("configure", { game: "dicen", rules: { rounds: 11 } })).toBe("badRules");
    expect(kim.last("refused").message).toContain('"rounds"');
    expect(await kim.ask("start")).toBe("badPlayerCount");
    for (let bots = 0; bots < 3; bots++) await kim.do("addBot", { level: "easy" });
    expect(await kim.ask("addBot", { level: "easy" })).toBe("noFreeSeat");
    await kim.do("remove", { seat: 2 });
    expect(namesAt(kim)).toEqual(["Kim", "Pip", "", "Snake Eyes"]);
  });
});

describe("the next game", () => {
  it("seats a latecomer who asked for it, and keeps standings", async () => {
    const [kim] = await startedTable(server, ["Kim"], { rules: { rounds: 1 } });
    const [late, idle] = [await Guest.join(server, kim.code, { name: "Late" }), await Guest.join(server, kim.code)];
    await late.do("sit");
    expect([late.you.seats, late.last("place").waiting]).toEqual([[], true]);
    const firstGame = kim.state.gameId;
    await finish([kim]);
    await until(() => late.you.seats.length === 1);
    expect(late.state.seats.map(({ played }) => played)).toEqual([0, -1]);

    await kim.do("start");
    expect(kim.state).toMatchObject({ phase: "playing", moveCount: 0, dice: [], boards: [1023, 1023], spectators: 1 });
    expect(kim.state.gameId).not.toBe(firstGame);
    await finish([kim, late]);
    await kim.do("follow");
    expect(
      kim
        .last("ranking")
        .map(({ name, games }) => [name, games])
        .sort(),
    ).toEqual([
      ["Kim", 2],
      ["Late", 1],
    ]);
    expect(idle.you.seats).toEqual([]);
  });

  it("carries everyone along: the last seated watch where seats run out, and sit again where there is room", async () => {
    const guests = await seatedTable(server, EIGHT, { game: "tenThousand" });
    const [host] = guests;
    await host.do("swap", { from: 0, to: 7 });
    await host.do("configure", { game: "dicen" });
    expect([namesAt(host), host.state.spectators]).toEqual([["A", "B", "C", "D"], 4]);
    expect(host.last("waiting")).toEqual(["E", "F", "G", "H"]);
    await until(() => guests.slice(4).every(({ you }) => you.seats.length === 0));
    await host.do("configure", { game: "tenThousand" });
    expect(namesAt(host)).toEqual(EIGHT);
  });

  it("drops bots before people", async () => {
    const [kim] = await seatedTable(server, ["Kim"], { game: "tenThousand" });
    for (let bots = 0; bots < 4; bots++) await kim.do("addBot", {});
    await Guest.join(server, kim.code, { name: "Ana" });
    await kim.do("configure", { game: "dicen" });
    expect(namesAt(kim)).toEqual(["Kim", "Pip", "Domino", "Ana"]);
  });
});
