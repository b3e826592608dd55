import type { Dice, GameEvent, Intent, Position, RecordedStep, Seat } from "@dice-night/engine";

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
  /** The move's index, which tells two equal rolls apart. */
  readonly index: number;
  readonly seat: Seat;
  readonly dice: Dice;
  readonly airborne: boolean;
}

export const isSettled = (scene: Scene): boolean => !scene.airborne && !scene.lingering;

export const movesOf = (scene: Scene, seat: Seat): number =>
  scene.steps.filter(({ move }) => move.seat === seat).length;

export function latestRoll({ steps, airborne }: Scene, isOfInterest = (_seat: Seat) => true): ShownRoll | null {
  for (let index = steps.length; index >= 0; index--) {
    const move = (steps[index] ?? airborne)?.move;
    if (move?.dice && isOfInterest(move.seat)) {
      return { index, seat: move.seat, dice: move.dice, airborne: index === steps.length };
    }
  }
  return null;
}

export const eventOf = <E extends GameEvent, Type extends E["type"]>(
  step: { readonly events: readonly E[] } | undefined,
  type: Type,
) => step?.events.find((event): event is E & { type: Type } => event.type === type);
