import * as v from "valibot";
import { stored, tolerantList } from "./stored.ts";

const ENTROPIES_KEPT = 200;

const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

const token = stored("token", v.string(), "");

/** The secret that holds this device's seats. The history entry keeps it across a reload where storage is blocked. */
export function deviceToken(): string {
  token.update((known) => known || history.state?.token || randomHex(24));
  history.replaceState({ token: token.current.peek() }, "");
  return token.current.peek();
}

const entropyShape = v.object({ commitment: v.string(), value: v.string() });

export type SentEntropy = v.InferOutput<typeof entropyShape>;

export const sentEntropy = stored<SentEntropy[]>("entropy", tolerantList(entropyShape), []);

/** One value per commitment, so that two tabs send the same. */
export function entropyFor(commitment: string): string {
  let entropy = { commitment, value: randomHex(16) };
  sentEntropy.update((sent) => {
    entropy = sent.find((each) => each.commitment === commitment) ?? entropy;
    return [entropy, ...sent.filter((each) => each !== entropy)].slice(0, ENTROPIES_KEPT);
  });
  return entropy.value;
}
