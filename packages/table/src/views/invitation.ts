import { type Invitation, LIMITS } from "@dice-night/protocol";
import { type Arrival, mayStay, wantsSeat } from "../data/admission.ts";
import { isNewcomer, isQueued, playerById, playersOn, seatedPlayers } from "../data/players.ts";
import { tableSetup } from "../data/seating.ts";
import { absentPeople } from "../people/absence.ts";
import type { Situation } from "../situation.ts";
import { named } from "./named.ts";

/** Anyone else is found by their name. */
const ABSENT_SHOWN = 12;

function prospectOf(situation: Situation, arrival: Arrival): Invitation["prospect"] {
  const { data, view } = situation;
  const { device } = arrival;
  const creator = playerById(data, data.creator);
  if (creator.device === device && !creator.name) return "ownTable";
  if (playersOn(data, device).some((player) => isQueued(data, player))) return "queue";
  // Whoever first comes to a table without a host is its creator by the time that seats are given.
  if (creator.device === null) return "seat";
  if (data.phase === "playing")
    return isNewcomer(data, device) || view.queued >= LIMITS.queueLength ? "watch" : "queue";
  if (!wantsSeat(data, situation, arrival, "")) return "watch";
  const free = tableSetup(data).maxSeats - seatedPlayers(data).length;
  return free > 1 ? "seat" : free === 1 ? "lastSeat" : "queue";
}

/** For a visitor whom the table would admit. It holds no more than they would then be told. */
export function invitationFor(situation: Situation, arrival: Arrival): Invitation {
  const { data, view, attendance } = situation;
  const absent = isNewcomer(data, arrival.device) ? [] : absentPeople(data, attendance.isPresent);
  const { game, rules, phase, pace, hostName, codeHidden } = view;
  return {
    game,
    rules,
    phase,
    pace,
    hostName,
    codeHidden,
    tableName: data.name,
    players: view.seats.flatMap(({ name, animal, colour, connected, bot }, seat) =>
      name ? { seat, name, animal, colour, here: connected && !bot, bot: bot !== "" } : [],
    ),
    hostSeat: data.seats.indexOf(data.host),
    prospect: prospectOf(situation, arrival),
    mayWatch: mayStay(data, arrival.device, true),
    absent: absent
      .filter(({ device }) => device !== arrival.device)
      .slice(0, ABSENT_SHOWN)
      .map(named),
  };
}
