import { clockwiseFrom, hasSeat, itemAt, legalIntents, type Seat, seatsIn } from "@dice-night/engine";
import type { Marks } from "@dice-night/protocol";
import type { Controls } from "../../../games/kit/game-ui.ts";
import { briefly } from "../../../games/kit/sides.ts";
import { isSettled, movesOf } from "../../../show/scene.ts";
import { playSound } from "../../../show/sound.ts";
import { pastGames } from "../../../storage/past-games.ts";
import { preferences } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { holderOf, type LiveGame } from "../live-game.ts";
import type { Visit } from "../visit.ts";

const PROMPTED_MOVES = 8;

/** The marks that belong to the position on screen, by the seat that made them. */
export const currentMarks = (marks: readonly Marks[], { scene }: LiveGame): Map<Seat, number[]> =>
  new Map(marks.filter(({ mover, n }) => movesOf(scene, mover) === n).map(({ seat, marks }) => [seat, marks]));

/** Of this device's seats: the one that has just moved, one in mid-round, or else the next to move. */
export function seatInHand({ ui, setup, scene, ownSeats, players }: LiveGame): Seat | undefined {
  const { position, lingering, steps } = scene;
  const isBreak = lingering && steps.at(-1)?.events.some(({ type }) => type === "roundOver") && setup.atOnce;
  const lastMover = lingering
    ? steps.findLast(({ move }) => !isBreak || ownSeats.includes(move.seat))?.move.seat
    : undefined;
  const racing = ui.game.racing?.(position) ?? 0;
  const movers = seatsIn(position.toMove);
  const byUrgency = [lastMover ?? [], seatsIn(racing & position.toMove), seatsIn(racing), movers]
    .flat()
    .filter((seat) => players[seat]?.presence !== "standIn");
  return [...byUrgency, ...clockwiseFrom(movers[0] ?? 0, players.length)].find((seat) => ownSeats.includes(seat));
}

export function controlsOf(
  { table, view }: Visit,
  game: LiveGame,
  seat: Seat,
  isResting: boolean,
  hurry?: () => void,
): Controls {
  const { ui, scene, players } = game;
  const { position } = scene;
  const n = movesOf(scene, seat);
  const mayAct = isSettled(scene) && !isResting && !view.paused && players[seat]?.presence !== "standIn";
  // While a turn's end sinks in, the table still shows whose it was.
  const isWaiting = position.toMove !== 0 && !scene.lingering && !hasSeat(position.toMove, seat);
  const isNewcomer = !pastGames.value.some((past) => past.game === ui.game.id);
  const share = (type: "pick" | "hint") => (marks: readonly number[]) => {
    playSound("pick");
    table.channel.send(type, { seat, marks: [...marks] });
  };
  return {
    seat,
    legal: mayAct ? legalIntents(ui.game, position, seat) : [],
    waitingLabel: isWaiting
      ? text.play.waitingFor(seatsIn(position.toMove).map((mover) => briefly(itemAt(players, mover)).name))
      : text.common.loading,
    waitingDetail: hurry && text.play.tapToHurry,
    closesAtOnce: preferences.value.autoClose,
    turnLabel: game.ownSeats.length > 1 ? text.play.turnOf([itemAt(players, seat).name]) : undefined,
    isLearning: preferences.value.hints && isNewcomer && n < PROMPTED_MOVES,
    isAssisted: holderOf(view, seat)?.assisted ?? false,
    play: game.play,
    pick: share("pick"),
    hint: share("hint"),
  };
}
