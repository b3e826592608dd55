import { address, tidyAddress } from "../app/router.ts";

// A link carries its key in the fragment, which reaches no server log and no link preview.

export const withInvite = (link: string, invite: string | undefined): string =>
  invite ? `${link}#invite=${invite}` : link;

export const withSeatKey = (link: string, key: string): string => `${link}#seat=${key}`;

/** Whatever a chat app has left behind a key is no part of it. */
export const keyIn = (fragment: string, name: "invite" | "seat"): string | undefined =>
  new RegExp(`^#${name}=([\\w-]{1,64})`).exec(fragment)?.[1];

/** The key by which this tab came to a table. */
export function inviteTo(code: string): string | undefined {
  const kept = history.state?.invited;
  return keyIn(address.peek().fragment, "invite") ?? (kept?.code === code ? kept.invite : undefined);
}

/** Once a key has done its work, it leaves the address bar. Until then a reload, or another browser, needs it there. */
export function putKeysAway(code: string, path: string): void {
  history.replaceState({ ...history.state, invited: { code, invite: inviteTo(code) } }, "");
  tidyAddress(path);
}
