import { type Job, type JobKind, type OnProgress, type ResultOf, runJob } from "@dice-night/solver";

/** What a worker posts back. It begins with a share of 0, to show that it runs. */
export type Report<Kind extends JobKind = JobKind> = { readonly share: number } | { readonly result: ResultOf<Kind> };

/** How long a worker's script may take to come over a network that hangs. */
const START_MS = 4000;

export const abandoned = () => new DOMException("Nobody waits for this any more.", "AbortError");

/** Gives null where the worker fails. Each job has its own, so that none waits behind another and any can be ended. */
function tryWorker<Kind extends JobKind>(job: Job<Kind>, signal: AbortSignal, onProgress: OnProgress) {
  return new Promise<{ result: ResultOf<Kind> } | null>((resolve) => {
    const worker = new Worker(new URL("./solver-worker.ts", import.meta.url), { type: "module" });
    const giveUp = () => end(null);
    const patience = setTimeout(giveUp, START_MS);
    function end(outcome: { result: ResultOf<Kind> } | null) {
      clearTimeout(patience);
      signal.removeEventListener("abort", giveUp);
      worker.terminate();
      resolve(outcome);
    }
    signal.addEventListener("abort", giveUp);
    worker.onerror = (event) => {
      event.preventDefault();
      giveUp();
    };
    worker.onmessage = ({ data }: MessageEvent<Report<Kind>>) => {
      clearTimeout(patience);
      if ("result" in data) end(data);
      else onProgress(data.share);
    };
    worker.postMessage(job);
  });
}

/** Where no worker runs, the page does the job itself: a short freeze is better than no expert, coach or review. */
export async function inWorker<Kind extends JobKind>(
  job: Job<Kind>,
  signal: AbortSignal,
  onProgress: OnProgress = () => {},
): Promise<ResultOf<Kind>> {
  const outcome = signal.aborted ? null : await tryWorker(job, signal, onProgress).catch(() => null);
  if (signal.aborted) throw abandoned();
  return outcome ? outcome.result : runJob(job);
}
