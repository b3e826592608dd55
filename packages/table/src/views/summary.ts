import { replay, replayMove } from "@dice-night/engine";
import { readMascot, type SummaryPlayer } from "@dice-night/protocol";
import { isBanned, withBansMasked } from "../data/bans.ts";
import type { TableData } from "../data/document.ts";
import { belongs, deviceAt } from "../data/members.ts";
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
  const device = deviceAt(data, tokenHash);
  if (!belongs(data, device) || isBanned(data, device)) return undefined;
  const game = data.phase === "lobby" || data.gameId === null ? undefined : await loadGame(data.gameId);
  const [scores, playedAs] = game ? [scoresOf(game), withBansMasked(game.stored, data).players] : [[], []];
  return seatedPlayers(data).map((player) => {
    const [seat, played] = [data.seats.indexOf(player.id), data.lineup.indexOf(player.id)];
    return {
      seat,
      name: isBanned(data, player.device) ? (playedAs[played] ?? "") : player.name,
      ...readMascot(player, seat),
      score: scores[played] ?? 0,
      own: player.device === device && !player.left,
    };
  });
}
