import { type Job, runJob } from "@dice-night/solver";
import type { Report } from "./in-worker.ts";

const STEP = 0.01;

const report = (message: Report) => postMessage(message);

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  let reported = 0;
  report({ share: 0 });
  const result = runJob(job, (share) => {
    if (share < reported + STEP) return;
    reported = share;
    report({ share });
  });
  report({ result });
});
