import { itemAt, type Seat, sum } from "@dice-night/engine";
import { type DicenPosition, dicen, isRace, partnerOf, playsAtOnce, sideOf } from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import type { CaptionProps } from "../../ui/dice/box.tsx";
import { isPlayedByBot, type Players } from "../kit/game-ui.ts";
import { flipsOf, roundBeganAt, seatsUp, shownPosition } from "./shown.ts";
import { isOnPartnersBoard, narrate } from "./story.ts";
import type { DicenTableProps } from "./types.ts";

/** Where all play at once, a player's tray tells only of their own side. */
export const isInTray = ({ scene: { position }, controls }: DicenTableProps, seat: Seat): boolean =>
  !controls || !playsAtOnce(position.rules) || sideOf(position, controls.seat).seats.includes(seat);

export const moverInTray = (props: DicenTableProps): Seat | undefined =>
  seatsUp(props.scene, shownPosition(props.scene)).find((seat) => isInTray(props, seat));

/** That a roll has left the roller's own board. */
function partnersBoardNote(position: DicenPosition, mover: Seat, players: Players): string | undefined {
  const flips = flipsOf(position, mover);
  if (flips[0]?.type !== "close" || !flips.every(({ tiles }) => isOnPartnersBoard(position, mover, tiles))) return;
  const rolled = sum(sideOf(position, mover).pending?.dice ?? []);
  const owner = itemAt(players, partnerOf(mover));
  return owner.mine ? text.dicen.onYourBoard(itemAt(players, mover), rolled) : text.dicen.goesOnBoardOf(rolled, owner);
}

function taskOf({ scene: { position }, players, controls }: DicenTableProps, mover: Seat): string | undefined {
  const { tasks } = text.dicen;
  const { pending, started, seats } = sideOf(position, mover);
  if (!controls || !seats.includes(controls.seat) || isPlayedByBot(players[mover])) return undefined;
  if (mover !== controls.seat) return flipsOf(position, mover).length > 1 ? tasks.suggest : undefined;
  if (controls.legal.length === 0) return undefined;
  if (pending?.kind === "rescue") return tasks.rescue;
  if (pending) return position.rules.lucky ? tasks.closeLucky : tasks.close(sum(pending.dice));
  if (!started) return tasks.rollSeven;
  return dicen.intents(position, mover).length > 1 ? tasks.rollEither : text.play.roll;
}

/** The words in the tray. To a player, whose turn it is comes first, except while a roll that missed sinks in. */
export function captionOf(props: DicenTableProps): CaptionProps {
  const { scene, players, controls, moment } = props;
  const { position, airborne, lingering } = scene;
  const mover = moverInTray(props);
  const turn = controls && mover !== undefined ? text.play.whoseTurn(itemAt(players, mover)) : undefined;
  if (airborne && isInTray(props, airborne.move.seat)) {
    return { turn, lines: [text.common.rolling(itemAt(players, airborne.move.seat))] };
  }

  const step = scene.steps.slice(roundBeganAt(scene)).findLast(({ move }) => isInTray(props, move.seat));
  // The round's scores have a card of their own.
  const told = step
    ? narrate({ ...step, events: step.events.filter(({ type }) => type !== "roundOver") }, players)
    : [];
  const hasMissed = lingering && step?.events.some(({ type }) => type === "out" || type === "wasted");
  if (mover === undefined || hasMissed) return { lines: told, moment };

  const note = partnersBoardNote(position, mover, players);
  if (!controls) return { lines: note ? [...told, note] : told, moment };
  const { prompts } = text.dicen;
  const isHurried = mover === controls.seat && players[mover]?.deadline?.isCountdown;
  const lesson = !step && controls.isLearning && (isRace(position.rules) ? prompts.race : prompts.points);
  const urgent = (isHurried && prompts.countdown) || note || lesson;
  return { turn, task: taskOf(props, mover), lines: urgent ? [urgent] : told, moment };
}
