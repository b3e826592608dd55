import { Refusal } from "@dice-night/engine";
import { type Need, planFor, type Solution, type SolutionPlan, type SolutionSource } from "@dice-night/solver";
import { LRUCache } from "lru-cache";
import { log } from "../ops/log.ts";
import type { Capacity } from "./capacity.ts";
import type { Asker, Lane, Lanes } from "./lane.ts";

const cacheOf = (maxSize: number, ttl: number) =>
  new LRUCache<string, Solution>({
    maxSize,
    sizeCalculation: (solution) => solution.byteLength,
    ttl,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

/** Nobody waits for a solve in the background, so its failure can only be logged. A withdrawn job is refused, which is none. */
export function logFailure(error: unknown): void {
  if (!(error instanceof Refusal)) log.error({ err: error }, "A solve failed");
}

/** A table, for as long as its game needs a solution. */
export interface AskingTable extends Asker {
  onReady(): void;
}

/** The solutions in memory. Those of games in play leave only by falling out of use: nothing can push them out. */
export class Solutions {
  private readonly inPlay: LRUCache<string, Solution>;
  private readonly spare: LRUCache<string, Solution>;
  /** The key of the one solution that each table uses or waits for. */
  private readonly wanted = new Map<AskingTable, string>();
  private readonly capacity: Capacity;
  private readonly lanes: Lanes;

  constructor(capacity: Capacity, lanes: Lanes) {
    this.inPlay = cacheOf(capacity.playBytes, capacity.keepMs);
    this.spare = cacheOf(capacity.spareBytes, capacity.keepMs);
    this.capacity = capacity;
    this.lanes = lanes;
  }

  /** A missing solution is begun on another thread. */
  forPlay(need: Need, table: AskingTable): ReturnType<SolutionSource> {
    const plan = planFor(need);
    if (this.wanted.get(table) !== plan.key) this.release(table);
    this.wanted.set(table, plan.key);
    const held = this.inPlay.get(plan.key);
    if (held) return held;
    const spare = this.spare.get(plan.key);
    if (spare) {
      this.keep(plan, spare);
      return spare;
    }
    const lane = plan.large ? this.lanes.large : this.lanes.small;
    if (lane.join(plan.key, table)) return "solving";
    if (!table.isGame && !(lane.hasRoomFor(table) && this.mayBegin(plan, table))) return "noRoom";
    this.begin(lane, need, plan, table);
    return "solving";
  }

  release(table: AskingTable): void {
    if (!this.wanted.delete(table)) return;
    this.lanes.small.withdraw(table);
    this.lanes.large.withdraw(table);
  }

  /** A large solution, which is begun if it is missing. Refuses where the asker has too many under way. */
  forReview(need: Need, asker: Asker): Solution | undefined {
    const plan = planFor(need);
    const { large } = this.lanes;
    const solution = this.inPlay.peek(plan.key) ?? this.spare.get(plan.key);
    if (!solution && !large.join(plan.key, asker)) this.begin(large, need, plan, asker);
    return solution;
  }

  clear(): void {
    this.inPlay.clear();
    this.spare.clear();
  }

  private tablesWanting(key: string): AskingTable[] {
    return [...this.wanted].flatMap(([table, wanted]) => (wanted === key ? table : []));
  }

  /** Where other addresses' games have taken all the room, a solution still finds some among the spare ones. */
  private mayBegin(plan: SolutionPlan, table: AskingTable): boolean {
    const address = table.address();
    const holds = (key: string) => this.inPlay.has(key) || this.spare.has(key);
    const isServed = () => [...this.wanted].some(([other, key]) => other.address() === address && holds(key));
    return !plan.large || this.makeRoomInPlay(plan) || !isServed();
  }

  /** False where all that is in the way is still in use. */
  private makeRoomInPlay(plan: SolutionPlan): boolean {
    const { inPlay, capacity } = this;
    const fits = () => inPlay.calculatedSize + plan.bytes <= capacity.playBytes;
    if (fits()) return true;
    const inUse = new Set(this.wanted.values());
    for (const key of [...inPlay.rkeys()]) {
      if (!inUse.has(key) || capacity.keepMs - inPlay.getRemainingTTL(key) >= capacity.givesWayMs) inPlay.delete(key);
      if (fits()) return true;
    }
    return false;
  }

  private keep(plan: SolutionPlan, solution: Solution): void {
    if (this.tablesWanting(plan.key).length > 0 && this.makeRoomInPlay(plan)) {
      this.spare.delete(plan.key);
      this.inPlay.set(plan.key, solution);
    } else {
      this.spare.set(plan.key, solution);
    }
  }

  private begin(lane: Lane, need: Need, plan: SolutionPlan, asker: Asker): void {
    if (asker.isGame && lane.closed) return;
    lane
      .run({ kind: "solution", input: need }, asker, plan.key)
      .then((solution) => {
        this.keep(plan, solution);
        for (const table of this.tablesWanting(plan.key)) table.onReady();
      })
      .catch(logFailure);
  }
}
