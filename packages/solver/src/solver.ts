import type { Game, Intent, Position, Seat } from "@dice-night/engine";

/** Picks a move for a seat that is to move, from the position alone. */
export type Bot<P extends Position = Position, I extends Intent = Intent> = (position: P, seat: Seat) => I;

/** All that is known about playing one game well. */
export interface Solver<P extends Position = Position, I extends Intent = Intent> {
  readonly game: Game<P, I>;
  easy(position: P, seat: Seat): I;
  casual(position: P, seat: Seat): I;
}
