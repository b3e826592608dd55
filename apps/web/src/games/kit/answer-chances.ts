import type { Position } from "@dice-night/engine";
import { chancesBy, type Solver } from "@dice-night/solver";

/** The work of a game's own worker, so that a watcher fetches no other game. It keeps its play-outs for the next move. */
export function answerChances<P extends Position>(forecasterFor: Solver<P>["forecaster"]) {
  let chancesAt: ((position: P) => number[]) | undefined;
  addEventListener("message", ({ data: position }: MessageEvent<P>) => {
    chancesAt ??= chancesBy(forecasterFor, position.rules);
    postMessage(chancesAt(position));
  });
}
