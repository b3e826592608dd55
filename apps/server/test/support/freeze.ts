import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { createTable, fetchRecord, Guest, post, totalsOf, until } from "./client.ts";
import { diceNight } from "./command.ts";
import { ownFolder } from "./operator.ts";
import { ownServer } from "./suite.ts";

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

const keep = (file, text) => writeFileSync(fixture(file), `${text}\n`, { flag: "wx" });
const pick = (object, keys) => Object.fromEntries(keys.map((key) => [key, object[key]]));

/** A table with every optional setting, and a ban that masks a player in its game. */
async function streamedTable(server) {
  const { code, token } = await createTable(server, { token: "fixture-token-of-a-streamer" });
  const host = await Guest.join(server, code, { token, name: "Kim", animal: "owl", colour: "violet" });
  await Guest.join(server, code, { name: "Ana" });
  await Guest.join(server, code, { name: "Troll" });
  await host.do("follow");
  await host.do("dress", { colour: host.state.seats[1].colour });
  await host.do("assist", { seat: 1, on: true });
  const settings = {
    pace: "slow",
    rotate: true,
    countdown: false,
    chat: "players",
    newcomersWatch: true,
    codeHidden: true,
  };
  await host.do("settings", settings);
  await host.do("start");
  await host.do("remove", { seat: 2 });
  const { body } = await post(`${server.url}/api/tables/${code}/keys`, {}, { Authorization: `Bearer ${token}` });
  const seats = host.state.seats.map((seat) => pick(seat, ["name", "animal", "colour", "assisted"]));
  const { players, mascots } = await fetchRecord(server, host.state.gameId);
  return { code, token: body.token, state: { ...settings, seats }, record: { players, mascots }, banned: ["Troll"] };
}

/** Plays an evening on the built server, and keeps its backup and what its players saw as new fixtures. */
export async function freezeDatabase(name) {
  const tokens = ["fixture-token-of-the-host", "fixture-token-of-a-guest"];
  const server = await ownServer();
  const { code } = await createTable(server, { token: tokens[0] });
  const host = await Guest.join(server, code, { token: tokens[0], name: "Zoë 🎲" });
  const guest = await Guest.join(server, code, { token: tokens[1], name: "李" });
  for (const level of ["easy", "casual"]) await host.do("addBot", { level });

  const scores = {};
  for (const [game, rules] of [
    ["dicen", { format: "twoVsTwo" }],
    ["tenThousand", { target: 2000 }],
  ]) {
    await host.do("configure", { game, rules });
    for (const player of [host, guest]) player.autoplay();
    await host.do("start");
    await until(() => host.state.phase === "over");
    await host.do("toLobby");
    const file = `${name}-${game}.json`;
    keep(file, JSON.stringify(await fetchRecord(server, host.state.gameId)));
    scores[file] = host.shown.position.scores;
  }

  for (const player of [host, guest]) player.onChange = () => {};
  await host.do("configure", { game: "dicen", rules: { format: "lordOfTheBoard" } });
  await host.do("settings", { locked: true });
  await host.do("start");
  do await host.move();
  while (host.state.toMove === 1);

  const streamed = await streamedTable(server);
  const { code: hostless } = (
    await post(`${server.url}/api/tables`, { game: "dicen", token: "fixture-token-of-a-screen", hostless: true })
  ).body;

  const shown = ["phase", "game", "gameId", "commitment", "moveCount", "dice", "boards", "toMove", "locked"];
  const seats = host.state.seats.map((seat) => pick(seat, ["name", "moves", "dice", "bot"]));
  const state = { ...pick(host.state, shown), seats };
  keep(
    `${name}.json`,
    JSON.stringify(
      { code, tokens, standings: totalsOf(host.last("ranking")), state, scores, streamed, hostless },
      null,
      2,
    ),
  );
  // By way of a restore, so that its games in play have a later secret.
  const [first, restored] = [join(server.dataDir, "first.backup"), ownFolder()];
  for (const [command, file, DATA_DIR] of [
    ["backup", first, server.dataDir],
    ["restore", first, restored],
    ["backup", fixture(`${name}.sqlite`), restored],
  ]) {
    expect((await diceNight([command, file], { DATA_DIR })).status).toBe(0);
  }
}
