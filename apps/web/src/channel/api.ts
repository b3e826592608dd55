import { isPlainObject } from "@dice-night/engine";
import type { Refused } from "@dice-night/protocol";
import { BASE } from "../site/paths.ts";

const PATIENCE_MS = 15_000;

/** A proxy only guesses how long the server will be gone. Cloudflare's guess for a tunnel is two minutes. */
const LONGEST_REST_IN_AN_OUTAGE_MS = 5000;

/** An answer that is no success. */
export class Failure extends Error {
  /** Only our own server's no. A proxy's 403 or 404 says nothing of a table. */
  readonly refused: Refused | undefined;
  readonly retryInMs: number;

  constructor(response: Response, refused?: Refused) {
    super(refused?.message ?? `${response.url} was answered with ${response.status}, but not by the server.`);
    this.refused = refused;
    const isMeant = refused || response.status === 429;
    this.retryInMs = Math.min(restAskedBy(response), isMeant ? Infinity : LONGEST_REST_IN_AN_OUTAGE_MS);
  }
}

/** `Retry-After` is seconds or a date. */
function restAskedBy({ headers }: Response): number {
  const after = headers.get("retry-after") ?? "";
  return (/^\d+$/.test(after) ? 1000 * Number(after) : Date.parse(after) - Date.now()) || 0;
}

/** Why the server refused, or nothing where it was not reached. */
export const refusalIn = (error: unknown): Refused | undefined =>
  error instanceof Failure ? error.refused : undefined;

/** How long whoever failed a request, server or proxy, asked to be left alone. */
export const restAfter = (error: unknown): number => (error instanceof Failure ? error.retryInMs : 0);

interface Asking {
  readonly body?: object;
  readonly method?: "DELETE";
  readonly token?: string | undefined;
  readonly patienceMs?: number;
}

/** A GET, or with a body a POST, unless it says otherwise. */
export async function exchange<Answer>(
  path: string,
  { body, method, token, patienceMs = PATIENCE_MS }: Asking = {},
): Promise<{ answer: Answer; retryInMs: number }> {
  const headers = {
    ...(body && { "content-type": "application/json" }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const patience = new AbortController();
  setTimeout(() => patience.abort(), patienceMs);
  // Only a proxy redirects, to its login.
  const response = await fetch(BASE + path, { method, ...post, headers, redirect: "manual", signal: patience.signal });
  const answer: unknown = response.status === 204 ? {} : await response.json().catch(() => null);
  if (!isPlainObject(answer)) throw new Failure(response);
  if (response.ok) return { answer: answer as Answer, retryInMs: restAskedBy(response) };
  const { error: message, reason, code, params } = answer;
  const isOurs = typeof reason === "string" && code === response.status;
  throw new Failure(response, isOurs ? ({ reason, message, params } as Refused) : undefined);
}

export const request = async <Answer>(path: string, asking?: Asking): Promise<Answer> =>
  (await exchange<Answer>(path, asking)).answer;
