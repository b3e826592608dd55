import { range } from "@dice-night/engine";
import { Die } from "../../ui/dice/dice.tsx";
import { Scatter } from "../../ui/dice/scatter.tsx";
import { UNROLLED } from "../../ui/dice/unrolled.ts";
import { memo } from "../../ui/memo.tsx";

/** Dice that have yet to be rolled. */
export const WaitingDice = memo(({ count, hand }: { count: number; hand: number }) => (
  <Scatter hand={hand} seed={count}>
    {range(count).map((place) => (
      <Die key={place} face={UNROLLED} seed={place} />
    ))}
  </Scatter>
));
