import { type Dice, sum } from "@dice-night/engine";
import { handSize, type Keep, pointsKept } from "@dice-night/engine/ten-thousand";
import { eventOf } from "../../show/scene.ts";
import type { TenThousandScene } from "./types.ts";

/** The turn whose dice lie in the tray. */
export interface ShownTurn {
  /** The dice that have been set aside since all were last in hand. */
  readonly aside: readonly Keep[];
  /** The points that no dice show any more: inherited, or from before all came back. */
  readonly carried: number;
  /** What it is worth with the dice that would be kept; while dice fly, what is at stake. */
  readonly points: number;
  readonly isLost: boolean;
}

export const NO_TURN: ShownTurn = { aside: [], carried: 0, points: 0, isLost: false };

/** `isOffered`: the tray holds only the dice that a stay left over. */
export function shownTurn({ steps, airborne, position }: TenThousandScene, kept: Dice, isOffered = false): ShownTurn {
  const { stage, rules } = position;
  const all = airborne ? [...steps, airborne] : steps;
  const began = all.findLastIndex(({ move }) => move.type === "roll" || move.type === "inherit");
  let aside: Keep[] = [];
  let carried = 0;
  for (const step of all.slice(Math.max(0, began))) {
    const keep = eventOf(step, "kept");
    carried += eventOf(step, "inherited")?.offer.points ?? 0;
    if (keep) aside.push(keep);
    if (step.move.dice?.length === handSize(rules)) {
      carried += sum(aside.map(({ points }) => points));
      aside = [];
    }
  }
  const atStake = carried + sum(aside.map(({ points }) => points));
  const last = airborne ? undefined : steps.at(-1);
  const stayed = eventOf(last, "stayed");
  if (stayed && isOffered) aside.push({ faces: stayed.faces, points: stayed.points - atStake });
  const banked = (stayed ?? eventOf(last, "fiveOnes"))?.points;
  const onTable = !airborne && stage.kind === "rolled" ? pointsKept(rules, kept) : 0;
  return { aside, carried, points: banked ?? atStake + onTable, isLost: Boolean(eventOf(last, "bust")) };
}
