// A minimal four-player Shut the Box for boardgame.io: boards as bits, a roll and a close per turn, rounds for ever.
import { createRequire } from "node:module";

const { INVALID_MOVE } = createRequire(import.meta.url)("boardgame.io/core");

const FULL = 1023;

const sumOf = (tiles) => (tiles === 0 ? 0 : 32 - Math.clz32(tiles & -tiles) + sumOf(tiles & (tiles - 1)));

/** Open tiles that add up to the total, as bits; 0 where there are none. */
export function tilesFor(board, total, highest = 10) {
  for (let tile = Math.min(highest, total); tile > 0; tile--) {
    const bit = 1 << (tile - 1);
    if (!(board & bit)) continue;
    if (tile === total) return bit;
    const rest = tilesFor(board, total - tile, tile - 1);
    if (rest) return bit | rest;
  }
  return 0;
}

function roll({ G, playerID, random, events }) {
  if (G.total) return INVALID_MOVE;
  G.dice = random.D6(2);
  G.total = G.dice[0] + G.dice[1];
  if (tilesFor(G.boards[playerID], G.total)) return undefined;
  G.scores[playerID] += sumOf(G.boards[playerID]);
  G.boards[playerID] = FULL;
  G.total = 0;
  events.endTurn();
  return undefined;
}

function close({ G, playerID, events }, tiles) {
  if ((G.boards[playerID] & tiles) !== tiles || sumOf(tiles) !== G.total) return INVALID_MOVE;
  G.boards[playerID] = G.boards[playerID] ^ tiles || FULL;
  G.total = 0;
  events.endTurn();
  return undefined;
}

export const shutTheBox = (deltaState) => ({
  name: "box",
  disableUndo: true,
  deltaState,
  setup: () => ({ boards: [FULL, FULL, FULL, FULL], scores: [0, 0, 0, 0], dice: [], total: 0 }),
  moves: { roll: { move: roll, client: false }, close: { move: close, client: false } },
});
