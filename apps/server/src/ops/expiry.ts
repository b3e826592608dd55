import { DAY_MS } from "@dice-night/table";
import { errorText } from "../fault.ts";
import type { Store } from "../store/store.ts";
import { log } from "./log.ts";

const LONGEST_GAP_MS = 3_600_000;

/** Frees the codes of idle tables and drops what else has lapsed, now and from time to time. Returns a function that stops it. */
export async function expireIdleTables(
  store: Store,
  idleDays: number,
  codesInUse: () => string[],
): Promise<() => void> {
  const idleMs = Math.ceil(idleDays * DAY_MS);
  async function sweep() {
    try {
      // Moves do not touch their table's row, and other processes sweep too.
      await store.touch(codesInUse());
      const expired = await store.removal.expireTables(idleMs);
      if (expired > 0) log.info({ expired }, "Freed the codes of idle tables");
      await Promise.all([store.removal.sweep(), store.copies.sweep()]);
    } catch (error) {
      log.warn({ cause: errorText(error) }, "Idle tables could not be expired");
    }
  }
  await sweep();
  const timer = setInterval(sweep, Math.min(LONGEST_GAP_MS, idleMs / 4));
  return () => clearInterval(timer);
}
