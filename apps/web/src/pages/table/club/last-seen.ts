import type { Seat } from "@dice-night/engine";
import { settingByTable } from "../../../storage/by-table.ts";

/** Of a game over days: how many of its moves this device has shown, and which seats it had. */
export interface Seen {
  readonly id: string;
  readonly moves: number;
  readonly seats: readonly Seat[];
}

const seen = settingByTable("seen");

export function lastSeen(code: string): Seen {
  const [id = "", moves, ...seats] = String(seen.current.peek()[code] ?? "").split(" ");
  return { id, moves: Number(moves), seats: seats.map(Number) };
}

export const noteSeen = (code: string, { id, moves, seats }: Seen): void =>
  seen.set(code, [id, moves, ...seats].join(" "));
