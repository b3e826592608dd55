import { setImmediate as turn } from "node:timers/promises";
import { vi } from "vitest";

const STEP_MS = 200;
const MOST_STEPS = 1000;

/** Starts the page as index.html does, on a device that has these values in its storage. */
export async function openPage(storage) {
  for (const [name, value] of Object.entries(storage)) {
    localStorage.setItem(`dice-night:${name}`, JSON.stringify({ version: 1, value }));
  }
  document.body.innerHTML = '<div id="app"></div>';
  await import("../../src/main.tsx");
}

/** Lets the page's time pass until `find` gives something. */
export async function until(find) {
  for (let step = 0; step < MOST_STEPS; step++) {
    await vi.dynamicImportSettled();
    await turn();
    const found = find();
    if (found) return found;
    await vi.advanceTimersByTimeAsync(STEP_MS);
  }
  throw new Error(`Never found: ${find}\nThe page says: ${document.body.textContent}`);
}

export const textsOf = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent.trim());

/** Taps the button or link that begins with these words, once it is on. */
export async function tap(words, within = "body") {
  const target = await until(() =>
    [...document.querySelectorAll(`${within} :is(button, a):not([aria-disabled="true"])`)].find((each) =>
      (each.getAttribute("aria-label") ?? each.textContent).startsWith(words),
    ),
  );
  target.click();
}
