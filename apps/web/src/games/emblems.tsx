import type { ComponentChildren } from "preact";
import { DiceRow } from "../ui/dice/dice.tsx";
import { DicenEmblem } from "./dicen/emblem.tsx";

/** A picture of each game, by its id. */
export const EMBLEMS: Readonly<Record<string, () => ComponentChildren>> = {
  dicen: DicenEmblem,
  tenThousand: () => <DiceRow dice={[1, 5, 1]} />,
};
