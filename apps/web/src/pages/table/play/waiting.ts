import { hasSeat, type Intent, isTimed, seatsIn } from "@dice-night/engine";
import { useEffect, useRef } from "preact/hooks";
import { type Controls, isPlayedByBot } from "../../../games/kit/game-ui.ts";
import { moveWithoutChoice } from "../../../games/kit/no-choice.ts";
import { movesOf } from "../../../show/scene.ts";
import { preferences } from "../../../storage/preferences.ts";
import { useArmed } from "../../../ui/input/double-tap.ts";
import type { LiveGame } from "../live-game.ts";
import type { Visit } from "../visit.ts";

/** Makes the moves that leave no choice, for someone who has asked for that. Each is tried once, and again after a pause. */
export function useMovesWithoutChoice(
  { setup, scene }: LiveGame,
  controls: Controls | undefined,
  isPaused: boolean,
): void {
  const due = controls && moveWithoutChoice(setup, controls.legal, preferences.value);
  const occasion = due && `${controls.seat} ${movesOf(scene, controls.seat)}`;
  const tried = useRef<string | undefined>(undefined);
  if (isPaused) tried.current = undefined;
  useEffect(() => {
    if (!due || tried.current === occasion) return;
    const timer = setTimeout(() => {
      tried.current = occasion;
      controls.play(due.intent);
    }, due.afterMs);
    return () => clearTimeout(timer);
  }, [occasion]);
}

/** The way to hurry the bots, while a player has nothing to do but watch them. */
export function useHurry({ table, view, may }: Visit, game: LiveGame): (() => void) | undefined {
  const { setup, scene, players, ownSeats } = game;
  const isOwn = (intent: Intent) => ownSeats.includes(intent.seat);
  // The second tap on a move's button is no wish to hurry.
  const isArmed = useArmed(scene.steps.filter(({ move }) => isOwn(move) && !move.by).length);
  const isBot = (seat: number) => isPlayedByBot(players[seat]);
  const hasMove = ownSeats.some((seat) => hasSeat(scene.position.toMove, seat) && !isBot(seat));
  const botsAreDue = seatsIn(scene.position.toMove).some(isBot);
  if (!isArmed || hasMove || !botsAreDue || view.paused || isTimed(setup)) return;
  if (ownSeats.length === 0) return;
  return () => {
    if (may("hurry")) table.channel.send("hurry", {});
    game.hurry();
  };
}
