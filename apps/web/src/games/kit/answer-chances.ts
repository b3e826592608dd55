import type { Position } from "@dice-night/engine";
import { chancesBy, type Forecaster } from "@dice-night/solver";

/** The work of a game's own worker, so that a watcher fetches no other game. It keeps its play-outs for the next move. */
export function answerChances<P extends Position>(
  forecasterFor: (rules: P["rules"], playOuts: number) => Forecaster<P>,
) {
  let chancesAt: ((position: P) => number[]) | undefined;
  addEventListener("message", ({ data: position }: MessageEvent<P>) => {
    chancesAt ??= chancesBy(forecasterFor, position.rules);
    postMessage(chancesAt(position));
  });
}
