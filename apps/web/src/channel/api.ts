import { isPlainObject, type Rules } from "@dice-night/engine";
import type {
  Highlights,
  NewTable,
  OddsAnswer,
  PendingAnswer,
  Refused,
  ReviewAnswer,
  ShareAddress,
  TableSummary,
} from "@dice-night/protocol";

const PATIENCE_MS = 15_000;
const ASK_AGAIN_MS = 1000;
/** Someone who is trying out variants should not set off a solve with each tap. */
const SETTLE_MS = 400;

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

export const createTable = (game: string, rules: Rules, token: string, hostless?: boolean) =>
  request<NewTable>("/api/tables", { body: { game, rules, token, hostless } });

/** With the token of someone at the table, it names the players too. */
export const fetchTable = (code: string, token?: string) => request<TableSummary>(`/api/tables/${code}`, { token });

export const fetchRecord = (id: string) => request<unknown>(`/api/games/${id}`);

export const fetchShareAddress = () => request<ShareAddress>("/api/address");

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function whenSolved<Answer extends object>(signal: AbortSignal, path: string): Promise<Answer> {
  for (;;) {
    if (signal.aborted) throw new Error(`Nobody waits for ${path} any more.`);
    const answer = await request<Answer | PendingAnswer>(path);
    if (!("pending" in answer)) return answer;
    await pause(ASK_AGAIN_MS);
  }
}

export async function fetchOdds(game: string, rules: string, signal: AbortSignal): Promise<OddsAnswer> {
  await pause(SETTLE_MS);
  return whenSolved(signal, `/api/odds?${new URLSearchParams({ game, rules })}`);
}

export const fetchReview = (id: string, signal: AbortSignal): Promise<ReviewAnswer> =>
  whenSolved(signal, `/api/games/${id}/review`);

export const fetchHighlights = (id: string, signal: AbortSignal): Promise<Highlights> =>
  whenSolved(signal, `/api/games/${id}/highlights`);
