import type { Automat, Seat } from "@dice-night/engine";
import type { Attendance } from "./attendance.ts";
import type { Player } from "./data.ts";
import { heirs } from "./hosting.ts";
import type { Person } from "./identity.ts";
import type { Ledger } from "./ledger.ts";
import type { Match } from "./match.ts";
import type { Timing } from "./ports.ts";

/** What time-driven decisions look at. */
export interface Scene {
  readonly ledger: Ledger;
  readonly attendance: Attendance;
  readonly timing: Timing;
}

/** Something that happens by itself, in `inMs` from now. */
export type Duty = { readonly inMs: number } & (
  | { readonly kind: "move"; readonly seat: Seat; readonly by: Automat }
  | { readonly kind: "passHosting"; readonly to: Person }
  | { readonly kind: "showStall" }
  | { readonly kind: "retryStore" }
);

/** How long until the table may let a bot stand in for a seat. */
export function stallsInMs({ ledger, attendance, timing }: Scene, player: Player, seat: Seat): number {
  const match = ledger.running;
  if (!match || !player.person || player.standIn) return Infinity;
  const away = attendance.awayMs(player.person);
  const waited = match.clock.running ? match.waitedMs(seat) : null;
  return timing.stallMs - Math.max(away ?? -Infinity, waited ?? -Infinity);
}

function automaticMove({ ledger, timing }: Scene, match: Match, player: Player, seat: Seat): Duty | null {
  const waited = match.waitedMs(seat);
  if (waited === null || !match.clock.running) return null;
  if (player.bot || player.standIn) {
    return { kind: "move", seat, by: player.bot ? "bot" : "standIn", inMs: timing.botDelayMs - waited };
  }
  const { turnClock } = ledger.data;
  return turnClock > 0 ? { kind: "move", seat, by: "clock", inMs: turnClock * 1000 - waited } : null;
}

function hostChange({ ledger: { data }, attendance, timing }: Scene): Duty | null {
  const away = attendance.awayMs(data.host);
  if (away === null) return null;
  const to = heirs(data).find(attendance.isPresent);
  return to ? { kind: "passHosting", to, inMs: timing.hostAwayMs - away } : null;
}

export function nextDuty(scene: Scene): Duty | null {
  if (scene.ledger.needsRestating) return { kind: "retryStore", inMs: 0 };
  const sooner = (a: Duty | null, b: Duty | null) => (!a || (b && b.inMs < a.inMs) ? b : a);
  let next = hostChange(scene);
  const match = scene.ledger.running;
  if (!match) return next;
  for (const [seat, player] of scene.ledger.data.seats.entries()) {
    if (!player) continue;
    next = sooner(next, automaticMove(scene, match, player, seat));
    const inMs = stallsInMs(scene, player, seat);
    if (inMs > 0 && inMs < Infinity) next = sooner(next, { kind: "showStall", inMs });
  }
  return next;
}
