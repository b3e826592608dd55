import { LIMITS, Objected } from "@dice-night/protocol";
import type { IsPresent } from "../audience/attendance.ts";
import { isBanned, isPerson } from "../data/bans.ts";
import type { Claim, Player, TableData } from "../data/document.ts";
import type { DeviceId, PlayerId } from "../data/identity.ts";
import { idsOf, personOf, playerById, playersOn } from "../data/players.ts";
import type { Situation } from "../situation.ts";
import { DAY_MS } from "../time/dates.ts";
import { isAway } from "./absence.ts";

/** A weekly group may skip a week. */
const WAITS_MS = 21 * DAY_MS;

/** A seat that nobody holds any more can be had too. */
export const isClaimable = (data: TableData, player: Player, device: DeviceId, isPresent: IsPresent): boolean =>
  player.device !== device &&
  (isPerson(data, player) || (!player.bot && data.seats.includes(player.id))) &&
  isAway(data, player, isPresent);

/** Who has finished a game with a player. Of the games before results were stored, all that is known is who played some. */
export async function witnessesOf({ code, data, services }: Situation, player: Player): Promise<PlayerId[]> {
  const ids = idsOf(data, [player]);
  const earlier = data.opening.map((row) => row.player);
  const met = await services.journal.readCompanions(code, ids);
  return [...new Set([...met, ...(earlier.some((id) => ids.includes(id)) ? earlier : [])])];
}

export function withdrawClaim(data: TableData, device: DeviceId | undefined): void {
  data.claims = data.claims.filter((claim) => claim.device !== device);
}

/** Where there are too many, the earliest of those whose sender is not here gives way. */
export function makeRoomForClaim(data: TableData, device: DeviceId, isPresent: IsPresent): void {
  withdrawClaim(data, device);
  if (data.claims.length < LIMITS.claims) return;
  const earliest = data.claims.find((claim) => !isPresent(claim.device));
  if (!earliest) throw new Objected({ cause: "tooManyClaims" });
  withdrawClaim(data, earliest.device);
}

export function mayAnswer(data: TableData, claim: Claim, device: DeviceId, isPresent: IsPresent): boolean {
  const host = playerById(data, data.host);
  if (host.device === device) return true;
  if (isPresent(host.device) && claim.player !== host.id) return false;
  // Over days everyone is away, and an opponent could else help themselves to any seat.
  if (device === claim.device && data.settings.slow) return false;
  const witnesses = claim.witnesses.map((id) => personOf(data, id)).filter((id) => id !== claim.player);
  return playersOn(data, device).some(({ id }) => witnesses.includes(id));
}

/** A claim lapses when its player is back, or gone. */
export function settleClaims(data: TableData, isPresent: IsPresent, date: number): void {
  data.claims = data.claims.filter(({ device, player: id, at }) => {
    const player = data.players.find((each) => each.id === id);
    return player && date - at < WAITS_MS && !isBanned(data, device) && isClaimable(data, player, device, isPresent);
  });
}
