import * as v from "valibot";
import { setting } from "./settings.ts";

export const hex = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomHex = (bytes: number): string => hex(crypto.getRandomValues(new Uint8Array(bytes)));

/** Empty until it is first needed. */
export const token = setting("token", v.string(), "");

/** The secret that holds this device's seats. The history entry keeps it across a reload where storage is blocked. */
export function deviceToken(): string {
  token.update((known) => known || history.state?.token || randomHex(24));
  history.replaceState({ ...history.state, token: token.current.peek() }, "");
  return token.current.peek();
}
