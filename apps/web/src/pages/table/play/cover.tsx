import { hasSeat, isTimed, itemAt, type Seat, teamOf } from "@dice-night/engine";
import type { TableView } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isSettled } from "../../../show/scene.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { STRAY_TAP_MS, useArmed } from "../../../ui/input/double-tap.ts";
import type { LiveGame } from "../live-game.ts";

/** Takes the place of the boards. */
const Cover = (props: { title: string; lines: readonly string[]; children?: ComponentChildren }) => (
  <section class="cover">
    <div class="stack">
      <h2>{props.title}</h2>
      {props.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
    {props.children && <div class="actions">{props.children}</div>}
  </section>
);

/** Time to think must not be had for free. */
export const hidesBoards = (view: TableView, { setup }: LiveGame): boolean => view.paused && isTimed(setup);

export const PauseCover = ({ children }: { children?: ComponentChildren }) => (
  <Cover title={text.play.paused} lines={[text.play.boardsHidden]}>
    {children}
  </Cover>
);

/** The last move made on this device, where that was another side's and `seat` is about to start its time. */
function stepBeforeHandOver({ ui: { game }, setup, scene, ownSeats }: LiveGame, seat: Seat | undefined) {
  const { position, steps } = scene;
  if (seat === undefined || !isTimed(setup) || !isSettled(scene)) return undefined;
  if (!hasSeat(position.toMove, seat) || hasSeat(game.racing?.(position) ?? 0, seat)) return undefined;
  const last = steps.findLast(({ move }) => ownSeats.includes(move.seat));
  return last && !teamOf(setup, seat).includes(last.move.seat) ? last : undefined;
}

/** Between two sides that share the device in a timed game: a cover until the next says so, and then a short rest. */
export function useHandOver(game: LiveGame, seat: Seat | undefined): { cover: ComponentChildren; isResting: boolean } {
  const { ui, scene, players } = game;
  const last = stepBeforeHandOver(game, seat);
  const occasion = last ? scene.steps.indexOf(last) : -1;
  const [readyFor, setReadyFor] = useState<number>();
  const isReady = readyFor === occasion;
  // Each step of a hand-over lies where the last button was.
  const isArmed = useArmed(`${occasion} ${isReady}`, STRAY_TAP_MS);
  if (!last || seat === undefined || isReady) return { cover: null, isResting: isReady && !isArmed };
  const lines = [ui.narrate(last, players).join(" "), text.play.timeStarts];
  const cover = (
    <Cover title={text.play.passTo(itemAt(players, seat).name)} lines={lines}>
      <Button look="large primary" keys="Enter Space" onPress={isArmed && (() => setReadyFor(occasion))}>
        {text.play.ready}
      </Button>
    </Cover>
  );
  return { cover, isResting: true };
}
