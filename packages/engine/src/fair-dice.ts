import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Dice } from "./dice.ts";
import type { Move } from "./game.ts";

/** In hex. The secret is known once the game is over or abandoned. */
interface Pledge {
  readonly commitment: string;
  readonly secret?: string;
}

/** Rolls the dice of `moves[from]` and after, in a game that went on after a restore. */
export interface LaterSecret extends Pledge {
  readonly from: number;
}

export interface Fairness extends Pledge {
  /** One hex string per seat, empty where none came. */
  readonly entropy: readonly string[];
  /** By rising `from`. */
  readonly later?: readonly LaterSecret[];
}

/** What rolls follow from. */
export interface DiceSource {
  readonly secret: string;
  readonly entropy: readonly string[];
}

export type DiceVerdict =
  | { readonly kind: "fair"; readonly rolls: number }
  | { readonly kind: "noSecret" }
  | { readonly kind: "wrongSecret" }
  | { readonly kind: "changedRoll"; readonly moveIndex: number; readonly expected: Dice; readonly found: Dice };

/** HMAC-SHA-256 over a text, already keyed with the secret. */
export type Signer = (text: string) => Uint8Array;

/** 252 is the largest multiple of 6 in a byte; higher bytes would favour low faces. */
const UNBIASED_BYTES = 252;

export const commitmentOf = (secret: string): string => bytesToHex(sha256(hexToBytes(secret)));

/** Runs anywhere, also on plain-http pages, which have no `crypto.subtle`. */
export function signerOf(secret: string): Signer {
  const keyed = hmac.create(sha256, hexToBytes(secret));
  // Digesting uses a state up, so each text gets a copy, made into the same buffers.
  const work = keyed.clone();
  return (text) => keyed._cloneInto(work).update(utf8ToBytes(text)).digest();
}

/** The dice of the roll that `label` names. */
export function signedDice(sign: Signer, label: string, count: number): Dice {
  const dice: number[] = [];
  for (let block = 0; ; block++) {
    for (const byte of sign(`${label}:${block}`)) {
      if (dice.length === count) return dice;
      if (byte < UNBIASED_BYTES) dice.push(1 + (byte % 6));
    }
  }
}

export const diceOfMove = (sign: Signer, entropy: readonly string[], moveIndex: number, count: number): Dice =>
  signedDice(sign, `${entropy.join(",")}:${moveIndex}`, count);

const isRevealed = <Kind extends Pledge>(pledge: Kind): pledge is Kind & Required<Pledge> =>
  pledge.secret !== undefined;

/** Recomputes every roll from the secret that was in force. */
export function checkDice(fairness: Fairness | undefined, moves: readonly Move[]): DiceVerdict {
  if (!fairness) return { kind: "noSecret" };
  const pledges = [{ ...fairness, from: 0 }, ...(fairness.later ?? [])];
  const revealed = pledges.filter(isRevealed);
  if (revealed.some(({ secret, commitment }) => commitmentOf(secret) !== commitment.toLowerCase())) {
    return { kind: "wrongSecret" };
  }
  let rolls = 0;
  for (const [number, { from, secret }] of pledges.entries()) {
    if (secret === undefined) continue;
    const sign = signerOf(secret);
    for (const [offset, { dice: found }] of moves.slice(from, pledges[number + 1]?.from).entries()) {
      if (!found) continue;
      const moveIndex = from + offset;
      const expected = diceOfMove(sign, fairness.entropy, moveIndex, found.length);
      if (expected.join() !== found.join()) return { kind: "changedRoll", moveIndex, expected, found };
      rolls++;
    }
  }
  return revealed.length < pledges.length ? { kind: "noSecret" } : { kind: "fair", rolls };
}

/** The first move, counted from 1, whose dice came from a secret that was drawn after the start. */
export function firstRestoredMove(fairness: Fairness | undefined, moves: readonly Move[]): number | undefined {
  const from = fairness?.later?.[0]?.from;
  return from !== undefined && from < moves.length ? from + 1 : undefined;
}
