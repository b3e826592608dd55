import { batch } from "@preact/signals";

/** More than people send within a frame, even thirty of them. So they have piled up, and more are behind them. */
const BACKLOG = 4;

/** A flood that does not end is shown this often. */
const LONGEST_WAIT_MS = 300;

/** A finger that stays down for longer is no tap. */
const LONGEST_TAP_MS = 250;

const waiting: (() => void)[] = [];
let nextFrame: number | undefined;
let firstAt = 0;
let cameInFrame = 0;
/** A tap is being answered until then. */
let tapUntil = 0;

const isTapped = () => performance.now() < tapUntil;

function beginTap(): void {
  tapUntil = performance.now() + LONGEST_TAP_MS;
}

/** The frame that answers a tap is drawn once this one's callbacks have run. */
function endTap(): void {
  const until = tapUntil;
  requestAnimationFrame(() =>
    setTimeout(() => {
      if (tapUntil === until) tapUntil = 0;
    }),
  );
}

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
  const isBehind = cameInFrame >= BACKLOG;
  cameInFrame = 0;
  nextFrame = waiting.length > 0 ? requestAnimationFrame(onFrame) : undefined;
  if (!(isBehind || isTapped()) || performance.now() - firstAt >= LONGEST_WAIT_MS) applyWaiting();
}

/**
 * Applies what a server has sent, in order. A message by itself is applied at once, and those that follow it together
 * before the next frame. A page that is behind first reads on, rather than draw boards that have changed again.
 * A tap is answered before any of them.
 */
export function arrive(apply: () => void): void {
  if (waiting.push(apply) === 1) firstAt = performance.now();
  cameInFrame++;
  // A hidden tab has no frames, but must still say whose turn it is.
  if ((nextFrame === undefined && !isTapped()) || document.hidden) applyWaiting();
  if (nextFrame !== undefined) return;
  nextFrame = requestAnimationFrame(onFrame);
  document.addEventListener("visibilitychange", applyWaiting);
  document.addEventListener("pointerdown", beginTap);
  document.addEventListener("click", endTap);
}
