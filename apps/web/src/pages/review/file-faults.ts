import { RecordRefusal, Refusal } from "@dice-night/engine";
import { text } from "../../text/index.ts";

/** Why a record cannot be opened, in a player's words. */
export function wordsForFile(error: unknown): string {
  const { faults } = text.review;
  if (!(error instanceof Refusal)) return faults.unreadable;
  // A game or an option that this release does not know may come from a later one.
  if (!(error instanceof RecordRefusal)) return error.reason === "badPlayerCount" ? faults.damaged : faults.newerFormat;
  const { params } = error;
  if ("player" in params) return faults[params.cause](params.move, params.player);
  if ("move" in params) return faults[params.cause](params.move);
  return params.cause === "tooLarge" ? faults.tooLarge(params.megabytes) : faults[params.cause];
}
