import { commitmentOf, itemAt, type Seat, seatSet } from "@dice-night/engine";
import { readMascot, type SeatView, type TableView } from "@dice-night/protocol";
import { isBanned, withBansMasked } from "../data/bans.ts";
import type { Player, TableData } from "../data/document.ts";
import { playerById, seatedPlayers } from "../data/players.ts";
import { waitersOf } from "../data/seating.ts";
import type { Situation } from "../situation.ts";
import { SLOW_PATIENCE_MS } from "../time/slow-play.ts";
import { deadlineOf, hasCountdown, hostSilentInMs, isThinking, stallsInMs } from "../time/waits.ts";

const NO_NUMBERS: readonly number[] = [];

function fixedPartOf({ data, seats, settings, running, services }: Situation) {
  const [host, creator] = [playerById(data, data.host), playerById(data, data.creator)];
  const playedAs = running && withBansMasked(running.stored, data).players;
  return {
    table: {
      ...settings,
      countdown: hasCountdown(data),
      phase: data.phase,
      game: data.game,
      rules: JSON.stringify(data.rules),
      gameId: data.gameId ?? "",
      commitment: running?.stored.fairness.commitment ?? commitmentOf(data.nextSecret),
      paused: data.paused,
      gamesFinished: data.gamesFinished,
      tableName: data.name,
      season: data.season,
      stallMs: settings.slow ? SLOW_PATIENCE_MS : services.timing.stallMs,
      hostName: host.name,
      hostPlayer: data.host,
      hostPerson: host.device ?? "",
      creatorPerson: creator.device ?? "",
      startAskedBy: data.startAskedBy === null ? "" : playerById(data, data.startAskedBy).name,
    },
    seatedDevices: new Set(seatedPlayers(data).flatMap(({ device, left }) => (device && !left ? device : []))),
    host,
    names: seats.map(
      (player, seat) => (player && isBanned(data, player.device) ? playedAs?.[seat] : player?.name) ?? "",
    ),
    mascots: seats.map(readMascot),
  };
}

type FixedPart = ReturnType<typeof fixedPartOf>;

/** What follows from a table's data alone, and so need not be worked out again for every move. */
const fixedParts = new WeakMap<TableData, FixedPart>();

function seatView(
  situation: Situation,
  { host, names, mascots }: FixedPart,
  player: Player | null,
  seat: Seat,
): SeatView {
  const { data, match, attendance } = situation;
  const played = player ? data.lineup.indexOf(player.id) : -1;
  const tally = played < 0 ? undefined : match?.tally(played);
  const isHeld = player !== null && !player.left;
  const { animal, colour } = itemAt(mascots, seat);
  const deadline = player && deadlineOf(situation, player, seat);
  return {
    name: itemAt(names, seat),
    score: match && tally ? itemAt(match.position.scores, played) : 0,
    moves: tally?.moves ?? 0,
    dice: tally?.dice ?? NO_NUMBERS,
    connected: isHeld && (player.bot !== null || attendance.isPresent(player.device)),
    person: player?.device ?? "",
    host: isHeld && player.device === host.device,
    bot: player?.bot ?? "",
    standIn: player?.standIn ?? false,
    stalled: player !== null && stallsInMs(situation, player, seat) <= 0,
    deadline: deadline?.at ?? 0,
    deadlineKind: deadline?.kind ?? "",
    thinking: player !== null && isThinking(situation, player, seat),
    ready: player?.ready ?? false,
    played,
    player: player?.id ?? "",
    left: player?.left ?? false,
    animal,
    colour,
    assisted: player?.assisted ?? false,
  };
}

export function tableView(situation: Situation): TableView {
  const { data, seats, match, running, attendance } = situation;
  const fixed = fixedParts.get(data) ?? fixedPartOf(situation);
  fixedParts.set(data, fixed);
  const last = match?.lastMove;
  return {
    toMove: running?.position.toMove ?? 0,
    moveCount: match?.moveCount ?? 0,
    dice: match?.dice ?? NO_NUMBERS,
    seats: seats.map((player, seat) => seatView(situation, fixed, player, seat)),
    boards: match?.position.boards ?? NO_NUMBERS,
    spectators: attendance.spectatorCount(fixed.seatedDevices),
    screens: attendance.screens.size,
    queued: waitersOf(data, attendance.isPresent).length,
    lastSeat: last?.seat ?? 0,
    lastKey: match && last ? match.game.key(last) : "",
    lastAt: last?.at ?? 0,
    lastBy: last?.by ?? "",
    clockRunning: running?.clock.running ?? false,
    hostSilent: hostSilentInMs(situation) <= 0,
    coached: match?.stored.coached ?? false,
    pausedRuns: seatSet(match?.stored.pausedRuns ?? NO_NUMBERS),
    // Last, because V8 gives each object that begins with a spread and adds fields a hidden class of its own.
    ...fixed.table,
  };
}
