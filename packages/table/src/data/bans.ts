import { itemAt } from "@dice-night/engine";
import type { Draft } from "../commands/change.ts";
import { type Alias, MAX_DEVICES_REMEMBERED, type TableData } from "./document.ts";
import type { DeviceId } from "./identity.ts";
import { freeName, playersOn } from "./players.ts";
import { sendHome, unusedBotName } from "./seating.ts";

export const isBanned = (data: TableData, device: DeviceId | null): boolean =>
  data.bans.some((ban) => ban.device === device);

function renameInGame(draft: Draft, seat: number, name: string): void {
  const { game } = draft;
  if (game) draft.game = { ...game, players: game.players.map((old, each) => (each === seat ? name : old)) };
}

/** The latest game needs a name for each of its seats, so the device's players there take those of bots. */
function hideNames(draft: Draft, device: DeviceId): Alias[] {
  const { data } = draft;
  return playersOn(data, device).flatMap((player) => {
    const { game } = draft;
    const seat = data.lineup.indexOf(player.id);
    if (!game || seat < 0) return [];
    const alias = { player: player.id, name: player.name, gameId: game.id, playedAs: itemAt(game.players, seat) };
    player.name = unusedBotName([...data.players.map(({ name }) => name), ...game.players]);
    renameInGame(draft, seat, player.name);
    return alias;
  });
}

/** `names` are those that the host knows the device by. */
export function ban(draft: Draft, device: DeviceId, names: string[]): void {
  const { data } = draft;
  if (isBanned(data, device)) return;
  const aliases = hideNames(draft, device);
  sendHome(data, playersOn(data, device));
  data.bans = [...data.bans, { device, names, aliases }].slice(-MAX_DEVICES_REMEMBERED);
}

/** A player who has been handed to another device meanwhile keeps the new name. */
export function unban(draft: Draft, device: DeviceId): void {
  const { data } = draft;
  const aliases = data.bans.find((each) => each.device === device)?.aliases ?? [];
  data.bans = data.bans.filter((each) => each.device !== device);
  for (const player of playersOn(data, device)) {
    const alias = aliases.find((each) => each.player === player.id);
    if (!alias) continue;
    player.name = data.seats.includes(player.id) ? freeName(data, alias.name, player) : alias.name;
    if (alias.gameId === data.gameId) renameInGame(draft, data.lineup.indexOf(player.id), alias.playedAs);
  }
}
