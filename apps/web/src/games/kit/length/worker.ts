import { lengthOf, type PlannedGame } from "./simulate.ts";

addEventListener("message", ({ data }: MessageEvent<PlannedGame>) => postMessage(lengthOf(data)));
