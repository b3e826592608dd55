import { createHash, randomUUID } from "node:crypto";
import type { Snapshot } from "@dice-night/table";
import type { Rows } from "./schema.ts";

/** The build defines it as a hash of the code that folds moves. */
declare const FOLD_HASH: string | undefined;

/** Other code may give a position another shape. A server that runs from source trusts only its own. */
const FOLD = typeof FOLD_HASH === "string" ? FOLD_HASH : randomUUID();

type Sealed = Pick<Rows["snapshots"], "seal" | "data">;

const sealOf = (gameId: string, data: string) =>
  createHash("sha256").update(`${FOLD}:${gameId}:${data}`).digest("base64");

export function sealSnapshot(gameId: string, snapshot: Snapshot): Sealed {
  const data = JSON.stringify(snapshot);
  return { seal: sealOf(gameId, data), data };
}

/** Nothing where it is damaged, of another game or from other code: the moves are then folded from the first. */
export const unsealSnapshot = (gameId: string, { seal, data }: Sealed): Snapshot | undefined =>
  seal === sealOf(gameId, data) ? JSON.parse(data) : undefined;
