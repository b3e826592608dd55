import { readRecord } from "@dice-night/engine";
import type { FoundGame } from "../storage/database.ts";
import { readLocalGame } from "../storage/records.ts";
import { fetchRecord } from "./api.ts";

/** A past game: from this device where it has it, and otherwise from the server. */
export async function findRecord(id: string): Promise<FoundGame> {
  const local = await readLocalGame(id).catch(() => null);
  // A connection that broke at the very end leaves a record without the secret by which its dice are checked.
  if (local && (local.source === "device" || local.record.fairness?.secret)) return local;
  try {
    return { record: readRecord(await fetchRecord(id)), source: "server" };
  } catch (error) {
    if (local) return local;
    throw error;
  }
}
