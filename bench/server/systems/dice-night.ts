import { randomBytes } from "node:crypto";
import { pathToFileURL } from "node:url";
import { Client } from "colyseus.js";
import { gameById, isOver, legalIntents, play, range, startPosition } from "../../../packages/engine/src/index.ts";
import { Screens } from "./screens.ts";

export const newToken = () => randomBytes(16).toString("hex");

/** Resolves once the client has the table's state and has been told its seats. */
export async function enter(server, code, options) {
  const room = await new Client(server.url).joinById(code, { token: newToken(), name: "Player", ...options });
  await new Promise((resolve, reject) => {
    room.onMessage("you", resolve);
    room.onLeave(() => reject(new Error("Closed while joining")));
  });
  return room;
}

const lastOf = (intents) => intents.at(-1);

/** With `at`, at a table that exists, whose host is the first of `tokens`. */
async function openTable(server, options = {}) {
  const {
    game: id = "dicen",
    rules = { format: "twoVsTwo" },
    choose = lastOf,
    tokens = range(4).map(newToken),
  } = options;
  const game = gameById(id);
  const body = JSON.stringify({ game: id, rules, token: tokens[0] });
  const { code } = options.at ?? (await (await fetch(`${server.url}/api/tables`, { method: "POST", body })).json());
  const screens = new Screens();
  const rooms = [];
  for (const token of tokens) {
    const room = await enter(server, code, { token });
    room.onStateChange(screens.changed);
    room.onMessage("refused", ({ message }) => screens.fail(message));
    room.onLeave(() => screens.fail("A socket closed"));
    rooms.push(room);
  }
  const [{ state }] = rooms;
  if (options.at) rooms[0].send("configure", { game: id, rules });

  const table = {
    code,
    tokens,
    rooms,
    position: null,
    isOver: () => isOver(table.position),
    /** Starts the first game or, where one has ended, the rematch. */
    async ready() {
      if (table.position && !table.isOver()) return;
      rooms[0].send("start");
      await screens.until(() => rooms.every((room) => room.state.phase === "playing"));
      table.position = startPosition(game, game.readRules(rules), rooms.length);
    },
    async move() {
      const intent = choose(legalIntents(game, table.position));
      const expected = state.moveCount + 1;
      rooms[intent.seat].send("move", { ...intent, n: state.seats[intent.seat].moves });
      await screens.until(() => rooms.every((room) => room.state.moveCount === expected));
      table.position = play(game, table.position, intent, state.lastAt, () => [...state.dice]).position;
    },
    close: () => Promise.all(rooms.map((room) => room.leave())),
  };
  await table.ready();
  return table;
}

/** Its games run to thousands of moves. */
export const ENDLESS = { game: "tenThousand", rules: { target: 50_000 } };

/** A table that was left after so many moves. Its players never stay, so only five 1s end a game, which then begins again. */
export async function longGame(server, length) {
  const table = await openTable(server, { ...ENDLESS, choose: (intents) => intents[0] });
  for (let moves = 0; moves < length; moves = table.isOver() ? 0 : moves + 1) {
    await table.ready();
    await table.move();
  }
  await table.close();
  return table;
}

/** The built server as it ships: durable SQLite, every check on, and only the per-address limits lifted. `DICE_NIGHT` names another build. */
export const diceNight = {
  name: "Dice Night",
  script: process.env.DICE_NIGHT
    ? pathToFileURL(process.env.DICE_NIGHT)
    : new URL("../../../dist/dice-night.js", import.meta.url),
  openTable,
};
