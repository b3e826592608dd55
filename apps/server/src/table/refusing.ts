import { Refusal } from "@dice-night/engine";
import { type Reason, refuse } from "@dice-night/protocol";
import { log } from "../log.ts";
import { metrics } from "../metrics.ts";
import type { Line } from "./ports.ts";

/** Counts a failure, and logs one that is no refusal: that is our fault, and its details are not the client's. */
export function asRefusal(error: unknown): Refusal<Reason> {
  if (!(error instanceof Refusal)) log.error({ err: error }, "A request failed");
  const refusal =
    error instanceof Refusal ? error : refuse("unavailable", "The server could not do that. Try again in a moment.");
  metrics.refusals.inc({ reason: refusal.reason });
  return refusal;
}

export function sendRefusal(line: Line, type: string, error: unknown): void {
  const { reason, message } = asRefusal(error);
  line.send("refused", { reason, message, type });
}
