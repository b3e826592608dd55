import type { Game, GameRecord, Intent, Position, Rules, Seat } from "@dice-night/engine";
import type { Advice, BotLevel } from "@dice-night/protocol";
import { solverOf } from "@dice-night/solver";
import { Router } from "express";

/** The solver as the server uses it. No method waits for a large solve. */
export interface Solving {
  /** Starts on what an expert or the coach will need. A player alone has values of their own, hence `seatCount`. */
  prepare(game: Game, rules: Rules, seatCount?: number): void;
  /** `playedAs` is set while an expert's values are not ready. */
  botMove(game: Game, position: Position, seat: Seat, level: BotLevel): { intent: Intent; playedAs?: BotLevel };
  /** Null while the values are not ready. */
  advice(game: Game, position: Position, seat: Seat): Pick<Advice, "unit" | "lowerIsBetter" | "choices"> | null;
  /** Calls the listener whenever a background solve has finished. */
  onReady(listener: () => void): void;
  /** Odds and reviews, relative to `/api`. */
  routes(loadRecord: (id: string) => Promise<GameRecord | null>): Router;
  close(): Promise<void>;
}

export function createSolving(): Solving {
  return {
    prepare() {},
    botMove(game, position, seat, level) {
      if (level !== "expert") return { intent: solverOf(game)[level](position, seat) };
      return { intent: solverOf(game).casual(position, seat), playedAs: "casual" };
    },
    advice: () => null,
    onReady() {},
    routes: () => Router(),
    async close() {},
  };
}
