import { itemAt, type Position, placesOf, type Setup } from "@dice-night/engine";
import type { GameInfo } from "../../../games/kit/game-info.ts";
import type { Players } from "../../../games/kit/game-ui.ts";
import { decidingDigits } from "../../../games/kit/scores.ts";
import { type NamedSide, namedSides } from "../../../games/kit/sides.ts";
import { text } from "../../../text/index.ts";

const PLACES_ON_THE_PODIUM = [1, 2, 3];

/** Any more who tie are counted on their step, and named below it. */
const MOST_ON_A_STEP = 4;

/** A finished game, at a table or on a score sheet. */
export interface Ending {
  readonly ui: GameInfo;
  readonly setup: Setup;
  readonly scene: { readonly position: Position };
  readonly players: Players;
}

export interface Placing extends NamedSide {
  readonly place: number;
  readonly score: string;
}

/** One place on the podium, which equals share. */
export interface Step {
  readonly place: number;
  readonly score: string;
  readonly sides: readonly Placing[];
  /** How many more have this place. */
  readonly more: number;
}

/** Every side of a finished game, best first: those on the podium's steps, and the rest. */
export function placingsOf({ setup, scene: { position }, players }: Ending) {
  const places = placesOf(setup, position);
  const digits = decidingDigits(position.scores, setup.unit);
  const all: Placing[] = namedSides(setup, players)
    .map((side) => ({
      ...side,
      place: itemAt(places, side.seat),
      score: text.format.score(itemAt(position.scores, side.seat), setup.unit, digits),
    }))
    .sort((a, b) => a.place - b.place);
  const steps = PLACES_ON_THE_PODIUM.flatMap((place): Step[] => {
    const equals = all.filter((side) => side.place === place);
    const sides = equals.length > MOST_ON_A_STEP ? equals.slice(0, MOST_ON_A_STEP - 1) : equals;
    return sides.slice(0, 1).map(({ score }) => ({ place, score, sides, more: equals.length - sides.length }));
  });
  return { all, steps, rest: all.filter((side) => !steps.some(({ sides }) => sides.includes(side))) };
}

/** Animals shrink by this, so that all who share a step fit on it. */
export const huddleOf = (standing: number): number => Math.min(1, 2.2 / (standing + 0.5));
