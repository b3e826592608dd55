import { range } from "@dice-night/engine";
import { expect, it } from "vitest";
import { OF_TABLE } from "../src/limits/rates.ts";
import { createTable, fetchRecord, Guest, newToken, post, seatedTable, startedTable, until } from "./support/client.ts";
import { frame, rawClient } from "./support/raw.ts";
import { sharedServer } from "./support/suite.ts";

const server = sharedServer({ RATE_LIMITS: "on" });

async function summary(code, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return (await fetch(`${server.url}/api/tables/${code}`, { headers })).json();
}

it("lets a TV open a table, which the first phone hosts in the animal that it wishes for", async () => {
  const token = newToken();
  const { code } = (await post(`${server.url}/api/tables`, { game: "dicen", token, hostless: true })).body;
  const tv = await Guest.join(server, code, { token, watch: true, screen: true });
  const kim = await Guest.join(server, code, { name: "Kim", animal: "owl", colour: "ultraviolet" });
  expect(kim.you).toEqual({ seats: [0], host: true });
  await until(() => tv.state.seats.length === 1);
  expect(tv.state).toMatchObject({ screens: 1, spectators: 1, seats: [{ animal: "owl", colour: "amber" }] });
});

it("tells the players and scores to a token that belongs to the table, and to no other", async () => {
  const guests = await seatedTable(server, ["Kim", "Ana"], { rules: { tiles: "even", rounds: 1 } });
  const [kim, ana] = guests;
  const { code } = kim;
  const watcher = await Guest.join(server, code, { sit: false });
  await kim.do("start");
  for (const guest of guests) guest.autoplay();
  await until(() => kim.state.phase === "over");
  await kim.do("swap", { from: 0, to: 1 });
  const plain = { code, game: "dicen", phase: "over", toMove: 0 };
  const players = kim.state.seats.map(({ name, animal, colour, score }, seat) => ({
    ...{ seat, name, animal, colour, score },
    own: name === "Ana",
  }));
  expect(await summary(code, ana.options.token)).toEqual({ ...plain, players, rules: JSON.parse(kim.state.rules) });
  for (const token of [undefined, "x y", watcher.options.token]) expect(await summary(code, token)).toEqual(plain);

  await kim.do("toLobby");
  expect((await summary(code, ana.options.token)).players.map(({ score }) => score)).toEqual([0, 0]);
});

it("takes a banned name out of the stored record, and tells its bearer no more", async () => {
  const [kim, troll] = await startedTable(server, ["Kim", "Troll"]);
  await kim.do("remove", { seat: 1 });
  expect((await fetchRecord(server, kim.state.gameId)).players).toEqual(["Kim", "Tally"]);
  expect(await summary(kim.code, troll.options.token)).not.toHaveProperty("players");
});

it("charges votes to the watchers' talk", async () => {
  const { code, token } = await createTable(server);
  const kim = await Guest.join(server, code, { token });
  await kim.do("follow");
  const crowd = await Promise.all(
    range(OF_TABLE.crowdsTalk.burst / 1000).map(() => rawClient(server, code, { watch: true })),
  );
  const backing = frame("back", { player: "p0" });
  for (const { socket } of crowd) for (const _vote of range(190)) socket.send(backing);
  await until(() => crowd.some(({ counts }) => counts.tooFast));
  expect(crowd.find(({ counts }) => counts.tooFast).refusal.params).toEqual({ cause: "tooMuchTalk" });
  await until(() => kim.last("votes")?.nextBackers.p0 > 0);
  await kim.do("chat", { text: "Thank you all" });
});
