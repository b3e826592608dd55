import { characters, LIMITS, likeness } from "@dice-night/protocol";
import type { Player, TableData } from "../data/document.ts";
import type { DeviceId, PlayerId } from "../data/identity.ts";
import { freeName, isSeated, personOf, playerById, playersOn } from "../data/players.ts";
import { vacate } from "../data/seating.ts";

/** Beyond this many, the results of whoever was merged first count for nobody. */
const MAX_MERGED = 300;

/** Whether the table made a name of the other, as "Sam 2" of "Sam". */
function isNumbered(name: string, of: string): boolean {
  const stem = name.replace(/ \d+$/, "");
  const wasCut = characters(name).length === LIMITS.nameLength;
  return stem !== name && (wasCut ? likeness(of).startsWith(likeness(stem)) : likeness(of) === likeness(stem));
}

/** For a player who is about to come to a device: notes that they have joined there already, if they have. */
export function noteTwin(data: TableData, player: Player, device: DeviceId): PlayerId | null {
  const { id, name } = player;
  const isTwin = (other: Player) =>
    likeness(other.name) === likeness(name) || isNumbered(other.name, name) || isNumbered(name, other.name);
  const twin = player.device === device ? undefined : playersOn(data, device).find(isTwin);
  if (!twin) return null;
  data.twins.push(isNumbered(name, twin.name) ? { player: id, into: twin.id } : { player: twin.id, into: id });
  return twin.id;
}

/** `into` takes on the other's seat, place in the queue and offices. */
function merge(data: TableData, player: Player, into: Player): void {
  const renamed = <Id extends PlayerId | null>(id: Id) => (id === player.id ? into.id : id);
  const takesSeat = data.seats.includes(player.id) && !data.seats.includes(into.id);
  if (!data.seats.includes(into.id)) {
    const { standIn, ready, entropy } = player;
    into.left = player.left && (takesSeat || into.left);
    data.seats = data.seats.map(renamed);
    if (takesSeat) Object.assign(into, { standIn, ready, entropy, name: freeName(data, into.name, into) });
  } else if (data.seats.includes(player.id)) vacate(data, player);
  data.queue = [...new Set(data.queue.map(renamed))].filter((id) => id !== into.id || !isSeated(data, into));
  if (!data.lineup.includes(into.id)) data.lineup = data.lineup.map(renamed);
  data.ranked = [...new Set(data.ranked.map(renamed))];
  into.playedAt = Math.max(into.playedAt, player.playedAt);
  const seatTakenIn = takesSeat && data.phase === "playing" ? data.gameId : null;
  data.merged.push({ player, into: into.id, wasCreator: data.creator === player.id, seatTakenIn });
  data.players = data.players.filter((each) => each !== player);
  data.creator = renamed(data.creator);
  data.host = renamed(data.host);
  data.startAskedBy = renamed(data.startAskedBy);
}

/** Makes a player their own person again, apart from their `twin` and from whomever they have been merged into since. */
export function part(data: TableData, id: PlayerId, twin: PlayerId | null): void {
  const { device } = playerById(data, personOf(data, id));
  const undone = data.merged.filter(({ player, into }) => player.id === id || (player.id === twin && into === id));
  data.merged = data.merged.filter((each) => !undone.includes(each));
  for (const { player, into, wasCreator, seatTakenIn } of undone) {
    data.players.push({ ...player, device, left: false, standIn: false });
    if (wasCreator) data.creator = player.id;
    if (data.phase !== "playing" || seatTakenIn !== data.gameId) continue;
    const restored = (id: PlayerId | null) => (id === into ? player.id : id);
    Object.assign(data, { seats: data.seats.map(restored), lineup: data.lineup.map(restored) });
  }
}

/** Merges twins who are still on one device, as soon as they are not both in a game. */
export function settleTwins(data: TableData): void {
  const find = (id: PlayerId) => data.players.find((each) => each.id === personOf(data, id));
  data.twins = data.twins.filter((twins) => {
    const [player, into] = [find(twins.player), find(twins.into)];
    if (!player || !into || player === into || player.device !== into.device) return false;
    const mustWait = data.phase === "playing" && data.seats.includes(player.id) && data.seats.includes(into.id);
    if (!mustWait) merge(data, player, into);
    return mustWait;
  });
}

/** Drops those on whom nothing hangs any more. */
export function trimMerged(data: TableData): void {
  if (data.merged.length === 0) return;
  const known = new Set(data.players.map(({ id }) => id));
  const needed = new Set([
    ...data.merged.map(({ into }) => into),
    ...data.handovers.flatMap(({ player, twin }) => [player, twin]),
  ]);
  data.merged = data.merged
    .filter(({ player: { id, playedAt } }) => known.has(personOf(data, id)) && (playedAt > 0 || needed.has(id)))
    .slice(-MAX_MERGED);
}
