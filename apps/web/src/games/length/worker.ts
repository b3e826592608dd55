import { type Lineup, lengthOf } from "./simulate.ts";

addEventListener("message", ({ data }: MessageEvent<Lineup>) => postMessage(lengthOf(data)));
