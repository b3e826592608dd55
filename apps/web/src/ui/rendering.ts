import { options } from "preact";

/** After a render the page rests for this many times as long, so that a flood of moves leaves it time to keep up. */
const REST_PER_RENDER = 3;

/** A shorter rest is not worth a timer. */
const LEAST_REST_MS = 8;

const LONGEST_REST_MS = 150;

/** Sets when the page renders. `around` is given each render to carry out. */
export function scheduleRendering(around: (render: () => void) => void): void {
  let restsUntil = 0;
  options.debounceRendering = (renderQueue) => {
    const render = () => {
      const startedAt = performance.now();
      around(renderQueue);
      const now = performance.now();
      restsUntil = now + Math.min(LONGEST_REST_MS, REST_PER_RENDER * (now - startedAt));
    };
    const restMs = restsUntil - performance.now();
    // A tap or a key is answered at once.
    if (restMs < LEAST_REST_MS || window.event instanceof UIEvent) queueMicrotask(render);
    else setTimeout(render, restMs);
  };
}
