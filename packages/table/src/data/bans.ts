import type { StoredGame } from "../game/stored-game.ts";
import type { Player, TableData } from "./document.ts";
import { type DeviceId, NOBODY, type PlayerId } from "./identity.ts";
import { enrol, freeName, idsOf, playersOn } from "./players.ts";
import { sendHome, unusedBotName } from "./seating.ts";

export const isBanned = (data: TableData, device: DeviceId | null): boolean =>
  data.bans.some((ban) => ban.device === device);

/** No bot, and neither banned nor forgotten. */
export const isPerson = (data: TableData, { device }: Player): boolean =>
  device !== null && device !== NOBODY && !isBanned(data, device);

/** `names` are those that the host knows the device by. */
export function ban(data: TableData, device: DeviceId, names: string[]): void {
  const players = playersOn(data, device);
  sendHome(data, players);
  data.bans.push({ device, names, players: idsOf(data, players) });
}

export function unban(data: TableData, device: DeviceId): void {
  data.bans = data.bans.filter((each) => each.device !== device);
}

/** For a player who is back from a device that was banned while it had them. */
export function clearOfBans(data: TableData, player: Player): void {
  const ids = idsOf(data, [player]);
  for (const each of data.bans.filter(({ players }) => players.includes(player.id))) {
    each.players = each.players.filter((id) => !ids.includes(id));
    each.names = each.names.map((name) => (name === player.name ? "" : name));
  }
}

/** Whose stored names nobody may read: the banned, and the forgotten until theirs have been erased. */
export const maskedPlayers = ({ bans, erasing }: Pick<TableData, "bans" | "erasing">): PlayerId[] => [
  ...bans.flatMap(({ players }) => players),
  ...erasing,
];

/** A game as it is shown. It needs a name for each of its seats, so its table's banned players take those of bots. */
export function withMasks(game: StoredGame, banned: readonly PlayerId[]): StoredGame {
  const players = [...game.players];
  for (const player of banned) {
    const seat = game.table?.lineup.indexOf(player) ?? -1;
    if (seat >= 0) players[seat] = unusedBotName([...game.players, ...players]);
  }
  return { ...game, players };
}

/** Of a table's latest game, from which a forgotten name goes at once. */
export const withBansMasked = (game: StoredGame, { bans }: TableData): StoredGame =>
  withMasks(game, maskedPlayers({ bans, erasing: [] }));

/** Whoever is handed a banned or forgotten player's seat plays on as someone new, and so takes on neither the name nor the mask. */
export function replaceBanned(data: TableData, banned: Player, name: string): Player {
  const { animal, colour, playedAt } = banned;
  const successor = Object.assign(enrol(data, { name: freeName(data, name), device: null, bot: null }), {
    animal,
    colour,
    playedAt,
  });
  for (const list of [data.seats, data.lineup]) list[list.indexOf(banned.id)] = successor.id;
  banned.standIn = false;
  return successor;
}
