import { commitmentOf, itemAt, type Seat, seatSet } from "@dice-night/engine";
import { readMascot, type SeatView, type TableView } from "@dice-night/protocol";
import type { Player, TableData } from "../data/document.ts";
import { playerById, seatedPlayers } from "../data/players.ts";
import type { Situation } from "../situation.ts";
import { deadlineOf, stallsInMs } from "../time/waits.ts";

const NO_NUMBERS: readonly number[] = [];

function fixedPartOf({ data, seats }: Situation) {
  const nameOf = (id: string | null) => (id === null ? "" : playerById(data, id).name);
  return {
    rules: JSON.stringify(data.rules),
    nextCommitment: commitmentOf(data.nextSecret),
    seatedDevices: new Set(seatedPlayers(data).flatMap(({ device, left }) => (device && !left ? device : []))),
    host: playerById(data, data.host),
    creator: playerById(data, data.creator),
    startAskedBy: nameOf(data.startAskedBy),
    mascots: seats.map(readMascot),
  };
}

type FixedPart = ReturnType<typeof fixedPartOf>;

/** What follows from a table's data alone, and so need not be worked out again for every move. */
const fixedParts = new WeakMap<TableData, FixedPart>();

function seatView(situation: Situation, { host, mascots }: FixedPart, player: Player | null, seat: Seat): SeatView {
  const { data, match, attendance } = situation;
  const played = player ? data.lineup.indexOf(player.id) : -1;
  const tally = played < 0 ? undefined : match?.tally(played);
  const isHeld = player !== null && !player.left;
  const { animal, colour } = itemAt(mascots, seat);
  return {
    name: player?.name ?? "",
    score: match && tally ? itemAt(match.position.scores, played) : 0,
    moves: tally?.moves ?? 0,
    dice: tally?.dice ?? NO_NUMBERS,
    connected: isHeld && (player.bot !== null || attendance.isPresent(player.device)),
    person: player?.device ?? "",
    host: isHeld && player.device === host.device,
    bot: player?.bot ?? "",
    standIn: player?.standIn ?? false,
    stalled: player !== null && stallsInMs(situation, player, seat) <= 0,
    deadline: (player && deadlineOf(situation, player, seat)) ?? 0,
    played,
    player: player?.id ?? "",
    left: player?.left ?? false,
    animal,
    colour,
    assisted: player?.assisted ?? false,
  };
}

export function tableView(situation: Situation): TableView {
  const { data, seats, match, running, attendance, services } = situation;
  const fixed = fixedParts.get(data) ?? fixedPartOf(situation);
  fixedParts.set(data, fixed);
  const last = match?.lastMove;
  return {
    phase: data.phase,
    game: data.game,
    rules: fixed.rules,
    toMove: running?.position.toMove ?? 0,
    gameId: data.gameId ?? "",
    commitment: running?.stored.fairness.commitment ?? fixed.nextCommitment,
    moveCount: match?.moveCount ?? 0,
    dice: match?.dice ?? NO_NUMBERS,
    seats: seats.map((player, seat) => seatView(situation, fixed, player, seat)),
    boards: match?.position.boards ?? NO_NUMBERS,
    spectators: attendance.spectatorCount(fixed.seatedDevices),
    lastSeat: last?.seat ?? 0,
    lastKey: match && last ? match.game.key(last) : "",
    lastAt: last?.at ?? 0,
    lastBy: last?.by ?? "",
    paused: data.paused,
    clockRunning: running?.clock.running ?? false,
    hostName: fixed.host.name,
    turnClock: data.turnClock,
    locked: data.locked,
    spectatorsAllowed: data.spectatorsAllowed,
    coach: data.coach,
    hostPlayer: data.host,
    hostPerson: fixed.host.device ?? "",
    creatorPerson: fixed.creator.device ?? "",
    startAskedBy: fixed.startAskedBy,
    queued: data.queue.length,
    stallMs: services.timing.stallMs,
    coached: match?.stored.coached ?? false,
    pausedRuns: seatSet(match?.stored.pausedRuns ?? NO_NUMBERS),
    pace: data.pace ?? "normal",
    rotate: data.rotate ?? false,
    countdown: data.countdown ?? false,
    countdownChosen: data.countdown !== undefined,
    screens: attendance.screens.size,
    chat: data.chat ?? "everyone",
    newcomersWatch: data.newcomersWatch ?? false,
    codeHidden: data.codeHidden ?? false,
  };
}
