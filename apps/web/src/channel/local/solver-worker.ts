import { gameById, type Rules } from "@dice-night/engine";
import { solverOf } from "@dice-night/solver";

export interface Solve {
  readonly game: string;
  readonly rules: Rules;
  readonly seatCount: number;
}

addEventListener("message", ({ data: { game, rules, seatCount } }: MessageEvent<Solve>) => {
  const solution = solverOf(gameById(game)).solution(rules, seatCount).run();
  postMessage(solution, { transfer: [solution.buffer] });
});
