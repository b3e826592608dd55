import type { DeviceAnswer, DeviceRequest } from "@dice-night/protocol";
import { BASE } from "../site/paths.ts";
import { token } from "./identity.ts";
import { lists, storedList } from "./lists.ts";

// A browser may wipe all that a page has stored, but not the server's cookie, which has the token and the key to a copy.

/** What this device last heard of the server's copy. */
export interface KnownCopy {
  readonly token: string;
  readonly revision: number;
  readonly keep: boolean;
  /** The hash of what it holds. */
  readonly mark?: string;
}

const FIRST_REST_MS = 2000;

const copies = storedList("copies");

/** Nothing until the device has recovered. */
export const knownCopy = (): KnownCopy | undefined =>
  copies.current.value.find((each) => each.token === token.current.value);

export const noteCopy = (known: KnownCopy): void => copies.update(() => [known]);

/** Someone who has only watched has not. A copy that exists has to follow what is deleted too. */
export function hasAnythingToLose(): boolean {
  const { history, bests, ruleSets, days, tables } = lists.value;
  const held = tables.filter(({ seats, name }) => seats.length > 0 || name);
  return Boolean(knownCopy()?.revision) || [history, bests, ruleSets, days, held].some(({ length }) => length > 0);
}

/** Takes in whatever the server has that this device lacks. It rejects with the status where the server refuses. */
export async function askAboutDevice(wish: Pick<DeviceRequest, "copy" | "keep"> = {}): Promise<DeviceAnswer> {
  const [own, known] = [token.current.peek(), knownCopy()];
  // A cookie that is new does not know that the copy was turned off.
  const body = {
    token: own || undefined,
    revision: known?.revision,
    keep: known?.keep ? undefined : known?.keep,
    ...wish,
  };
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${BASE}/api/device`, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error("The server kept no copy", { cause: response.status });
  const answer: DeviceAnswer = await response.json();
  const { revision, keep } = answer;
  if (answer.copy || (answer.token ?? own) !== own) await (await import("./taking-in.ts")).takeIn(answer);
  else noteCopy({ token: own, revision, keep, mark: revision === known?.revision ? known.mark : undefined });
  return answer;
}

/** Only a device without a token has to wait: it may have had one. A new token gets its cookie at once. */
export async function recover(): Promise<void> {
  let retry: ReturnType<typeof setTimeout> | undefined;
  async function ask(restMs = FIRST_REST_MS) {
    clearTimeout(retry);
    if (knownCopy()) return;
    await askAboutDevice().catch(() => {
      clearTimeout(retry);
      retry = setTimeout(() => ask(2 * restMs), restMs);
    });
  }
  if (!token.current.peek()) await ask();
  token.current.subscribe((own) => void (own && ask()));
  addEventListener("online", () => ask());
}
