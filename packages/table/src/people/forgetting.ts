import { distinctName, type Objection } from "@dice-night/protocol";
import { isPerson } from "../data/bans.ts";
import type { Player, TableData } from "../data/document.ts";
import { isHeir, passHosting } from "../data/hosting.ts";
import { type DeviceId, NOBODY, type PlayerId } from "../data/identity.ts";
import { enrol, freeName, idsOf, playerById, playersOn } from "../data/players.ts";
import { sendHome } from "../data/seating.ts";
import type { StoredGame } from "../game/stored-game.ts";
import { dropRows } from "../season/totals.ts";
import { withdrawClaim } from "./claims.ts";
import { heldUntil } from "./handovers.ts";

/** A record needs a name for each seat. This one reads alike in all our languages. */
const NO_NAME = "Anon";

/** Nothing that checks a game depends on its names. */
export function withoutNames(game: StoredGame, ids: readonly PlayerId[]): StoredGame {
  const seats = game.table?.lineup.flatMap((id, seat) => (id !== null && ids.includes(id) ? seat : [])) ?? [];
  if (seats.length === 0) return game;
  const players = game.players.map((name, seat) => (seats.includes(seat) ? "" : name));
  for (const seat of seats) players[seat] = distinctName(NO_NAME, players);
  return { ...game, players };
}

/** To the host, or else to whoever has been here longest. Without anyone, it goes to the first who comes. */
function passOffices(data: TableData): void {
  const isGone = (id: PlayerId) => playerById(data, id).device === NOBODY;
  const people = data.players.filter((player) => isPerson(data, player));
  const heirs = people.filter(({ device }) => isHeir(data, device));
  if (isGone(data.creator)) {
    const successor =
      heirs.find(({ id }) => id === data.host) ?? heirs.find(({ left }) => !left) ?? heirs[0] ?? people[0];
    data.creator = (successor ?? enrol(data, { name: "", device: null, bot: null })).id;
  }
  if (isGone(data.host)) passHosting(data, playerById(data, data.creator));
  if (data.startAskedBy !== null && isGone(data.startAskedBy)) data.startAskedBy = null;
}

/** A stranger stays one, or being forgotten would be a way to the hosting. */
function forgetDevice(data: TableData, device: DeviceId): void {
  for (const list of ["visitors", "movedFrom", "admitted"] as const)
    data[list] = data[list].filter((each) => each !== device);
  if (!isHeir(data, device)) data.visitors.push(device);
  withdrawClaim(data, device);
}

/** In a game, a nameless stand-in plays their seats to its end. Returns every id that their games may be stored under. */
export function forget(data: TableData, device: DeviceId, players: readonly Player[]): PlayerId[] {
  const ids = idsOf(data, players);
  sendHome(data, players);
  for (const player of players) {
    Object.assign(player, { device: NOBODY, name: freeName(data, NO_NAME, player), playedAt: 0 });
  }
  data.merged = data.merged.filter(({ player }) => !ids.includes(player.id));
  data.handovers = data.handovers.filter(({ player }) => !ids.includes(player));
  data.opening = data.opening.filter(({ player }) => !ids.includes(player));
  for (const totals of [data, data.night]) dropRows(totals, (id) => ids.includes(id));
  data.erasing = [...data.erasing, ...ids];
  if (playersOn(data, device).length === 0) forgetDevice(data, device);
  passOffices(data);
  return ids;
}

export function objectionToDeleting(data: TableData, device: DeviceId, date: number): Objection | undefined {
  if (playerById(data, data.creator).device !== device) return { cause: "notCreator" };
  const until = heldUntil(data, data.creator, date);
  return until === undefined ? undefined : { cause: "tooSoon", until };
}
