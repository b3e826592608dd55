import { type Intent, isTimed, type Setup } from "@dice-night/engine";

/** Long enough to see the board before a roll, and the dice before they are played. */
const PAUSE_MS = { autoRoll: 250, autoForced: 600 };

export type Switches = Readonly<Record<keyof typeof PAUSE_MS, boolean>>;

/** The move that a device makes for its player, and how soon. It is never one of several, nor one against the clock. */
export function moveWithoutChoice<I extends Intent>(setup: Setup, legal: readonly I[], switches: Switches) {
  const [intent, other] = legal;
  if (!intent || other || isTimed(setup)) return undefined;
  const kind = intent.type === "roll" ? "autoRoll" : "autoForced";
  return switches[kind] ? { intent, afterMs: PAUSE_MS[kind] } : undefined;
}
