import { useLayoutEffect } from "preact/hooks";

const holds = new Set<{ readonly until: number }>();

/** Keeps a new release from reloading the page. A hold with a limit also gives way when a part of the page is gone. */
export function useHeldRelease(isHeld: boolean, atMostMs = Infinity): void {
  useLayoutEffect(() => {
    const hold = { until: Date.now() + atMostMs };
    if (isHeld) holds.add(hold);
    return () => void holds.delete(hold);
  }, [isHeld, atMostMs]);
}

export const isHeldBeyond = (time: number): boolean => [...holds].some(({ until }) => until > time);

const RESULT_READ_MS = 120_000;
const REVIEW_READ_MS = 1_800_000;

export const useHeldWhileRead = (): void => useHeldRelease(true, REVIEW_READ_MS);

/** A result holds only for a while, because a TV may show it for days. */
export const useHeldAtTable = (phase: string | undefined): void =>
  useHeldRelease(phase === "playing" || phase === "over", phase === "over" ? RESULT_READ_MS : Infinity);
