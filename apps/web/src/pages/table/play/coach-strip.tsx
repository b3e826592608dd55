import { itemAt, legalIntents, type Seat, seatsIn } from "@dice-night/engine";
import type { Advice } from "@dice-night/protocol";
import { isPlayedByBot } from "../../../games/kit/game-ui.ts";
import { isSettled } from "../../../show/scene.ts";
import { text } from "../../../text/index.ts";
import type { LiveGame } from "../live-game.ts";
import type { Counsel } from "./counsel.ts";
import { type Hindsight, hindsightOf } from "./hindsight.ts";
import "./coach.css";

function isChoiceDue({ ui: { game }, setup, scene, players }: LiveGame, seat: Seat | undefined): boolean {
  const { position } = scene;
  const mover = setup.atOnce ? seat : seatsIn(position.toMove)[0];
  if (mover === undefined || !isSettled(scene) || isPlayedByBot(players[mover])) return false;
  return legalIntents(game, position, mover).length > 1;
}

/** An expected score would be taken for the move's own points, so only its distance from the best is told. */
function worthOf({ unit, choices }: Counsel, value: number, isBest: boolean): string {
  if (unit === "winChance") return text.coach.toWin(value);
  return isBest ? text.coach.bestOnAverage : text.coach.worse(Math.abs(value - itemAt(choices, 0).value), unit);
}

export function Coach({ counsel, game, seat }: { counsel: Counsel | undefined; game: LiveGame; seat?: Seat }) {
  const { ui, scene } = game;
  return (
    <section class="coach" aria-label={text.coach.title}>
      {counsel ? (
        counsel.choices.map(({ intent, value, best }) => (
          <p key={ui.game.key(intent)} class={best ? "choice best advised" : "choice"}>
            {best && counsel.unit === "winChance" && <span class="unseen">{text.coach.best}</span>}{" "}
            <strong class="clip">{ui.describe(intent, scene.position, true)}</strong>{" "}
            <small class="clip">{worthOf(counsel, value, best)}</small>
          </p>
        ))
      ) : (
        <p class="soft">{isChoiceDue(game, seat) ? text.coach.thinking : text.coach.waits}</p>
      )}
    </section>
  );
}

export function CoachAfter({ heard, game }: { heard: Map<string, Advice>; game: LiveGame }) {
  const { ui, scene, players, ownSeats } = game;
  const hindsight = hindsightOf(ui.game, scene.steps, ownSeats, heard);
  const words = text.coach;
  function said({ step: { move, before }, better, cost }: Hindsight) {
    const [who, played] = [itemAt(players, move.seat), ui.describe(move, before)];
    return (
      <p class={better ? "choice" : "choice praised"}>
        <strong class="clip">{better ? words.better(ui.describe(better, before)) : words.wasBest(played)}</strong>{" "}
        <small class="clip">{better ? words.cost(who, cost) : words.found(who)}</small>
      </p>
    );
  }
  return (
    <section class="coach" aria-label={text.coach.title} aria-live="polite">
      {hindsight ? said(hindsight) : <p class="soft">{words.waitsForMove}</p>}
    </section>
  );
}
