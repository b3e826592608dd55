import { type GameRecord, gameById } from "@dice-night/engine";
import type { Highlights, OddsAnswer, PendingAnswer, ReviewAnswer, TableView } from "@dice-night/protocol";
import { exchange } from "./api.ts";

const ASK_AGAIN_MS = 1000;
/** Someone who is trying out variants should not set off a solve with each tap. */
const SETTLE_MS = 400;

/** Where a game was played, or that it was opened from a file. */
export type Source = "server" | "device" | "file";

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The device works out whatever the server is not asked for, or does not answer. */
async function ask<Answer extends object>(
  source: Source,
  path: string,
  signal: AbortSignal,
  device: (analyst: typeof import("./local/analyst.ts")) => Promise<Answer>,
): Promise<Answer> {
  while (source === "server" && !signal.aborted) {
    const heard = await exchange<Answer | PendingAnswer>(path).catch(() => null);
    if (!heard) break;
    if (!("pending" in heard.answer)) return heard.answer;
    await pause(Math.max(ASK_AGAIN_MS, heard.retryInMs));
  }
  if (signal.aborted) throw new Error(`Nobody waits for ${path} any more.`);
  return device(await import("./local/analyst.ts"));
}

export async function oddsOf({ game, rules }: TableView, source: Source, signal: AbortSignal): Promise<OddsAnswer> {
  if (source === "server") await pause(SETTLE_MS);
  return ask(source, `/api/odds?${new URLSearchParams({ game, rules })}`, signal, (analyst) =>
    analyst.odds(game, gameById(game).readRules(JSON.parse(rules)), signal),
  );
}

/** `onProgress` hears of a large solve on this device, from 0 to 1. */
export const reviewOf = (
  record: GameRecord,
  source: Source,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<ReviewAnswer> =>
  ask(source, `/api/games/${record.id}/review`, signal, (analyst) => analyst.review(record, signal, onProgress));

export const highlightsFor = (record: GameRecord, source: Source, signal: AbortSignal): Promise<Highlights> =>
  ask(source, `/api/games/${record.id}/highlights`, signal, (analyst) => analyst.highlights(record, signal));

/** Always from the device, like the chances that watchers saw. */
export const turningRollOf = async (record: GameRecord, signal: AbortSignal) =>
  (await import("./local/analyst.ts")).turningRoll(record, signal);

/** How a game alone compares with good play. */
export const parOf = async (record: GameRecord, signal: AbortSignal) =>
  (await import("./local/analyst.ts")).par(record, signal);
