import type { Attendance } from "../audience/attendance.ts";
import type { TableData } from "./document.ts";
import { settleHosting } from "./hosting.ts";
import { settleMascots } from "./mascots.ts";
import { forgetPlayers, playerById, seatedOn } from "./players.ts";
import { rotate } from "./rotation.ts";
import { seatQueue } from "./seating.ts";

/** Brings about what must hold after any edit, so that no command has to remember it. */
export function settle(data: TableData, { isPresent }: Attendance, date: number): void {
  seatQueue(data, isPresent);
  rotate(data, isPresent);
  settleHosting(data, isPresent);
  settleMascots(data);

  const hasPlace = (id: string) => data.seats.includes(id) || data.queue.includes(id);
  data.links = data.links
    .map((link) => ({ ...link, players: link.players.filter(hasPlace) }))
    .filter(({ players, expiresAt }) => players.length > 0 && expiresAt > date);
  data.claims = data.claims.filter(({ device, player }) => {
    if (!data.seats.includes(player) || seatedOn(data, device).length > 0) return false;
    const { device: holder, left } = playerById(data, player);
    return left || !isPresent(holder);
  });
  const asker = data.startAskedBy === null ? null : playerById(data, data.startAskedBy);
  if (asker && asker.device === playerById(data, data.host).device) data.startAskedBy = null;
  forgetPlayers(data);
}
