import { type GameRecord, gameById, type Rules } from "@dice-night/engine";
import { needOf, type Odds, type OnProgress, solverOf } from "@dice-night/solver";
import { inWorker } from "./in-worker.ts";
import { solutionFor } from "./solutions.ts";

// The device's answers to what a page otherwise asks the server.

const knownOdds = new Map<string, Odds>();

export async function odds(game: string, rules: Rules, signal: AbortSignal): Promise<Odds> {
  const { key } = solverOf(gameById(game)).odds(rules);
  const found = knownOdds.get(key) ?? (await inWorker({ kind: "odds", input: { game, rules } }, signal));
  knownOdds.set(key, found);
  return found;
}

async function solved(record: GameRecord, signal: AbortSignal, onProgress?: OnProgress) {
  return { record, solution: await solutionFor(needOf(record), signal, onProgress) };
}

export const review = async (record: GameRecord, signal: AbortSignal, onProgress?: OnProgress) =>
  inWorker({ kind: "review", input: await solved(record, signal, onProgress) }, signal);

export const highlights = async (record: GameRecord, signal: AbortSignal) =>
  inWorker({ kind: "highlights", input: await solved(record, signal) }, signal);

export const turningRoll = (record: GameRecord, signal: AbortSignal) =>
  inWorker({ kind: "turningRoll", input: record }, signal);

export const par = async (record: GameRecord, signal: AbortSignal) =>
  inWorker({ kind: "par", input: await solved(record, signal) }, signal);

/** What the expert plays on a seed's dice. */
export async function expertGame(game: string, rules: Rules, seed: string, signal: AbortSignal): Promise<GameRecord> {
  const need = { game, rules, seatCount: 1 };
  return inWorker({ kind: "expert", input: { ...need, seed, solution: await solutionFor(need, signal) } }, signal);
}
