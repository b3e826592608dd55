import { replay, replayMove } from "@dice-night/engine";
import { readMascot, type SummaryPlayer } from "@dice-night/protocol";
import { belongs } from "../data/admission.ts";
import { isBanned } from "../data/bans.ts";
import type { TableData } from "../data/document.ts";
import { deviceOf } from "../data/identity.ts";
import { seatedPlayers } from "../data/players.ts";
import { type LoadedGame, publicRecord } from "../game/stored-game.ts";

function scoresOf({ stored, snapshot, moves }: LoadedGame): readonly number[] {
  const { game, start } = replay(publicRecord({ stored, moves: [] }));
  return moves.reduce((before, move) => replayMove(game, before, move).position, snapshot?.position ?? start).scores;
}

/** Who sits at a table that is not in memory, for a token that belongs there. For any other, no game is read. */
export async function playersShownTo(
  tokenHash: string,
  data: TableData,
  loadGame: (id: string) => Promise<LoadedGame>,
): Promise<SummaryPlayer[] | undefined> {
  const device = deviceOf(data.salt, tokenHash);
  if (!belongs(data, device) || isBanned(data, device)) return undefined;
  const scores = data.phase === "lobby" || data.gameId === null ? [] : scoresOf(await loadGame(data.gameId));
  return seatedPlayers(data).map((player) => ({
    name: player.name,
    ...readMascot(player, data.seats.indexOf(player.id)),
    score: scores[data.lineup.indexOf(player.id)] ?? 0,
    own: player.device === device && !player.left,
  }));
}
