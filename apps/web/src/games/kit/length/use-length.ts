import { useLoaded } from "../../../ui/hooks.ts";
import type { PlannedGame } from "./simulate.ts";

const lengths = new Map<string, number>();

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function simulate(planned: PlannedGame): Promise<number> {
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const busy = worker;
  return new Promise((resolve, reject) => {
    busy.onmessage = ({ data }: MessageEvent<number>) => resolve(data);
    busy.onerror = (event) => {
      event.preventDefault();
      busy.terminate();
      worker = undefined;
      reject(new Error("The games could not be simulated."));
    };
    busy.postMessage(planned);
  });
}

export const inMinutes = (ms: number): number => Math.max(1, Math.round(ms / 60_000));

/** About how long a game takes, in milliseconds, once a worker has found out. */
export function useLength(planned: PlannedGame): number | undefined {
  const key = JSON.stringify(planned);
  function load(signal: AbortSignal) {
    const done = queue.then(async () => {
      if (!signal.aborted && !lengths.has(key)) lengths.set(key, await simulate(planned));
    });
    queue = done.catch(() => {});
    return done;
  }
  useLoaded(load, key);
  return lengths.get(key);
}
