import { range, seatsIn } from "@dice-night/engine";
import {
  type Advice,
  hosts,
  type Place,
  readMascot,
  type ServerMessages,
  seatsHeld,
  type TableView,
} from "@dice-night/protocol";
import type { Connection } from "../audience/attendance.ts";
import { isBanned } from "../data/bans.ts";
import type { Player, TableData } from "../data/document.ts";
import { isNewcomer, isQueued, ownPlayer, playerById, playersOn, seatedOn } from "../data/players.ts";
import { pointsOf } from "../game/start-and-end.ts";
import type { Outlet } from "../ports.ts";
import type { Situation } from "../situation.ts";

const MAX_AUDIENCE_LISTED = 50;

/** Those in the queue who are here, and so can be seated. */
const waitersOf = ({ data, attendance }: Situation): Player[] =>
  data.queue.map((id) => playerById(data, id)).filter(({ device }) => attendance.isPresent(device));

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
    heir: held.some(({ heir }) => heir),
    claim: (!watchOnly && data.claims.find((claim) => claim.device === device)?.player) || "",
    ...(!watchOnly && isNewcomer(data, device) && { newcomer: true }),
  };
}

function audienceOf({ data, attendance }: Situation): ServerMessages["audience"] {
  const audience = [];
  for (const [person, [connection]] of attendance.present) {
    if (audience.length === MAX_AUDIENCE_LISTED) break;
    if (!connection || seatedOn(data, person).length > 0) continue;
    audience.push({ person, name: connection.place.name, waiting: connection.place.waiting });
  }
  return audience;
}

const claimsOf = ({ data, attendance }: Situation): ServerMessages["claims"] =>
  data.claims.flatMap(({ device, player }) =>
    attendance
      .connectionsOf(device)
      .slice(0, 1)
      .map(({ place }) => ({ person: device, name: place.name, player })),
  );

const rowsShown = (data: TableData) =>
  data.standings.filter(({ player }) => !isBanned(data, playerById(data, player).device));

const standingsOf = (data: TableData): ServerMessages["standings"] =>
  rowsShown(data)
    .map(({ player, games, wins }) => ({ name: playerById(data, player).name, games, wins }))
    .sort((a, b) => b.wins - a.wins || a.games - b.games);

const rankingOf = (data: TableData): ServerMessages["ranking"] =>
  rowsShown(data)
    .map((row, index) => {
      const player = playerById(data, row.player);
      const seat = data.seats.indexOf(player.id);
      return { ...row, name: player.name, points: pointsOf(row), ...readMascot(player, seat < 0 ? index : seat) };
    })
    .sort((a, b) => b.points - a.points || b.wins - a.wins || a.games - b.games);

/** Sends a message that describes a state to those who were last told another. */
export const tellerFor =
  (outlet: Outlet) =>
  <Type extends keyof ServerMessages>(to: Connection[], type: Type, make: () => ServerMessages[Type]): void => {
    if (to.length === 0) return;
    const message = make();
    const text = JSON.stringify(message);
    const behind = to.filter(({ told }) => told[type] !== text);
    for (const { told } of behind) told[type] = text;
    if (behind.length > 0) outlet.send(behind, type, message);
  };

/** Tells connections whatever has changed in the messages that describe a state. */
export function brief(situation: Situation, view: TableView, outlet: Outlet, connections: Iterable<Connection>): void {
  const { data, match, attendance } = situation;
  const tell = tellerFor(outlet);
  const followers: Connection[] = [];
  const waiters = waitersOf(situation);
  for (const connection of connections) {
    const place = placeOf(data, connection, waiters);
    const { person, watchOnly, waiting } = place;
    connection.place = place;
    tell([connection], "you", () => ({ seats: seatsHeld(view, place), host: hosts(view, place) }));
    if (!attendance.followers.has(connection)) continue;
    followers.push(connection);
    const isLeft = (seat: number) => !watchOnly && view.seats[seat]?.left && view.seats[seat].person === person;
    tell([connection], "me", () => ({ person, waiting, left: range(view.seats.length).filter(isLeft) }));
    tell([connection], "place", () => place);
  }
  tell(followers, "waiting", () => waiters.map(({ name }) => name));
  tell(followers, "standings", () => standingsOf(data));
  tell(followers, "ranking", () => rankingOf(data));
  if (match) tell(followers, "lineup", () => ({ gameId: match.stored.id, names: [...match.stored.players] }));

  const hosting = followers.filter(({ place }) => hosts(view, place));
  tell(hosting, "audience", () => audienceOf(situation));
  tell(hosting, "claims", () => claimsOf(situation));
  tell(hosting, "bans", () => data.bans.map(({ device, names }) => ({ person: device, names })));
}

/** The coach's word for every person who is to move, as far as it is ready. */
export function currentAdvice({ data, seats, running: match, services }: Situation, dueFrom: number): Advice[] {
  if (!match || !data.coach) return [];
  return seatsIn(match.position.toMove).flatMap((seat) => {
    const isWanted = !seats[seat]?.bot && match.tally(seat).dueSince >= dueFrom;
    const advice = isWanted && services.advisor.advice(match.game, match.position, seat);
    return advice ? [{ gameId: match.stored.id, seat, n: match.tally(seat).moves, ...advice }] : [];
  });
}
