import { type Claim, hosts, type Place, type ServerMessages, seatsHeld } from "@dice-night/protocol";
import type { Connection } from "../audience/attendance.ts";
import { withBansMasked } from "../data/bans.ts";
import type { TableData } from "../data/document.ts";
import { isHeir } from "../data/hosting.ts";
import { isMember } from "../data/members.ts";
import { isNewcomer, isQueued, personOf, playerById, playersOn, seatedPlayers, speakerOn } from "../data/players.ts";
import { waitersOf } from "../data/seating.ts";
import { namesakeFinder } from "../people/absence.ts";
import { mayAnswer } from "../people/claims.ts";
import { handoversFrom } from "../people/handovers.ts";
import type { Outlet } from "../ports.ts";
import type { Situation } from "../situation.ts";
import { named } from "./named.ts";
import { rankingOf, tonightOf } from "./ranking.ts";

type Who = Pick<Connection, "device" | "watchOnly" | "name">;

/** A seat's player may be banned, and is then called as the view calls them. */
const nameShown = ({ data, view }: Situation, id: string): string =>
  view.seats.find(({ player }) => player === id)?.name ?? playerById(data, id).name;

/** A device that is not here goes by its players' name, if it has any. */
function askerOf({ data, attendance }: Situation, { device, player }: TableData["claims"][number]) {
  const name = speakerOn(data, device, "")?.name ?? attendance.connectionsOf(device)[0]?.name ?? "";
  return { person: device, name, player };
}

const claimShown = (situation: Situation, claim: TableData["claims"][number]): Claim => ({
  ...askerOf(situation, claim),
  playerName: nameShown(situation, claim.player),
});

/** Tells connections their places at one moment. */
export function placesAt(situation: Situation): (who: Who) => Place {
  const { data, attendance } = situation;
  const waiters = waitersOf(data, attendance.isPresent);
  const namesakeOf = namesakeFinder(data, attendance.isPresent);

  function questionsFor({ device, name }: Who): Partial<Place> {
    const claim = data.claims.find((each) => each.device === device);
    const answers = data.claims.filter((each) => mayAnswer(data, each, device, attendance.isPresent));
    const moved = handoversFrom(data, device).map(({ player }) => ({
      ...named(playerById(data, personOf(data, player))),
      player,
    }));
    const namesake = namesakeOf(device, name);
    return {
      ...(claim && { claim: claim.player, claimName: nameShown(situation, claim.player) }),
      ...(answers.length > 0 && { answers: answers.map((each) => claimShown(situation, each)) }),
      ...(moved.length > 0 && { moved }),
      ...(namesake && { namesake: named(namesake) }),
      ...(isNewcomer(data, device) && { newcomer: true }),
    };
  }

  return (who) => {
    const { device, watchOnly, name } = who;
    const held = watchOnly ? [] : playersOn(data, device);
    return {
      person: device,
      watchOnly,
      name: (held.length > 0 && speakerOn(data, device, name)?.name) || name,
      waiting: held.some((player) => isQueued(data, player)),
      queuePlace: waiters.findIndex((player) => held.includes(player)) + 1,
      ready: held.some(({ ready }) => ready),
      heir: !watchOnly && isHeir(data, device),
      claim: "",
      ...(!watchOnly && questionsFor(who)),
      ...(isMember(data, device) && { invite: data.invite }),
    };
  };
}

function audienceOf({ data, attendance }: Situation): ServerMessages["audience"] {
  const seated = new Set(seatedPlayers(data).map(({ device, left }) => !left && device));
  return [...attendance.present].flatMap(([person, [connection]]) =>
    connection && !seated.has(person) ? { person, name: connection.place.name, waiting: connection.place.waiting } : [],
  );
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
  const placeOf = placesAt(situation);
  for (const connection of connections) {
    const place = placeOf(connection);
    connection.place = place;
    tell(outlet, [connection], "you", () => ({ seats: seatsHeld(view, place), host: hosts(view, place) }));
    if (!attendance.followers.has(connection)) continue;
    followers.push(connection);
    tell(outlet, [connection], "place", () => place);
  }
  tell(outlet, followers, "waiting", () => waitersOf(data, attendance.isPresent).map(({ name }) => name));
  tell(
    outlet,
    followers.filter(({ wantsRanking }) => wantsRanking),
    "ranking",
    () => rankingOf(data),
  );
  tell(outlet, followers, "tonight", () => tonightOf(data));
  if (match)
    tell(outlet, followers, "lineup", () => ({
      gameId: match.stored.id,
      names: [...withBansMasked(match.stored, data).players],
    }));

  const hosting = followers.filter(({ place }) => hosts(view, place));
  tell(outlet, hosting, "audience", () => audienceOf(situation));
  tell(outlet, hosting, "claims", () => data.claims.map((claim) => askerOf(situation, claim)));
  tell(outlet, hosting, "bans", () => data.bans.map(({ device, names }) => ({ person: device, names })));
}
