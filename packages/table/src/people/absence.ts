import { likeness } from "@dice-night/protocol";
import type { IsPresent } from "../audience/attendance.ts";
import { isPerson } from "../data/bans.ts";
import type { Player, TableData } from "../data/document.ts";
import type { DeviceId } from "../data/identity.ts";
import { hasPlace, playersOn } from "../data/players.ts";

/** Their device is not here, or is here for somebody else. */
export function isAway(data: TableData, player: Player, isPresent: IsPresent): boolean {
  const { device, id, left, isGuest = false } = player;
  if (device === null || !isPresent(device) || (left && data.seats.includes(id))) return true;
  const isForOther = playersOn(data, device).some((other) => other !== player && hasPlace(data, other));
  return isForOther && (isGuest || !hasPlace(data, player));
}

/** Whom somebody on another device may be: first those whose place waits, and then the latest at the table. */
export function absentPeople(data: TableData, isPresent: IsPresent): Player[] {
  const absent = data.players.filter((each) => each.name && isPerson(data, each) && isAway(data, each, isPresent));
  return absent.reverse().sort((a, b) => Number(hasPlace(data, b)) - Number(hasPlace(data, a)));
}

/** Finds the absent person whom a device may be, by its name. A crowd shares one search of the table. */
export function namesakeFinder(data: TableData, isPresent: IsPresent) {
  let byName: Map<string, Player> | undefined;
  return (device: DeviceId, name: string): Player | undefined => {
    if (!name || playersOn(data, device).length > 0) return undefined;
    byName ??= new Map(
      absentPeople(data, isPresent)
        .reverse()
        .map((player) => [likeness(player.name), player]),
    );
    return byName.get(likeness(name));
  };
}
