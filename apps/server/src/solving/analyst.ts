import type { Game, Rules } from "@dice-night/engine";
import type { GameReckoning } from "@dice-night/protocol";
import { type Odds, solverOf } from "@dice-night/solver";
import { LRUCache } from "lru-cache";
import type { Capacity } from "./capacity.ts";
import { type Asker, busy, type Lanes } from "./lane.ts";
import { logFailure, type Solutions } from "./solutions.ts";
import type { Errand, FileErrand, OutcomeOf } from "./solver-worker.ts";

/** A request from this address, which is given up when `signal` aborts. */
export interface Enquiry {
  readonly address: string;
  readonly signal: AbortSignal;
}

const askerAt = (address: string): Asker => ({ address: () => address, isGame: false });

/** Answers the lobby and reviews, all off the main thread: as JSON text, or null while a large solve is pending. */
export function createAnalyst(capacity: Capacity, lanes: Lanes, solutions: Solutions) {
  const knownOdds = new LRUCache<string, Odds>({ max: capacity.rememberedOdds });
  const knownHighlights = new LRUCache<string, string>({ max: capacity.rememberedHighlights, ttl: capacity.keepMs });
  const highlightsUnderWay = new Map<string, Promise<string | null>>();

  function runQuickly<Sent extends Errand>(job: Sent, { address, signal }: Enquiry): Promise<OutcomeOf<Sent>> {
    if (signal.aborted) throw busy();
    const asker = askerAt(address);
    const withdraw = () => lanes.quick.withdraw(asker);
    signal.addEventListener("abort", withdraw);
    return lanes.quick.run(job, asker).finally(() => signal.removeEventListener("abort", withdraw));
  }

  async function odds(game: Game, rules: Rules, enquiry: Enquiry): Promise<string | null> {
    const { key, large } = solverOf(game).odds(rules);
    const job = { kind: "odds", input: { game: game.id, rules } } as const;
    const remember = (found: Odds) => knownOdds.set(key, found);
    const asker = askerAt(enquiry.address);
    if (!knownOdds.has(key)) {
      if (!large) remember(await runQuickly(job, enquiry));
      else if (!lanes.large.join(key, asker)) lanes.large.run(job, asker, key).then(remember, logFailure);
    }
    const known = knownOdds.get(key);
    return known ? JSON.stringify(known) : null;
  }

  async function runOnRecord(kind: FileErrand["kind"], file: Uint8Array, enquiry: Enquiry) {
    let result = await runQuickly({ kind, file }, enquiry);
    const solution = "lacks" in result && solutions.forReview(result.lacks, askerAt(enquiry.address));
    if (solution) result = await runQuickly({ kind, file, solution }, enquiry);
    return "json" in result ? result : null;
  }

  /** Takes a record's file. */
  const review = async (file: Uint8Array, enquiry: Enquiry): Promise<string | null> =>
    (await runOnRecord("review", file, enquiry))?.json ?? null;

  async function reckoning(file: Uint8Array, enquiry: Enquiry): Promise<GameReckoning | null> {
    return JSON.parse((await runOnRecord("reckoning", file, enquiry))?.json ?? "null");
  }

  async function findHighlights(gameId: string, load: () => Promise<Uint8Array>, enquiry: Enquiry) {
    const result = await runOnRecord("highlights", await load(), enquiry);
    if (result?.isOver) knownHighlights.set(gameId, result.json);
    return result?.json ?? null;
  }

  /**
   * A whole table asks at once, so one asker does the work while the others wait. They take over where that one failed,
   * which may be its own hang-up or limit, or found the game unfinished, which it may no longer be.
   */
  async function highlights(gameId: string, load: () => Promise<Uint8Array>, enquiry: Enquiry): Promise<string | null> {
    while (highlightsUnderWay.has(gameId)) {
      const isPending = (await highlightsUnderWay.get(gameId)?.catch(() => undefined)) === null;
      if (isPending) return null;
    }
    const known = knownHighlights.get(gameId);
    if (known) return known;
    const finding = findHighlights(gameId, load, enquiry).finally(() => highlightsUnderWay.delete(gameId));
    highlightsUnderWay.set(gameId, finding);
    return finding;
  }

  return { odds, review, highlights, reckoning };
}

export type Analyst = ReturnType<typeof createAnalyst>;
