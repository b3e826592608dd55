import { seatsIn } from "@dice-night/engine";
import type { Advice, ServerMessages } from "@dice-night/protocol";
import type { Connection } from "./attendance.ts";
import type { Ledger } from "./ledger.ts";
import type { Advisor } from "./ports.ts";
import type { Scene } from "./schedule.ts";
import { isSeated, isWaiting, seatsOf, seatsWhere } from "./seating.ts";

const MAX_AUDIENCE_LISTED = 50;

function tellIfNew<Type extends keyof ServerMessages>(
  connection: Connection,
  type: Type,
  message: ServerMessages[Type],
) {
  const text = JSON.stringify(message);
  if (connection.told[type] === text) return;
  connection.told[type] = text;
  connection.line.send(type, message);
}

function audienceOf({ ledger: { data }, attendance }: Scene): ServerMessages["audience"] {
  const audience = [];
  for (const person of attendance.present.keys()) {
    if (audience.length === MAX_AUDIENCE_LISTED) break;
    if (isSeated(data, person)) continue;
    audience.push({ person, name: attendance.nameOf(person) ?? "", waiting: isWaiting(data, person) });
  }
  return audience;
}

/** Tells a connection whatever has changed about its own place at the table. */
export function brief(scene: Scene, connection: Connection): void {
  const { data } = scene.ledger;
  const { person, watchOnly } = connection;
  const host = !watchOnly && person === data.host;
  tellIfNew(connection, "you", { seats: watchOnly ? [] : seatsOf(data, person), host });
  if (!scene.attendance.followers.has(connection)) return;

  const left = watchOnly ? [] : seatsWhere(data, (player) => player.left && player.person === person);
  tellIfNew(connection, "me", { person, waiting: !watchOnly && isWaiting(data, person), left });
  const waiting = data.waiting.filter((guest) => scene.attendance.isPresent(guest.person));
  tellIfNew(
    connection,
    "waiting",
    waiting.map(({ name }) => name),
  );
  const standings = data.standings.map(({ name, games, wins }) => ({ name, games, wins }));
  tellIfNew(
    connection,
    "standings",
    standings.sort((a, b) => b.wins - a.wins || a.games - b.games),
  );
  if (host) tellIfNew(connection, "audience", audienceOf(scene));
}

/** The coach's word for every person who is to move, as far as it is ready. */
export function currentAdvice({ data, running: match }: Ledger, advisor: Advisor): Advice[] {
  if (!match || !data.coach) return [];
  return seatsIn(match.position.toMove).flatMap((seat) => {
    const advice = data.seats[seat]?.bot ? null : advisor.advice(match.game, match.position, seat);
    return advice ? [{ gameId: match.stored.id, seat, n: match.tally(seat).moves, ...advice }] : [];
  });
}
