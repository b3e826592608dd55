import { isTimed, sideSeats } from "@dice-night/engine";
import type { LiveGame } from "../live-game.ts";

/** Alone there is nobody to beat, and against the clock hands count for more than dice. */
export const hasChances = ({ setup, players }: LiveGame): boolean =>
  !isTimed(setup) && sideSeats(setup, players.length).length > 1;

/** In whole percent, and at 0 or 1 only where that is certain. Two that add up to 1 still do. */
export function shownChance(chance: number): number {
  if (chance === 0 || chance === 1) return chance;
  const lead = Math.round(Math.abs(100 * chance - 50) + 1e-6);
  return (50 + Math.sign(chance - 0.5) * Math.min(49, lead)) / 100;
}
