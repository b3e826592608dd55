import { isPlainObject } from "@dice-night/engine";
import type { Refused, ShareAddress } from "@dice-night/protocol";

const PATIENCE_MS = 15_000;

/** Our own server's no. Whatever else answers, such as a proxy with a 403 or 404 of its own, says nothing of a table. */
export class Declined extends Error {
  readonly refused: Refused;

  constructor(refused: Refused) {
    super(refused.message);
    this.refused = refused;
  }
}

/** Why the server refused, or nothing where it was not reached. */
export const refusalIn = (error: unknown): Refused | undefined =>
  error instanceof Declined ? error.refused : undefined;

interface Asking {
  readonly body?: object;
  readonly token?: string | undefined;
  readonly patienceMs?: number;
}

/** A GET, or with a body a POST. */
export async function request<Answer>(
  path: string,
  { body, token, patienceMs = PATIENCE_MS }: Asking = {},
): Promise<Answer> {
  const headers = {
    ...(body && { "content-type": "application/json" }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const patience = new AbortController();
  setTimeout(() => patience.abort(), patienceMs);
  const response = await fetch(path, { ...post, headers, signal: patience.signal });
  const answer: unknown = await response.json().catch(() => null);
  if (isPlainObject(answer)) {
    const { error: message, reason, code, params } = answer;
    if (response.ok) return answer as Answer;
    if (typeof reason === "string" && code === response.status)
      throw new Declined({ reason, message, params } as Refused);
  }
  throw new Error(`${path} was answered with ${response.status}, but not by the server.`);
}

export const fetchShareAddress = () => request<ShareAddress>("/api/address");
