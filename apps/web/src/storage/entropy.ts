import { signerOf } from "@dice-night/engine";
import * as v from "valibot";
import { hex, randomHex } from "./identity.ts";
import { storedList } from "./lists.ts";
import { setting } from "./settings.ts";

export const entropyShape = v.object({ commitment: v.string(), value: v.string() });

export type SentEntropy = v.InferOutput<typeof entropyShape>;

export const sentEntropy = storedList("entropy");

/** Never sent anywhere. */
const seed = setting("seed", v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)), "");

/**
 * A value that nobody else can foresee, and another for each commitment. It is derived rather than drawn, because two
 * tabs learn of a commitment in the same instant and must send the same.
 */
export function entropyFor(commitment: string): string {
  seed.update((known) => known || randomHex(32));
  const value = hex(signerOf(seed.current.peek())(commitment));
  sentEntropy.update((sent) => [{ commitment, value }, ...sent.filter((each) => each.value !== value)]);
  return value;
}
