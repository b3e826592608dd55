import { JOIN_STATUS } from "@dice-night/protocol";
import { describe, expect, it } from "vitest";
import { createTable, Guest, namesAt, refusalOf, seatedTable, startedTable, until } from "./support/client.ts";
import { sharedServer } from "./support/suite.ts";

const server = sharedServer();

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
