import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { createTable, fetchRecord, Guest, post, seatedTable, totalsOf, until } from "./client.ts";
import { diceNight } from "./command.ts";
import { asMember, browser, playGame, SHORT } from "./lasting.ts";
import { ownFolder } from "./operator.ts";
import { ownPushService } from "./push-service.ts";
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

/** A kept table in its second season, with all that only such a table stores, and a browser's copy. */
async function lastingTable(server, push) {
  const guests = await seatedTable(server, ["Kim", "Ana", "Anna", "Gone"], SHORT);
  const [kim, ana, anna, gone] = guests;
  const [player, into] = [2, 1].map((seat) => kim.state.seats[seat].player);
  await playGame(guests);
  await kim.do("keep", { name: "Thursday dice" });
  await kim.do("newSeason");
  await playGame(guests);
  await kim.do("chat", { text: "Next week, then" });
  await gone.do("forget");
  await ana.close();
  await until(() => !kim.state.seats[1].connected);
  await kim.do("merge", { player, into });
  await anna.do("notify", { subscription: push.subscribe("Ana") });
  await kim.do("settings", { slow: true });
  const read = async (path) => (await asMember(server, kim, path)).body;
  await expect.poll(async () => (await read("/season?number=1")).unreckoned).toBe(0);
  const [phone, { token }] = [browser(server), kim.options];
  const copy = readFileSync(
    new URL("../../../web/src/storage/fixtures/your-games-v1-sheets.json", import.meta.url),
    "utf8",
  );
  for (const sent of [undefined, copy]) await phone.send({ token, revision: 0, copy: sent });
  const { key } = await (await fetch(`${server.url}/api/push`)).json();
  const answers = { "/games": await read("/games"), "/season?number=1": await read("/season?number=1") };
  return { code: kim.code, token, answers, key, cookie: phone.cookie, copyLength: copy.length };
}

/** Plays an evening on the built server, and keeps its backup and what its players saw as new fixtures. */
export async function freezeDatabase(name) {
  const tokens = ["fixture-token-of-the-host", "fixture-token-of-a-guest"];
  const push = await ownPushService();
  const server = await ownServer({ PUSH_ORIGINS: push.origin });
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

  const [streamed, lasting] = [await streamedTable(server), await lastingTable(server, push)];
  const { code: hostless } = (
    await post(`${server.url}/api/tables`, { game: "dicen", token: "fixture-token-of-a-screen", hostless: true })
  ).body;

  const shown = ["phase", "game", "gameId", "commitment", "moveCount", "dice", "boards", "toMove", "locked"];
  const seats = host.state.seats.map((seat) => pick(seat, ["name", "moves", "dice", "bot"]));
  const state = { ...pick(host.state, shown), seats };
  keep(
    `${name}.json`,
    JSON.stringify(
      { code, tokens, standings: totalsOf(host.last("ranking")), state, scores, streamed, hostless, lasting },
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
