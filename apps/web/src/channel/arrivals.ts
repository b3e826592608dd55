import { batch } from "@preact/signals";

/** Where messages came until this shortly before a frame, more are waiting to be read. */
const NO_BREAK_MS = 4;

/** A flood that does not end is shown this often. */
const LONGEST_WAIT_MS = 300;

const waiting: (() => void)[] = [];
let nextFrame: number | undefined;
let [firstAt, lastAt, cameInFrame] = [0, 0, 0];

function applyWaiting(): void {
  batch(() => {
    for (const apply of waiting.splice(0)) {
      try {
        apply();
      } catch (error) {
        reportError(error);
      }
    }
  });
}

function onFrame(): void {
  const now = performance.now();
  const isBehind = cameInFrame > 1 && now - lastAt < NO_BREAK_MS;
  cameInFrame = 0;
  nextFrame = waiting.length > 0 ? requestAnimationFrame(onFrame) : undefined;
  if (!isBehind || now - firstAt >= LONGEST_WAIT_MS) applyWaiting();
}

/**
 * Applies what a server has sent, in order. A message by itself is applied at once, and those that follow it together
 * before the next frame. A page that is behind first reads on, rather than draw boards that have changed again.
 */
export function arrive(apply: () => void): void {
  lastAt = performance.now();
  if (waiting.push(apply) === 1) firstAt = lastAt;
  cameInFrame++;
  // A hidden tab has no frames, but must still say whose turn it is.
  if (nextFrame === undefined || document.hidden) applyWaiting();
  if (nextFrame !== undefined) return;
  nextFrame = requestAnimationFrame(onFrame);
  document.addEventListener("visibilitychange", applyWaiting);
}
