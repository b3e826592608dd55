import type { Dice, GameEvent, Intent, Position, RecordedStep, Seat } from "@dice-night/engine";
import { UNROLLED } from "../ui/dice/unrolled.ts";

/** A game as the screen shows it, which may be a little behind the server. */
export interface Scene<P extends Position = Position, I extends Intent = Intent, E extends GameEvent = GameEvent> {
  readonly position: P;
  /** The moves whose outcome is on screen. */
  readonly steps: readonly RecordedStep<P, I, E>[];
  /** The next move, while its dice tumble. */
  readonly airborne: RecordedStep<P, I, E> | null;
  readonly flightMs?: number;
  /** The last move is being given time to sink in. */
  readonly lingering: boolean;
}

interface ShownRoll {
  readonly index: number;
  /** Tells two equal rolls apart. Unlike the index, it stays as it is when others' moves are stored first. */
  readonly seed: number;
  readonly seat: Seat;
  readonly dice: Dice;
  readonly airborne: boolean;
  /** It is in the air, and the table has not yet said how it falls. */
  readonly isUnknown: boolean;
}

export const isSettled = (scene: Scene): boolean => !scene.airborne && !scene.lingering;

export const movesOf = ({ steps }: Pick<Scene, "steps">, seat: Seat): number =>
  steps.filter(({ move }) => move.seat === seat).length;

export function latestRoll({ steps, airborne }: Scene, isOfInterest = (_seat: Seat) => true): ShownRoll | null {
  for (let index = steps.length; index >= 0; index--) {
    const move = (steps[index] ?? airborne)?.move;
    if (move?.dice && isOfInterest(move.seat)) {
      const { seat, dice } = move;
      const seed = 32 * movesOf({ steps: steps.slice(0, index) }, seat) + seat;
      return { index, seed, seat, dice, airborne: index === steps.length, isUnknown: dice.includes(UNROLLED) };
    }
  }
  return null;
}

export const eventOf = <E extends GameEvent, Type extends E["type"]>(
  step: { readonly events: readonly E[] } | undefined,
  type: Type,
) => step?.events.find((event): event is E & { type: Type } => event.type === type);
