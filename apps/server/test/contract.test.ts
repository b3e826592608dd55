// Plays as another program would: with the stock client, HTTP and the command, and none of our own code.
// Every later release must pass this file as it stands.
import { createHash, createHmac, randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "colyseus.js";
import { expect, it } from "vitest";
import { diceNight } from "./support/command.ts";
import { runExampleBot } from "./support/example-bot.ts";
import { sharedServer } from "./support/suite.ts";

const server = sharedServer({ METRICS_TOKEN: "sesame" });

const getRecord = async (id) => (await fetch(`${server.url}/api/games/${id}`)).json();

async function enter(code, options) {
  const client = { options, refused: [], room: await new Client(server.url).joinById(code, options) };
  client.room.onMessage("you", (you) => Object.assign(client, { you }));
  client.room.onMessage("refused", (refusal) => client.refused.push(refusal));
  await expect.poll(() => client.you).toBeDefined();
  return client;
}

async function replayed(record) {
  const file = join(server.dataDir, "game.json");
  writeFileSync(file, JSON.stringify(record));
  return (await diceNight(["replay", "--json", file])).lines()[0];
}

function expectCheckableDice({ fairness: { commitment, entropy, secret }, moves }) {
  const key = Buffer.from(secret, "hex");
  expect(createHash("sha256").update(key).digest("hex")).toBe(commitment);
  for (const [index, { dice = [] }] of moves.entries()) {
    const bytes = [0, 1].flatMap((block) => [
      ...createHmac("sha256", key)
        .update(`${entropy.join(",")}:${index}:${block}`)
        .digest(),
    ]);
    expect(dice).toEqual(
      bytes
        .filter((byte) => byte < 252)
        .map((byte) => 1 + (byte % 6))
        .slice(0, dice.length),
    );
  }
}

it("plays both games at one table through the public contract alone", async () => {
  const [token, guestToken] = [randomBytes(16).toString("hex"), randomBytes(16).toString("hex")];
  const created = await fetch(`${server.url}/api/tables`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ game: "dicen", rules: { format: "twoVsTwo", rounds: 1 }, token }),
  });
  expect(created.status).toBe(201);
  const { code } = await created.json();
  const players = [
    await enter(code, { token, name: "Kim" }),
    await enter(code.toLowerCase(), { token: guestToken, name: "Ana" }),
  ];
  const watcher = await enter(code, { token, name: "TV", watch: true });
  expect([...players, watcher].map(({ you }) => you)).toMatchObject([
    { seats: [0], host: true },
    { seats: [1], host: false },
    { seats: [] },
  ]);
  const { room: host } = players[0];
  const { state } = watcher.room;
  host.send("addBot", { level: "easy" });
  host.send("addBot", { level: "expert" });

  for (const next of [{ game: "tenThousand", rules: { target: 1000 } }, null]) {
    const { commitment, gameId: previous } = state;
    host.send("entropy", { commitment, value: "c0ffee" });
    host.send("start");
    await expect.poll(() => state.gameId).not.toBe(previous);
    while (state.phase === "playing") {
      await expect.poll(() => state.toMove & 0b11 || state.phase === "over").toBeTruthy();
      const { moveCount } = state;
      const { legal } = await replayed(await getRecord(state.gameId));
      const move = legal.find(({ type }) => type === "stay") ?? legal[0];
      if (!move) continue;
      players[move.seat].room.send("move", { ...move, n: state.seats[move.seat].moves });
      await expect.poll(() => state.moveCount).toBeGreaterThan(moveCount);
    }
    const record = await getRecord(state.gameId);
    expect(record).toMatchObject({
      format: 1,
      game: state.game,
      fairness: { commitment, entropy: ["c0ffee", "", "", ""] },
    });
    expectCheckableDice(record);
    expect(await replayed(record)).toMatchObject({
      over: true,
      fair: true,
      legal: [],
      scores: state.seats.map(({ score }) => score),
    });
    expect(state.toJSON()).toMatchObject({
      toMove: 0,
      spectators: 1,
      moveCount: record.moves.length,
      dice: record.moves.findLast(({ dice }) => dice).dice,
    });
    expect(JSON.parse(state.rules)).toEqual(record.rules);
    if (next) host.send("configure", next);
  }

  expect(players.flatMap(({ refused }) => refused)).toEqual([]);
  players[1].room.send("start");
  players[1].room.send("leave");
  await expect.poll(() => players[1].you.seats).toEqual([]);
  expect(players[1].refused).toMatchObject([{ reason: "notHost", message: expect.any(String) }]);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  const metrics = await fetch(`${server.url}/metrics`, { headers: { Authorization: "Bearer sesame" } });
  expect(await metrics.text()).toMatch(/^dice_night_moves_total [1-9]/m);
});

it("is played by the manual's bot, alone and by invitation", async () => {
  expect(await replayed(await getRecord(await runExampleBot(server.url)))).toMatchObject({ over: true, fair: true });

  const token = randomBytes(16).toString("hex");
  const body = JSON.stringify({ game: "dicen", token });
  const { code } = await (await fetch(`${server.url}/api/tables`, { method: "POST", body })).json();
  const games = Promise.all([runExampleBot(server.url, { code }), runExampleBot(server.url, { code })]);
  const { room } = await enter(code, { token, name: "Kim", sit: false });
  await expect.poll(() => room.state.seats.length).toBe(2);
  room.send("start");
  const [id] = await games;
  expect((await getRecord(id)).players).toEqual(["Example bot", "Example bot 2"]);
});
