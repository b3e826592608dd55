import { createHash, createHmac, randomBytes } from "node:crypto";

/** A token's public id at one table. The table's salt keeps anyone from testing guessed tokens against it. */
export type Person = string;

/** Tokens and transfer keys are hashed as they arrive, and travel no further. */
export const hashOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

export const personOf = (salt: string, tokenHash: string): Person =>
  createHmac("sha256", salt).update(tokenHash).digest().subarray(0, 12).toString("base64url");

export const newSecret = (): string => randomBytes(32).toString("hex");

export const unguessableId = (): string => randomBytes(16).toString("base64url");
