import { clockwiseFrom, hasSeat, itemAt, legalIntents, type Seat, seatsIn } from "@dice-night/engine";
import type { Marks } from "@dice-night/protocol";
import { preferences } from "../../device/preferences.ts";
import { pastGames } from "../../device/results.ts";
import type { Controls } from "../../games/game-ui.ts";
import type { LiveGame } from "../../show/live-game.ts";
import { isSettled, movesOf } from "../../show/scene.ts";
import { playSound } from "../../show/sound.ts";
import { play } from "../../text/table.ts";
import type { Room } from "./room.ts";

const HINTED_MOVES = 8;

/** The marks that belong to the position on screen, by the seat that made them. */
export const currentMarks = (marks: readonly Marks[], { scene }: LiveGame): Map<Seat, number[]> =>
  new Map(marks.filter(({ mover, n }) => movesOf(scene, mover) === n).map(({ seat, marks }) => [seat, marks]));

/** Of this device's seats, the one that has just moved, or else the next to move. */
function seatInHand({ scene, ownSeats, names }: LiveGame): Seat | undefined {
  const lastMover = scene.lingering ? scene.steps.at(-1)?.move.seat : undefined;
  const movers = seatsIn(scene.position.toMove);
  return [lastMover ?? [], movers, clockwiseFrom(movers[0] ?? 0, names.length)]
    .flat()
    .find((seat) => ownSeats.includes(seat));
}

export function controlsOf({ table, view }: Room, game: LiveGame): Controls | undefined {
  const { ui, scene, names, known } = game;
  const seat = seatInHand(game);
  if (seat === undefined) return undefined;
  const { position } = scene;
  const n = movesOf(scene, seat);
  const mayAct = isSettled(scene) && !view.paused && game.players[seat]?.presence !== "standIn";
  const isWaiting = position.toMove !== 0 && !hasSeat(position.toMove, seat);
  const share = (type: "pick" | "hint") => (marks: readonly number[]) => {
    playSound("pick");
    table.link.send(type, { seat, marks: [...marks] });
  };
  return {
    seat,
    legal: mayAct ? legalIntents(ui.game, position, seat) : [],
    sent: table.sent.value.find(({ intent }) => intent.seat === seat)?.intent,
    waitingLabel: isWaiting
      ? play.waitingFor(seatsIn(position.toMove).map((mover) => itemAt(names, mover)))
      : play.busy,
    turnLabel: game.ownSeats.length > 1 ? play.turnOf([itemAt(names, seat)]) : undefined,
    isLearning:
      preferences.value.hints && n < HINTED_MOVES && !pastGames.value.some((past) => past.game === ui.game.id),
    play: (intent) => table.move({ gameId: known.id, intent, n }),
    pick: share("pick"),
    hint: share("hint"),
  };
}
