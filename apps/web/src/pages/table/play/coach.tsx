import { type Intent, intentByKey, itemAt, legalIntents, type Seat, seatsIn } from "@dice-night/engine";
import type { Advice } from "@dice-night/protocol";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { TableClient } from "../../../channel/table-client.ts";
import { isPlayedByBot } from "../../../games/kit/game-ui.ts";
import { isSettled, movesOf } from "../../../show/scene.ts";
import { preferences } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import type { LiveGame } from "../live-game.ts";
import type { Visit } from "../visit.ts";
import { type Hindsight, hindsightOf, occasionOf } from "./hindsight.ts";
import "./coach.css";

const CHOICES_SHOWN = 3;

/** The coach's word on a real choice: the best few moves, best first. */
interface Counsel extends Pick<Advice, "unit" | "lowerIsBetter"> {
  readonly choices: readonly { readonly intent: Intent; readonly value: number; readonly best: boolean }[];
}

/** For the player to move. Where several move at once, only for `seat`. */
function counselOf(table: TableClient, { ui, setup, scene, known }: LiveGame, seat?: Seat): Counsel | undefined {
  const current = table.advice.value.filter(
    (advice) => isSettled(scene) && advice.gameId === known.id && advice.n === movesOf(scene, advice.seat),
  );
  const advice = current.find((each) => each.seat === seat) ?? (setup.atOnce ? undefined : current[0]);
  if (!advice || advice.choices.length < 2) return undefined;
  const choices = [...advice.choices]
    .sort((a, b) => Number(b.best) - Number(a.best) || (a.value - b.value) * (advice.lowerIsBetter ? 1 : -1))
    // The same tiles on another board are worth the same, and would fill the list.
    .filter(({ value }, at, all) => all.length <= CHOICES_SHOWN || value !== all[at - 1]?.value)
    .slice(0, CHOICES_SHOWN)
    .flatMap(({ key, value, best }) => {
      const intent = intentByKey(ui.game, scene.position, advice.seat, key);
      return intent ? { intent, value, best } : [];
    });
  return { ...advice, choices };
}

function isChoiceDue({ ui: { game }, setup, scene, players }: LiveGame, seat: Seat | undefined): boolean {
  const { position } = scene;
  const mover = setup.atOnce ? seat : seatsIn(position.toMove)[0];
  if (mover === undefined || !isSettled(scene) || isPlayedByBot(players[mover])) return false;
  return legalIntents(game, position, mover).length > 1;
}

function Coach({ counsel, game, seat }: { counsel: Counsel | undefined; game: LiveGame; seat?: Seat }) {
  const { ui, scene } = game;
  return (
    <section class="coach" aria-label={text.coach.title}>
      {counsel ? (
        counsel.choices.map(({ intent, value, best }) => (
          <p key={ui.game.key(intent)} class={best ? "choice best advised" : "choice"}>
            {best && <span class="unseen">{text.coach.best}</span>}{" "}
            <strong class="clip">{ui.describe(intent, scene.position)}</strong>{" "}
            <small class="clip">{text.coach.value(value, counsel)}</small>
          </p>
        ))
      ) : (
        <p class="soft">{isChoiceDue(game, seat) ? text.coach.thinking : text.coach.waits}</p>
      )}
    </section>
  );
}

function CoachAfter({ hindsight, game: { ui, players } }: { hindsight: Hindsight | undefined; game: LiveGame }) {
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

/** The coach of the player in `seat`, or of a watcher: its strip, and the move to mark. Nothing while it is off. */
export function useCoach({ table, view }: Pick<Visit, "table" | "view">, game: LiveGame, seat?: Seat) {
  // The table keeps only each seat's latest advice, which has moved on by the time that a move is shown.
  const heard = useMemo(() => new Map<string, Advice>(), [game.known.id]);
  useLayoutEffect(
    () =>
      table.advice.subscribe((latest) => {
        for (const advice of latest) if (advice.gameId === game.known.id) heard.set(occasionOf(advice), advice);
      }),
    [table, heard],
  );
  if (!view.coach) return undefined;
  if (preferences.value.coachAfter && seat !== undefined) {
    const hindsight = hindsightOf(game.ui.game, game.scene.steps, game.ownSeats, heard);
    return { strip: <CoachAfter hindsight={hindsight} game={game} /> };
  }
  const counsel = counselOf(table, game, seat);
  return { strip: <Coach counsel={counsel} game={game} seat={seat} />, advised: counsel?.choices[0]?.intent };
}
