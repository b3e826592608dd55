import type { SeatLink, TableData } from "../data/document.ts";
import { isHeir, vouchFor } from "../data/hosting.ts";
import { type DeviceId, hashOf, type PlayerId } from "../data/identity.ts";
import { moveToDevice, playerById, unqueueArrivals, voidLinks } from "../data/players.ts";
import { noteTwin } from "./merging.ts";

export const LINK_MS = 10 * 60_000;

export function addLink(data: TableData, key: string, players: PlayerId[], date: number): void {
  voidLinks(data, players);
  data.links.push({ keyHash: hashOf(key), players, expiresAt: date + LINK_MS });
}

export const openLink = (data: TableData, keyHash: string | undefined, date: number): SeatLink | undefined =>
  data.links.find((link) => link.keyHash === keyHash && link.expiresAt > date);

export function followLink(data: TableData, link: SeatLink, device: DeviceId): void {
  const players = link.players.map((id) => playerById(data, id));
  if (players.some((player) => isHeir(data, player.device))) vouchFor(data, device);
  for (const player of players) noteTwin(data, player, device);
  if (players.some((player) => player.device !== device)) unqueueArrivals(data, device);
  moveToDevice(data, link.players, device);
}

export function settleLinks(data: TableData, date: number): void {
  const stillMoves = (id: PlayerId) => [data.creator, ...data.seats, ...data.queue].includes(id);
  data.links = data.links
    .map((link) => ({ ...link, players: link.players.filter(stillMoves) }))
    .filter(({ players, expiresAt }) => players.length > 0 && expiresAt > date);
}
