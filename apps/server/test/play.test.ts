import { checkDice, commitmentOf, readRecord, replay } from "@dice-night/engine";
import { describe, expect, it } from "vitest";
import { fetchRecord, Guest, seatedTable, startedTable, until } from "./support/client.ts";
import { sharedServer } from "./support/suite.ts";

const server = sharedServer();

const FOUR = ["Kim", "Ana", "Mo", "Robin"];

describe("a game over sockets", () => {
  it.each([
    ["2 VS 2", { rules: { format: "twoVsTwo" } }],
    ["2 VS 2 in Time Attack", { rules: { format: "twoVsTwo", goal: "timeAttack", rounds: 2 } }],
    ["Lord of the Board", { rules: { format: "lordOfTheBoard" } }],
    ["Dice 10,000", { game: "tenThousand", rules: { target: 2000 } }],
  ])("shows every move of %s to four players and a spectator, one patch each", async (_name, table) => {
    const players = await startedTable(server, FOUR, table);
    const watcher = await Guest.join(server, players[0].code, { watch: true });
    await until(() => watcher.shown);
    for (const player of players) player.autoplay();
    const everyone = [...players, watcher];
    await until(() => everyone.every(({ state }) => state.phase === "over"));

    const record = await fetchRecord(server, watcher.state.gameId);
    const { position } = replay(readRecord(record));
    expect(record.players).toEqual(FOUR);
    expect(checkDice(record.fairness, record.moves).kind).toBe("fair");
    for (const guest of everyone) {
      expect(guest.shown.moves).toEqual(record.moves);
      expect(guest.state).toMatchObject({ toMove: 0, boards: position.boards, spectators: 1 });
      expect(guest.state.seats.map(({ score }) => score)).toEqual(position.scores);
      expect(guest.all("refused")).toEqual([]);
    }
    for (const [seat, view] of watcher.state.seats.entries()) {
      const own = record.moves.filter((move) => move.seat === seat);
      expect(view).toMatchObject({ moves: own.length, dice: own.findLast(({ dice }) => dice).dice });
    }
  });

  it.each([
    ["dicen", {}],
    ["tenThousand", { target: 1000 }],
  ])("is played to its end by bots of every level in %s", async (game, rules) => {
    const [host] = await seatedTable(server, ["Kim"], { game, rules });
    for (const level of ["easy", "casual", "expert"]) await host.do("addBot", { level });
    await host.do("start");
    host.autoplay();
    await until(() => host.state.phase === "over");
    const { moves, bots } = await fetchRecord(server, host.state.gameId);
    expect(bots).toEqual([null, "easy", "casual", "expert"]);
    expect(moves.filter(({ seat, by }) => by !== (seat === 0 ? undefined : "bot"))).toEqual([]);
  });

  it("plays a repeated message once", async () => {
    const [kim] = await startedTable(server, ["Kim"], { rules: { goal: "goGo", sevenToGo: "retry" } });
    const roll = kim.nextMove();
    await kim.do("move", roll);
    expect(await kim.ask("move", roll)).toBe("staleMove");
    expect(kim.state.moveCount).toBe(1);
  });

  it("refuses moves out of turn, for others' seats, by spectators and against the rules", async () => {
    const [kim, ana] = await startedTable(server, ["Kim", "Ana"]);
    const late = await Guest.join(server, kim.code);
    const kimsTv = await kim.rejoin(server, { watch: true });
    const roll = { type: "roll", count: 2, n: 0 };
    expect(await ana.ask("move", { ...roll, seat: 1 })).toBe("notYourTurn");
    expect(await ana.ask("move", { ...roll, seat: 0 })).toBe("notYourSeat");
    expect(await late.ask("move", { ...roll, seat: 0 })).toBe("notYourSeat");
    expect(await kimsTv.ask("move", { ...roll, seat: 0 })).toBe("watchOnly");
    expect(await kim.ask("move", { ...roll, seat: 0, count: 1 })).toBe("illegalMove");
    expect(await kim.ask("move", { ...roll, seat: 0, count: 3 })).toBe("badMove");
    expect(kimsTv.you).toEqual({ seats: [], host: false });
    expect(kim.state.moveCount).toBe(0);
  });

  it("takes neither dice, time nor marks from a client", async () => {
    const [kim] = await startedTable(server, ["Kim"]);
    await kim.do("move", { ...kim.nextMove(), dice: [9, 9], at: -5, by: "bot" });
    const [move] = (await fetchRecord(server, kim.state.gameId)).moves;
    expect(Object.keys(move).sort()).toEqual(["at", "count", "dice", "seat", "type"]);
    expect(Math.max(...move.dice)).toBeLessThanOrEqual(6);
    expect(move.at).toBeGreaterThanOrEqual(0);
  });

  it("returns a reloading player to the same seat and dice, and keeps two tabs live", async () => {
    const [kim, ana] = await startedTable(server, ["Kim", "Ana"]);
    await kim.move();
    const { dice } = kim.state;
    await kim.close();
    await until(() => !ana.state.seats[0].connected);
    const [first, second] = [await kim.rejoin(server), await kim.rejoin(server, { name: undefined })];
    for (const tab of [first, second]) {
      expect(tab.you).toEqual({ seats: [0], host: true });
      expect(tab.state).toMatchObject({ dice, spectators: 0 });
    }
    await second.move();
    await until(() => first.state.moveCount === 2);
    await second.close();
    expect((await ana.rejoin(server)).state.seats[0].connected).toBe(true);
  });
});

