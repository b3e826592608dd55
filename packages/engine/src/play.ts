import type { Dice } from "./dice.ts";
import type { Effect, Game, GameEvent, Intent, Move, Position } from "./game.ts";
import { refusal } from "./refusal.ts";
import { hasSeat, type Seat, seatsIn } from "./seats.ts";
import { readShape } from "./shape.ts";

/** A move with the position after it and what it caused. */
export interface Step<P extends Position = Position, I extends Intent = Intent, E extends GameEvent = GameEvent>
  extends Effect<P, E> {
  readonly move: Move<I>;
}

export const isOver = (position: Position): boolean => position.toMove === 0;

export function startPosition<P extends Position>(game: Game<P>, rules: P["rules"], seatCount: number): P {
  const { minSeats, maxSeats } = game.setup(rules);
  if (seatCount < minSeats || seatCount > maxSeats) {
    const needed = minSeats === maxSeats ? `exactly ${minSeats}` : `${minSeats} to ${maxSeats}`;
    const flaw = { field: "players", found: seatCount, expected: `list ${minSeats} ${maxSeats}` };
    throw refusal("badPlayerCount", `${game.name} with these rules needs ${needed} players, not ${seatCount}.`, flaw);
  }
  return game.start(rules, seatCount);
}

/** Every distinct move that may come next, of one seat or of all. */
export function legalIntents<P extends Position, I extends Intent>(game: Game<P, I>, position: P, seat?: Seat): I[] {
  if (seat === undefined) return seatsIn(position.toMove).flatMap((mover) => game.intents(position, mover));
  return hasSeat(position.toMove, seat) ? game.intents(position, seat) : [];
}

export const intentByKey = <P extends Position, I extends Intent>(
  game: Game<P, I>,
  position: P,
  seat: Seat,
  key: string,
): I | undefined => legalIntents(game, position, seat).find((legal) => game.key(legal) === key);

/** Checks the shape of an untrusted move and drops its other fields. */
export const readIntent = <I extends Intent>(game: Game<Position, I>, input: unknown): I =>
  readShape(game.intentShape, input, "badMove", "The move");

/** Checks a move by finding it among the legal ones, and applies it. `roll` is asked only if it needs dice. */
export function play<P extends Position, I extends Intent, E extends GameEvent>(
  game: Game<P, I, E>,
  position: P,
  intent: I,
  at: number,
  roll: (count: number) => Dice,
): Step<P, I, E> {
  if (isOver(position)) throw refusal("gameOver", "The game is over.");
  if (!hasSeat(position.toMove, intent.seat)) {
    const movers = seatsIn(position.toMove).join(" or ");
    throw refusal("notYourTurn", `It is not seat ${intent.seat}'s turn: seat ${movers} is to move.`);
  }
  const legal = intentByKey(game, position, intent.seat, game.key(intent));
  if (!legal) throw refusal("illegalMove", game.whyIllegal(position, intent));
  const count = game.diceNeeded(position, legal);
  const dice = count > 0 ? roll(count) : [];
  const { position: next, events } = game.apply(position, legal, dice, at);
  // A spread with added fields gets a hidden class of its own in V8, which slows all code that reads the move.
  return { position: next, events, move: Object.assign({}, legal, count > 0 ? { dice, at } : { at }) };
}
