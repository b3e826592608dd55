import { hosts, type Partner, type Place, readMascot, type ServerMessages, seatsHeld } from "@dice-night/protocol";
import type { Connection } from "../audience/attendance.ts";
import { isBanned, withBansMasked } from "../data/bans.ts";
import type { Player, TableData } from "../data/document.ts";
import { isHeir } from "../data/hosting.ts";
import { isMember } from "../data/members.ts";
import { isNewcomer, isQueued, ownPlayer, playerById, playersOn, seatedOn, seatedPlayers } from "../data/players.ts";
import { waitersOf } from "../data/seating.ts";
import type { Outlet } from "../ports.ts";
import type { Situation } from "../situation.ts";

export function placeOf(
  data: TableData,
  { device, watchOnly, name }: Omit<Connection, "place" | "told">,
  waiters: readonly Player[] = [],
): Place {
  const held = watchOnly ? [] : playersOn(data, device);
  const speaker = held.length > 0 ? (seatedOn(data, device)[0] ?? ownPlayer(data, device, name)) : undefined;
  return {
    person: device,
    watchOnly,
    name: speaker?.name || name,
    waiting: held.some((player) => isQueued(data, player)),
    queuePlace: waiters.findIndex((player) => held.includes(player)) + 1,
    ready: held.some(({ ready }) => ready),
    heir: !watchOnly && isHeir(data, device),
    claim: (!watchOnly && data.claims.find((claim) => claim.device === device)?.player) || "",
    ...(!watchOnly && isNewcomer(data, device) && { newcomer: true }),
    ...(isMember(data, device) && { invite: data.invite }),
  };
}

function audienceOf({ data, attendance }: Situation): ServerMessages["audience"] {
  const seated = new Set(seatedPlayers(data).map(({ device, left }) => !left && device));
  return [...attendance.present].flatMap(([person, [connection]]) =>
    connection && !seated.has(person) ? { person, name: connection.place.name, waiting: connection.place.waiting } : [],
  );
}

const claimsOf = ({ data, attendance }: Situation): ServerMessages["claims"] =>
  data.claims.flatMap(({ device, player }) =>
    attendance
      .connectionsOf(device)
      .slice(0, 1)
      .map(({ place }) => ({ person: device, name: place.name, player })),
  );

function rankingOf(data: TableData): ServerMessages["ranking"] {
  const rows = data.standings
    .map((row) => ({ row, player: playerById(data, row.player) }))
    .filter(({ player }) => !isBanned(data, player.device));
  const partnersOf = new Map<string, Partner[]>(rows.map(({ player }) => [player.id, []]));
  for (const { players, games, wins } of data.partnerships) {
    const [one = "", other = ""] = players;
    if (partnersOf.has(other)) partnersOf.get(one)?.push({ player: other, games, wins });
    if (partnersOf.has(one)) partnersOf.get(other)?.push({ player: one, games, wins });
  }
  return rows
    .map(({ row, player }, index) => {
      const seat = data.seats.indexOf(player.id);
      const partners = partnersOf.get(player.id) ?? [];
      const mascot = readMascot(player, seat < 0 ? index : seat);
      return { ...row, name: player.name, ...mascot, ...(partners.length > 0 && { partners }) };
    })
    .sort((a, b) => b.points - a.points || b.wins - a.wins || a.games - b.games);
}

/** Sends a message that describes a state to those who were last told another. */
export function tell<Type extends keyof ServerMessages>(
  outlet: Outlet,
  to: Connection[],
  type: Type,
  make: () => ServerMessages[Type],
): void {
  if (to.length === 0) return;
  const message = make();
  const text = JSON.stringify(message);
  const behind = to.filter(({ told }) => told[type] !== text);
  for (const { told } of behind) told[type] = text;
  if (behind.length > 0) outlet.send(behind, type, message);
}

/** Tells connections whatever has changed in the messages that describe a state. */
export function brief(situation: Situation, outlet: Outlet, connections: Iterable<Connection>): void {
  const { data, match, attendance, view } = situation;
  const followers: Connection[] = [];
  const waiters = waitersOf(data, attendance.isPresent);
  for (const connection of connections) {
    const place = placeOf(data, connection, waiters);
    connection.place = place;
    tell(outlet, [connection], "you", () => ({ seats: seatsHeld(view, place), host: hosts(view, place) }));
    if (!attendance.followers.has(connection)) continue;
    followers.push(connection);
    tell(outlet, [connection], "place", () => place);
  }
  tell(outlet, followers, "waiting", () => waiters.map(({ name }) => name));
  tell(outlet, followers, "ranking", () => rankingOf(data));
  if (match)
    tell(outlet, followers, "lineup", () => ({
      gameId: match.stored.id,
      names: [...withBansMasked(match.stored, data).players],
    }));

  const hosting = followers.filter(({ place }) => hosts(view, place));
  tell(outlet, hosting, "audience", () => audienceOf(situation));
  tell(outlet, hosting, "claims", () => claimsOf(situation));
  tell(outlet, hosting, "bans", () => data.bans.map(({ device, names }) => ({ person: device, names })));
}
