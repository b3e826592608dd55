import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Chance } from "../ports.ts";

/** A token's public id at one table, which the protocol calls `person`. */
export type DeviceId = string;

export type PlayerId = string;

const base64url = (bytes: Uint8Array): string =>
  btoa(String.fromCharCode(...bytes))
    .replace(/\+/g, "-")
    .replace(/\//g, "_")
    .replace(/=/g, "");

/** Tokens and link keys are hashed as they arrive, and travel no further. */
export const hashOf = (secret: string): string => bytesToHex(sha256(utf8ToBytes(secret)));

/** The table's salt keeps anyone from testing guessed tokens against the id. */
export const deviceOf = (salt: string, tokenHash: string): DeviceId =>
  base64url(hmac(sha256, utf8ToBytes(salt), utf8ToBytes(tokenHash)).subarray(0, 12));

/** What follows from a table's salt, and gives away nothing of it. */
export const drawnFrom = (salt: string, purpose: "id" | "invite"): string =>
  base64url(hmac(sha256, utf8ToBytes(salt), utf8ToBytes(purpose)).subarray(0, 16));

/** A token for one table alone, from which the device's own cannot be worked out. */
export const keyFor = (token: string, code: string): string =>
  base64url(hmac(sha256, utf8ToBytes(token), utf8ToBytes(code)));

export const randomHex = (chance: Chance, bytes: number): string => bytesToHex(chance.bytes(bytes));

export const unguessableId = (chance: Chance): string => base64url(chance.bytes(16));

/** Holds a forgotten player for as long as a game needs them. No token leads to it. */
export const NOBODY: DeviceId = "nobody";
