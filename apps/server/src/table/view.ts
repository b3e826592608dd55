import { commitmentOf, hasSeat, itemAt, type Seat } from "@dice-night/engine";
import type { SeatView, TableView } from "@dice-night/protocol";
import type { Player, TableData } from "./data.ts";
import type { Person } from "./identity.ts";
import { type Scene, stallsInMs } from "./schedule.ts";
import { holds } from "./seating.ts";

const FREE_SEAT: SeatView = {
  name: "",
  score: 0,
  moves: 0,
  dice: [],
  connected: false,
  person: "",
  host: false,
  bot: "",
  standIn: false,
  stalled: false,
  deadline: 0,
  played: -1,
};

function seatView(scene: Scene, player: Player, seat: Seat): SeatView {
  const { data, match, running } = scene.ledger;
  const { played } = player;
  const tally = played === null ? undefined : match?.tally(played);
  const onTheClock =
    data.turnClock > 0 && running && hasSeat(running.position.toMove, seat) && !player.bot && !player.standIn;
  return {
    name: player.name,
    score: match && played !== null ? itemAt(match.position.scores, played) : 0,
    moves: tally?.moves ?? 0,
    dice: tally?.dice ?? [],
    connected: player.bot !== null || (!player.left && scene.attendance.isPresent(player.person)),
    person: player.person ?? "",
    host: holds(player, data.host),
    bot: player.bot ?? "",
    standIn: player.standIn,
    stalled: stallsInMs(scene, player, seat) <= 0,
    deadline: onTheClock && tally ? tally.dueSince + data.turnClock * 1000 : 0,
    played: played ?? -1,
  };
}

/** What follows from a table's data alone, and so need not be worked out again for every move. */
const fixedParts = new WeakMap<TableData, { rules: string; nextCommitment: string; seated: Set<Person> }>();

function fixedPartOf(data: TableData) {
  const part = fixedParts.get(data) ?? {
    rules: JSON.stringify(data.rules),
    nextCommitment: commitmentOf(data.nextSecret),
    seated: new Set(data.seats.flatMap((player) => (player?.person && !player.left ? [player.person] : []))),
  };
  fixedParts.set(data, part);
  return part;
}

export function tableView(scene: Scene): TableView {
  const { data, match, running } = scene.ledger;
  const { rules, nextCommitment, seated } = fixedPartOf(data);
  const last = match?.lastMove;
  return {
    phase: data.phase,
    game: data.game,
    rules,
    toMove: running?.position.toMove ?? 0,
    gameId: data.gameId ?? "",
    commitment: running?.stored.fairness.commitment ?? nextCommitment,
    moveCount: match?.moveCount ?? 0,
    dice: match?.dice ?? [],
    seats: data.seats.map((player, seat) => (player ? seatView(scene, player, seat) : FREE_SEAT)),
    boards: match?.position.boards ?? [],
    spectators: scene.attendance.spectatorCount(seated),
    lastSeat: last?.seat ?? 0,
    lastKey: match && last ? match.game.key(last) : "",
    lastAt: last?.at ?? 0,
    lastBy: last?.by ?? "",
    paused: data.paused,
    clockRunning: running?.clock.running ?? false,
    hostName: data.seats.find((player) => holds(player, data.host))?.name ?? scene.attendance.nameOf(data.host) ?? "",
    turnClock: data.turnClock,
    locked: data.locked,
    spectatorsAllowed: data.spectatorsAllowed,
    coach: data.coach,
  };
}
