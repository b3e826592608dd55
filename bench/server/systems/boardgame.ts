import { createRequire } from "node:module";
import { shutTheBox, tilesFor } from "../peers/shut-the-box.js";
import { Screens } from "./screens.ts";

process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

let matches = 0;

async function openTable(server, game) {
  const matchID = `match-${matches++}`;
  const screens = new Screens();
  const clients = [];
  for (const playerID of ["0", "1", "2", "3"]) {
    const socketOpts = { transports: ["websocket"], forceNew: true, reconnection: false };
    const multiplayer = SocketIO({ server: server.url, socketOpts });
    const client = Client({ game, multiplayer, matchID, playerID, numPlayers: 4, debug: false });
    client.subscribe(screens.changed);
    client.start();
    await screens.until(() => client.getState());
    clients.push(client);
  }
  return {
    async ready() {},
    move() {
      const { G, ctx, _stateID } = clients[0].getState();
      const { moves } = clients[ctx.currentPlayer];
      if (G.total) moves.close(tilesFor(G.boards[ctx.currentPlayer], G.total));
      else moves.roll();
      return screens.until(() => clients.every(({ store }) => store.getState()._stateID > _stateID));
    },
    close: () => Promise.all(clients.map((client) => client.stop())),
  };
}

/** It can send whole states or differences; each is better at something, so both are measured. */
export const boardgame = [false, true].map((deltaState) => ({
  name: deltaState ? "boardgame.io, deltaState" : "boardgame.io",
  script: new URL("../peers/boardgame.js", import.meta.url),
  env: { DELTA_STATE: deltaState },
  openTable: (server) => openTable(server, shutTheBox(deltaState)),
}));
