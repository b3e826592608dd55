import type { IsPresent } from "../audience/attendance.ts";
import { type Player, settingsOf, type TableData } from "./document.ts";
import { playerById, seatedPlayers } from "./players.ts";
import { giveWay, waitersOf } from "./seating.ts";

/** Between games, seats those who wait in the place of bots, and then of the last game's worst placed. */
export function rotate(data: TableData, isPresent: IsPresent): void {
  if (!settingsOf(data).rotate || data.phase === "playing") return;
  const { ranked } = data;
  const stillSeated = ranked.filter((id) => data.seats.includes(id)).map((id) => playerById(data, id));
  const people = stillSeated.filter(({ bot }) => !bot);
  const bots = seatedPlayers(data).filter(({ bot }) => bot);
  const leavers: Player[] = [];
  for (const waiter of waitersOf(data, isPresent)) {
    // Whoever played the last game has had their turn, and pushes no person out.
    const leaver = bots.pop() ?? (ranked.includes(waiter.id) ? undefined : people.pop());
    if (!leaver) continue;
    giveWay(data, leaver, waiter);
    if (!leaver.bot) leavers.unshift(leaver);
  }
  data.queue.push(...leavers.map(({ id }) => id));
}
