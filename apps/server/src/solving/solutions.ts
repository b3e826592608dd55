import { Refusal } from "@dice-night/engine";
import type { Solution, SolutionPlan } from "@dice-night/solver";
import { LRUCache } from "lru-cache";
import { log } from "../log.ts";
import { type Need, planFor } from "./jobs.ts";
import type { Lane } from "./lane.ts";
import type { SolvingLimits } from "./limits.ts";

const cacheOf = (maxSize: number, ttl: number) =>
  new LRUCache<string, Solution>({
    maxSize,
    sizeCalculation: (solution) => solution.byteLength,
    ttl,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

/** Nobody waits for a solve in the background, so its failure can only be logged. Closing refuses, and is none. */
export function logFailure(error: unknown): void {
  if (!(error instanceof Refusal)) log.error({ err: error }, "A solve failed");
}

/** The solutions in memory. Those of games in play leave only by falling out of use: nothing can push them out. */
export class Solutions {
  private readonly inPlay: LRUCache<string, Solution>;
  private readonly spare: LRUCache<string, Solution>;
  /** The keys of the solves under way that a game waits for. */
  private readonly awaited = new Set<string>();
  private readonly limits: SolvingLimits;
  private readonly lane: Lane;
  private readonly onSolved: () => void;

  constructor(limits: SolvingLimits, lane: Lane, onSolved: () => void) {
    this.inPlay = cacheOf(limits.playBytes, limits.keepMs);
    this.spare = cacheOf(limits.spareBytes, limits.keepMs);
    this.limits = limits;
    this.lane = lane;
    this.onSolved = onSolved;
  }

  /** A small solution is solved on the spot. A large one is begun where there is room, and is missing until done. */
  forPlay(need: Need): Solution | undefined {
    const plan = planFor(need);
    const held = this.inPlay.get(plan.key);
    if (held) return held;
    const solution = this.spare.get(plan.key) ?? (plan.large ? undefined : plan.run());
    if (solution) {
      this.keep(plan, solution, true);
    } else if (this.lane.join(plan.key, true)) {
      this.awaited.add(plan.key);
    } else if (this.lane.hasRoom(true) && this.makeRoomInPlay(plan)) {
      this.awaited.add(plan.key);
      this.begin(need, plan);
    }
    return solution;
  }

  /** A large solution, which is begun if it is missing. Refuses where the queue is full. */
  forReview(need: Need): Solution | undefined {
    const plan = planFor(need);
    const solution = this.inPlay.peek(plan.key) ?? this.spare.get(plan.key);
    if (!solution && !this.lane.join(plan.key, false)) this.begin(need, plan);
    return solution;
  }

  clear(): void {
    this.inPlay.clear();
    this.spare.clear();
  }

  /** False where all that is in the way is still in use. */
  private makeRoomInPlay(plan: SolutionPlan): boolean {
    const { inPlay, limits } = this;
    while (inPlay.calculatedSize + plan.bytes > limits.playBytes) {
      const [oldest] = inPlay.rkeys();
      if (oldest === undefined || limits.keepMs - inPlay.getRemainingTTL(oldest) < limits.givesWayMs) return false;
      inPlay.delete(oldest);
    }
    return true;
  }

  private keep(plan: SolutionPlan, solution: Solution, forPlay: boolean): void {
    if (forPlay && this.makeRoomInPlay(plan)) {
      this.spare.delete(plan.key);
      this.inPlay.set(plan.key, solution);
    } else {
      this.spare.set(plan.key, solution);
    }
  }

  private begin(need: Need, plan: SolutionPlan): void {
    this.lane
      .run({ kind: "solution", input: need }, plan.key, this.awaited.has(plan.key))
      .then((solution) => {
        this.keep(plan, solution, this.awaited.has(plan.key));
        this.onSolved();
      })
      .catch(logFailure)
      .finally(() => this.awaited.delete(plan.key));
  }
}
