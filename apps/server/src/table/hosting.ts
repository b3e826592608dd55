import type { TableData } from "./data.ts";
import type { Person } from "./identity.ts";
import { players } from "./seating.ts";

/** Who may take over as host, longest seated first. Someone who sat down while the host was away is no heir. */
export const heirs = (data: TableData): Person[] =>
  players(data)
    .sort((a, b) => a.arrival - b.arrival)
    .flatMap(({ person, heir, left }) => (person && person !== data.host && heir && !left ? [person] : []));

/** To be called while the host is connected. */
export function nameHeirs(data: TableData): void {
  for (const player of players(data)) player.heir = true;
}
