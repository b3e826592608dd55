import { ascending, type Dice, itemAt, range } from "@dice-night/engine";
import {
  keeps,
  type TenThousandIntent,
  type TenThousandPosition,
  type TenThousandRules,
} from "@dice-night/engine/ten-thousand";
import type { Picked } from "../kit/use-pick.ts";

export const facesAt = (dice: Dice, places: Picked): number[] =>
  dice.filter((_face, place) => places.includes(place)).sort(ascending);

/** Where in a roll some of its faces lie, from the left. */
export function placesInRoll(dice: Dice, faces: Dice): number[] {
  const places: number[] = [];
  for (const face of faces) places.push(dice.findIndex((die, place) => die === face && !places.includes(place)));
  return places.sort(ascending);
}

/** Every set of places whose dice may be kept, smallest first. */
function keepablePlaces(rules: TenThousandRules, dice: Dice): Picked[] {
  const allowed = new Set(keeps(rules, dice).map(({ faces }) => faces.join()));
  return range(2 ** dice.length)
    .map((subset) => range(dice.length).filter((place) => subset & (1 << place)))
    .filter((places) => allowed.has(facesAt(dice, places).join()))
    .sort((a, b) => a.length - b.length || itemAt(a, 0) - itemAt(b, 0));
}

/** A pick is always one that may be kept, so dice that score only together come and go together. */
export function toggleDie(rules: TenThousandRules, dice: Dice, pick: Picked, place: number): Picked {
  const keepable = keepablePlaces(rules, dice);
  if (pick.includes(place)) {
    return keepable.findLast((places) => places.every((other) => other !== place && pick.includes(other))) ?? [];
  }
  return keepable.find((places) => [...pick, place].every((wanted) => places.includes(wanted))) ?? pick;
}

export const marksOf = (intent: TenThousandIntent, { stage }: TenThousandPosition): number[] =>
  intent.type === "keep" && stage.kind === "rolled" ? placesInRoll(stage.dice, intent.faces) : [];
