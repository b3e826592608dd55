import { replay, replayMove } from "@dice-night/engine";
import { readMascot, type SummaryPlayer, type TableSummary } from "@dice-night/protocol";
import { isBanned, isPerson, withBansMasked } from "../data/bans.ts";
import type { TableData } from "../data/document.ts";
import type { DeviceId } from "../data/identity.ts";
import { belongs, deviceAt, isMember } from "../data/members.ts";
import { personOf, playerById, seatedPlayers } from "../data/players.ts";
import { type LoadedGame, publicRecord } from "../game/stored-game.ts";
import { isAway } from "../people/absence.ts";
import { handoversFrom } from "../people/handovers.ts";
import { leadersOf } from "../season/leaders.ts";
import { isAwaited } from "../time/slow-play.ts";
import { named } from "./named.ts";
import { rankingOf } from "./ranking.ts";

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

/** A home page has little room. */
const NAMED_AT_HOME = 8;

function keptTable(data: TableData, device: DeviceId, present: readonly DeviceId[]): TableSummary["kept"] {
  const isPresent = (other: DeviceId | null) => other !== null && present.includes(other);
  const here = data.players.filter(
    (player) => player.device !== device && isPerson(data, player) && !isAway(data, player, isPresent),
  );
  const level = leadersOf(rankingOf(data));
  const leaders = level.slice(0, NAMED_AT_HOME).map(({ player }) => playerById(data, player));
  return {
    name: data.name,
    here: here.slice(0, NAMED_AT_HOME).map(named),
    leaders: leaders.map((player) => ({ ...named(player), own: player.device === device })),
    wins: level[0]?.wins ?? 0,
  };
}

/** What a home page should tell the bearer of a token, beside the seats. */
export async function newsFor(
  tokenHash: string,
  data: TableData,
  findPresent: () => Promise<readonly DeviceId[]>,
): Promise<Pick<TableSummary, "awaited" | "moved" | "kept">> {
  const device = deviceAt(data, tokenHash);
  if (isBanned(data, device)) return {};
  const moved = handoversFrom(data, device).map(({ player }) => playerById(data, personOf(data, player)).name);
  return {
    ...(isAwaited(data, device) && { awaited: true }),
    ...(moved.length > 0 && { moved }),
    ...(data.name && isMember(data, device) && { kept: keptTable(data, device, await findPresent()) }),
  };
}
