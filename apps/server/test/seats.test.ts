import { JOIN_STATUS } from "@dice-night/protocol";
import { describe, expect, it } from "vitest";
import {
  fetchRecord,
  Guest,
  namesAt,
  newToken,
  refusalOf,
  seatedTable,
  startedTable,
  until,
} from "./support/client.ts";
import { sharedServer } from "./support/suite.ts";

const server = sharedServer({ STALL_MS: 200, HOST_AWAY_MS: 200 });

const LONG = { rules: { goal: "goGo", format: "lordOfTheBoard", rounds: 10 } };

describe("a seat", () => {
  it("is never taken by a name alone", async () => {
    const [kim] = await startedTable(server, ["Kim"]);
    await kim.close();
    expect((await Guest.join(server, kim.code, { name: "Kim" })).you).toEqual({ seats: [], host: false });
  });

  it("moves to another device by a key that works once, past a lock", async () => {
    const [kim] = await startedTable(server, ["Kim", "Ana"], LONG);
    await kim.do("settings", { locked: true });
    await kim.do("transfer");
    const byKey = (transfer) => Guest.join(server, kim.code, { name: undefined, transfer });
    expect(await refusalOf(byKey("made-up"))).toBe(JOIN_STATUS.badTransfer);
    const tablet = await byKey(kim.last("transfer").key);
    expect(tablet.you).toEqual({ seats: [0], host: true });
    await until(() => kim.you.seats.length === 0 && !kim.you.host);
    expect(await refusalOf(byKey(kim.last("transfer").key))).toBe(JOIN_STATUS.badTransfer);
    await (await tablet.rejoin(server)).move();
  });

  it("moves alone where a device holds several", async () => {
    const [kim] = await seatedTable(server, ["Kim"]);
    await kim.do("addPlayer", { name: "Mo" });
    await kim.do("transfer", { seat: 1 });
    const mo = await Guest.join(server, kim.code, { transfer: kim.last("transfer").key });
    expect([mo.you, namesAt(mo)]).toEqual([{ seats: [1], host: false }, ["Kim", "Mo"]]);
  });

  it("is handed by the host to someone watching, once its device is gone", async () => {
    const [kim, ana] = await startedTable(server, ["Kim", "Ana"], LONG);
    const newPhone = await Guest.join(server, kim.code, { name: "Ana again" });
    await until(() => kim.last("audience")?.length === 1);
    const handOver = { seat: 1, person: kim.last("audience")[0].person };
    expect(await kim.ask("giveSeat", handOver)).toBe("stillConnected");
    await ana.close();
    await kim.do("giveSeat", handOver);
    await until(() => newPhone.you.seats[0] === 1);
    expect((await ana.rejoin(server)).you.seats).toEqual([]);
  });

  it("gets a stand-in when it stalls, whose moves are marked, until its player takes it back", async () => {
    const [kim, ana] = await startedTable(server, ["Kim", "Ana"], LONG);
    await until(() => ana.state.seats[0].stalled);
    expect(await kim.ask("standIn", { seat: 1 })).toBe("notStalled");
    await ana.do("standIn", { seat: 0 });
    await until(() => kim.state.toMove === 0b10);
    await kim.do("takeBack");
    expect(kim.state.seats[0]).toMatchObject({ standIn: false, stalled: false });
    const { moves } = await fetchRecord(server, kim.state.gameId);
    expect(moves.map(({ by }) => by)).toEqual(["standIn", "standIn"]);
  });

  it("gets a stand-in at once when its player leaves, and is free after the game", async () => {
    const [kim, ana] = await startedTable(server, ["Kim", "Ana"], { rules: { rounds: 1 } });
    await ana.do("leave");
    expect([ana.you.seats, ana.state.seats[1].left, ana.state.seats[1].standIn]).toEqual([[], true, true]);
    await ana.do("takeBack");
    expect(ana.you.seats).toEqual([1]);
    await ana.do("leave");
    kim.autoplay();
    await until(() => kim.state.phase === "over");
    expect(namesAt(kim)).toEqual(["Kim"]);
  });
});

describe("hosting", () => {
  it("passes on when the host is away, and back when the creator returns", async () => {
    const [kim, ana] = await seatedTable(server, ["Kim", "Ana"]);
    await kim.close();
    await until(() => ana.you.host);
    expect(await ana.ask("remove", { seat: 0 })).toBe("cannotRemove");
    expect((await kim.rejoin(server, { watch: true })).you.host).toBe(false);
    expect((await kim.rejoin(server)).you.host).toBe(true);
    await until(() => !ana.you.host);
  });

  it("passes on at once when the host leaves", async () => {
    const [kim, ana] = await seatedTable(server, ["Kim", "Ana"]);
    await kim.do("leave");
    expect(kim.you).toEqual({ seats: [], host: false });
    await until(() => ana.you.host);
  });
});

describe("the host", () => {
  it("removes someone for good", async () => {
    const [kim, ana] = await seatedTable(server, ["Kim", "Ana"]);
    await kim.do("remove", { seat: 1 });
    await until(() => ana.closed);
    expect(namesAt(kim)).toEqual(["Kim"]);
    for (const watch of [false, true]) expect(await refusalOf(ana.rejoin(server, { watch }))).toBe(JOIN_STATUS.removed);
  });

  it("locks the table against newcomers, but not against those who were there", async () => {
    const [kim, ana] = await seatedTable(server, ["Kim", "Ana"]);
    const tv = await Guest.join(server, kim.code, { watch: true });
    await kim.do("settings", { locked: true });
    for (const watch of [false, true])
      expect(await refusalOf(Guest.join(server, kim.code, { watch }))).toBe(JOIN_STATUS.locked);
    for (const guest of [ana, tv]) expect(await refusalOf(guest.rejoin(server))).toBe("joined");
    await kim.do("settings", { locked: false });
    expect(await refusalOf(Guest.join(server, kim.code))).toBe("joined");
  });

  it("turns spectators off, which leaves free seats open", async () => {
    const [kim] = await seatedTable(server, ["Kim"]);
    const tv = await Guest.join(server, kim.code, { watch: true });
    await kim.do("settings", { spectatorsAllowed: false });
    await until(() => tv.closed);
    expect(await refusalOf(tv.rejoin(server))).toBe(JOIN_STATUS.noSpectators);
    expect(await refusalOf(Guest.join(server, kim.code))).toBe("joined");
    await kim.do("start");
    expect(await refusalOf(Guest.join(server, kim.code, { token: newToken() }))).toBe(JOIN_STATUS.noSpectators);
  });
});

it("lets players pause and nudge", async () => {
  const [kim, ana] = await startedTable(server, ["Kim", "Ana"], LONG);
  await ana.do("nudge", { seat: 0 });
  expect(await ana.ask("nudge", { seat: 0 })).toBe("tooFast");
  await until(() => kim.last("nudge")?.name === "Ana");
  await ana.do("pause", { paused: true });
  expect(await kim.ask("move", kim.nextMove())).toBe("paused");
  await kim.do("pause", { paused: false });
  await kim.move();
});
