import { chancesUnder } from "@dice-night/solver";
import type { ChancesQuestion } from "./chance-feed.ts";

// It serves one game, and keeps what it has played out for the next move.
let chancesAt: ReturnType<typeof chancesUnder> | undefined;

addEventListener("message", ({ data: { game, position } }: MessageEvent<ChancesQuestion>) => {
  chancesAt ??= chancesUnder(game, position.rules);
  postMessage(chancesAt(position));
});
