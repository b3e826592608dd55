import type { Game, Position, Rules, Seat } from "@dice-night/engine";
import type { BotLevel } from "@dice-night/protocol";
import { coach, expertMove } from "./choices.ts";
import type { Solution } from "./solver.ts";
import { solverOf } from "./solvers.ts";

/** Gives a solution if it is ready, and otherwise sees to it that it will be, where there is room. */
export type SolutionSource = (game: Game, rules: Rules, seatCount: number) => Solution | "solving" | "noRoom";

/** Bots and a coach that never wait for a solve: until it is done, the coach is silent and an expert must not be asked. */
export function advisorOn(solutionOf: SolutionSource) {
  function judgeOf(game: Game, { rules, scores }: Position) {
    const solution = solutionOf(game, rules, scores.length);
    return typeof solution === "string" ? undefined : solverOf(game).judge(rules, scores.length, solution);
  }

  return {
    prepare(game: Game, rules: Rules, seatCount: number) {
      const solution = solutionOf(game, rules, seatCount);
      return typeof solution === "string" ? solution : "ready";
    },
    botMove(game: Game, position: Position, seat: Seat, level: BotLevel) {
      if (level !== "expert") return solverOf(game)[level](position, seat);
      const judge = judgeOf(game, position);
      if (!judge) throw new RangeError("An expert was asked before its solve was done");
      return expertMove(judge, position, seat);
    },
    advice(game: Game, position: Position, seat: Seat) {
      const judge = judgeOf(game, position);
      return judge ? coach(game, judge, position, seat) : null;
    },
  };
}
