import type { Member } from "@dice-night/protocol";
import { isPerson } from "../data/bans.ts";
import type { DeviceId } from "../data/identity.ts";
import { isAway } from "../people/absence.ts";
import { heldUntil } from "../people/handovers.ts";
import type { Situation } from "../situation.ts";
import { named } from "./named.ts";
import { rankingOf } from "./ranking.ts";

export function rosterFor({ data, attendance, services }: Situation, device: DeviceId): Member[] {
  const games = new Map(rankingOf(data).map((row) => [row.player, row.games]));
  const people = data.players.filter((player) => player.name && isPerson(data, player));
  return people.reverse().map((player) => {
    const own = player.device === device;
    const until = own && heldUntil(data, player.id, services.time.date());
    const here = !isAway(data, player, attendance.isPresent);
    return { ...named(player), here, own, games: games.get(player.id) ?? 0, ...(until && { heldUntil: until }) };
  });
}
