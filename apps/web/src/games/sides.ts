import { itemAt, range, type Seat, type Setup } from "@dice-night/engine";
import { text } from "../text/index.ts";
import type { Names } from "./game-ui.ts";

/** Whoever shares a score: a team, or one player. */
export interface NamedSide {
  readonly name: string;
  readonly seats: readonly Seat[];
  /** The seat by which the side's score is looked up. */
  readonly seat: Seat;
  readonly team?: number;
}

export const namedSides = ({ teams }: Setup, names: Names): NamedSide[] =>
  teams.length > 0
    ? teams.map((seats, team) => ({ name: text.common.team(team), seats, seat: itemAt(seats, 0), team }))
    : range(names.length).map((seat) => ({ name: itemAt(names, seat), seats: [seat], seat }));
