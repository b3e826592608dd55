import { itemAt } from "@dice-night/engine";
import type { TurningRoll } from "@dice-night/solver";
import { turningRollOf } from "../../../channel/analysis.ts";
import { briefly, namedSides } from "../../../games/kit/sides.ts";
import { text } from "../../../text/index.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import type { LiveGame } from "../live-game.ts";
import { hasChances, shownChance } from "../play/shown-chance.ts";
import { type Prize, PrizeWords, type Turning } from "./awards.tsx";

export function useTurningRoll(game: LiveGame): Turning {
  const hasOne = hasChances(game) && game.scene.position.winners.length < game.players.length;
  const found = useLoaded(async (signal) => (hasOne ? turningRollOf(game.record, signal) : null), game.known.id);
  return hasOne && !found.error ? found.value : null;
}

export function turningPrize({ setup, scene, players }: LiveGame, { move, from, to }: TurningRoll): Prize {
  const { seat, dice = [] } = itemAt(scene.steps, move).move;
  const winners = namedSides(setup, players).filter((side) => scene.position.winners.includes(side.seat));
  const winner = winners.length === 1 ? briefly(itemAt(winners, 0)) : undefined;
  return {
    emblem: "🎲",
    title: text.turningRoll.title(briefly(itemAt(players, seat)), dice.join("-")),
    detail: text.turningRoll.swing(winner, shownChance(from), shownChance(to)),
  };
}

/** It takes its room before it is found, so that the buttons below it stay where they are. */
export const TurningRollCard = ({ game, turning }: { game: LiveGame; turning: Turning }) =>
  turning !== null && (
    <div class="turning-roll card row prize revealed">{turning && <PrizeWords {...turningPrize(game, turning)} />}</div>
  );
