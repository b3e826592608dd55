import { signal } from "@preact/signals";
import { preferences } from "../storage/preferences.ts";

const FAST_TEMPO = 0.4;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const systemWantsStillness = signal(reducedMotion.matches);
reducedMotion.addEventListener("change", ({ matches }) => {
  systemWantsStillness.value = matches;
});

export const isStill = (): boolean => systemWantsStillness.value || preferences.value.stillness;

/** What every animation's length is multiplied by. */
export const tempo = (): number => (preferences.value.fast ? FAST_TEMPO : 1);
