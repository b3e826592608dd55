import { signal } from "@preact/signals";
import { useLasted } from "../hooks.ts";

const DOUBLE_TAP_MS = 500;
/** A tap that was meant for what lay there before comes later than a double tap does. */
export const STRAY_TAP_MS = 800;

/** For a button that appears under a finger: whether a tap can be meant for it yet. Each `occasion` waits anew. */
export const useArmed = (occasion: string | number | boolean, ms = DOUBLE_TAP_MS): boolean => useLasted(ms, occasion);

/** The click that may yet turn out to be the first half of a double tap. */
let firstHalf: MouseEvent | undefined;

function noteClick(click: MouseEvent): void {
  firstHalf = click;
  setTimeout(() => {
    if (firstHalf === click) firstHalf = undefined;
  }, DOUBLE_TAP_MS);
}

export const noteClicks = (): void => addEventListener("click", noteClick, true);

/** Where the second half of a double tap would land, while it can still come. */
export const secondTap = signal<{ readonly left: string; readonly top: string } | undefined>(undefined);

/** Catches the second half of a double tap, where the first half has put something else under the finger. */
export function catchSecondTap(): void {
  // A key makes a click without a count.
  if (!firstHalf?.detail) return;
  const place = { left: `${firstHalf.clientX}px`, top: `${firstHalf.clientY}px` };
  secondTap.value = place;
  setTimeout(() => {
    if (secondTap.peek() === place) secondTap.value = undefined;
  }, DOUBLE_TAP_MS);
}