describe("checkable dice", () => {
  it("commits first, freezes each seat's entropy, and keeps the secret until the game has ended", async () => {
    const [kim, ana, mo] = await seatedTable(server, ["Kim", "Ana", "Mo"]);
    const { commitment } = kim.state;
    await kim.do("entropy", { commitment, value: "abc123" });
    await mo.do("entropy", { commitment, value: "ff" });
    expect(await ana.ask("entropy", { commitment: "0".repeat(64), value: "01" })).toBe("staleCommitment");
    expect(await ana.ask("entropy", { commitment, value: "xyz" })).toBe("badMessage");
    await kim.do("start");
    expect(await ana.ask("entropy", { commitment, value: "01" })).toBe("staleCommitment");
    await kim.move();

    const { gameId } = kim.state;
    expect(kim.state.commitment).toBe(commitment);
    expect((await fetchRecord(server, gameId)).fairness).toEqual({ commitment, entropy: ["abc123", "", "ff"] });
    const heardWhilePlaying = JSON.stringify([kim.messages, kim.state]);

    await kim.do("abandon");
    const record = await fetchRecord(server, gameId);
    expect(record.abandoned).toBe(true);
    expect(commitmentOf(record.fairness.secret)).toBe(commitment);
    expect(checkDice(record.fairness, record.moves)).toEqual({ kind: "fair", rolls: 1 });
    expect(heardWhilePlaying).not.toContain(record.fairness.secret);

    expect(kim.state.commitment).not.toBe(commitment);
    await kim.do("start");
    expect((await fetchRecord(server, kim.state.gameId)).fairness.entropy).toEqual(["", "", ""]);
  });
});

describe("talk", () => {
  it("shows a pick to everyone and a hint to the team alone", async () => {
    const [kim, ana, mo] = await startedTable(server, FOUR, { rules: { format: "twoVsTwo" } });
    const kimsTv = await kim.rejoin(server, { watch: true });
    for (const guest of [ana, kimsTv]) await guest.do("follow");
    await mo.do("hint", { seat: 2, marks: [8] });
    await kim.do("pick", { seat: 0, marks: [3, 5] });
    await until(() => [ana, kimsTv].every((guest) => guest.last("pick")));
    expect(kim.last("hint")).toEqual({ seat: 2, mover: 0, n: 0, marks: [8] });
    expect(ana.last("pick")).toEqual({ seat: 0, mover: 0, n: 0, marks: [3, 5] });
    expect([...ana.all("hint"), ...kimsTv.all("hint")]).toEqual([]);
    expect(await ana.ask("hint", { seat: 1, marks: [1] })).toBe("notYourTurn");
  });

  it("passes chat on as typed, and gives a newcomer the latest lines", async () => {
    const [kim] = await seatedTable(server, ["Kim"]);
    await kim.do("chat", { text: "<b>hi</b> 👩‍👩‍👧" });
    expect(await kim.ask("chat", { text: "\u202egnp.exe" })).toBe("badChat");
    const ana = await Guest.join(server, kim.code, { name: "Ana" });
    await ana.do("react", { emoji: "🍀" });
    expect(ana.last("chatLog")).toMatchObject([{ name: "Kim", text: "<b>hi</b> 👩‍👩‍👧" }]);
    await until(() => kim.last("react")?.name === "Ana");
  });

  it("marks a game in which the coach was on, and advises the mover", async () => {
    const [kim] = await startedTable(server, ["Kim"]);
    await kim.move();
    expect(kim.all("advice")).toEqual([]);
    await kim.do("settings", { coach: true });
    await until(() => kim.last("advice")?.n === 1);
    expect(kim.last("advice").choices.some(({ best }) => best)).toBe(true);
    await kim.do("settings", { coach: false });
    expect((await fetchRecord(server, kim.state.gameId)).coached).toBe(true);
  });
});
