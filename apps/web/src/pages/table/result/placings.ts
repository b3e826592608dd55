import { itemAt, placesOf } from "@dice-night/engine";
import { decidingDigits } from "../../../games/kit/scores.ts";
import { type NamedSide, namedSides } from "../../../games/kit/sides.ts";
import { text } from "../../../text/index.ts";
import type { LiveGame } from "../live-game.ts";

export const ON_THE_PODIUM = 3;

export interface Placing extends NamedSide {
  readonly place: number;
  readonly score: string;
}

/** Every side of a finished game, best first. */
export function placingsOf({ ui, scene: { position }, players }: LiveGame): Placing[] {
  const setup = ui.game.setup(position.rules);
  const places = placesOf(setup, position);
  const digits = decidingDigits(position.scores, setup.unit);
  return namedSides(setup, players)
    .map((side) => ({
      ...side,
      place: itemAt(places, side.seat),
      score: text.format.score(itemAt(position.scores, side.seat), setup.unit, digits),
    }))
    .sort((a, b) => a.place - b.place);
}
