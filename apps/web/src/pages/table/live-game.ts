import { type GameRecord, type Intent, isOver, type Seat, type Setup, seatsIn } from "@dice-night/engine";
import { COUNTDOWN_MS, type SeatView, type TableView } from "@dice-night/protocol";
import { untracked, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { KnownGame } from "../../channel/game-feed.ts";
import type { TableClient } from "../../channel/table-client.ts";
import { directionOf } from "../../games/kit/direction.ts";
import type { Contestant, GameUi, Players } from "../../games/kit/game-ui.ts";
import { playersOf } from "../../games/kit/sides.ts";
import { fetchedUi } from "../../games/on-demand.ts";
import { Foresight } from "../../show/foresight.ts";
import { Presenter } from "../../show/presenter.ts";
import { isSettled, movesOf, type Scene } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { toast } from "../../ui/layout/notices.tsx";

/** The table's current or last game, as this screen shows it. */
export interface LiveGame {
  readonly ui: GameUi;
  readonly known: KnownGame;
  /** The known record, with the marks that the game has had since that was sent. */
  readonly record: GameRecord;
  readonly setup: Setup;
  readonly scene: Scene;
  readonly players: Players;
  /** This device's seats in that game. */
  readonly ownSeats: readonly Seat[];
  /** The last move has been shown and has sunk in. */
  readonly hasEnded: boolean;
  /** Shows a move of this device's at once, and takes it back if the table will not have it. */
  play(intent: Intent): void;
  /** Passes over the bots' moves, until a person's. */
  hurry(): void;
}

export function presenceOf({ bot, standIn, connected }: SeatView): Contestant["presence"] {
  if (bot) return "bot";
  if (standIn) return "standIn";
  return connected ? undefined : "away";
}

/** Seats can change once a game is over, so a game's players are found by where they played. */
export const holderOf = (view: TableView | null, seat: Seat) =>
  view?.seats.find(({ name, played }) => name && played === seat);

const ownSeatsOf = (table: TableClient): Seat[] =>
  table.seats.value.map((seat) => table.view.value?.seats[seat]?.played ?? -1).filter((seat) => seat >= 0);

function deadlineOf({ turnClock }: TableView, { deadline: endsAt, deadlineKind }: SeatView): Contestant["deadline"] {
  const isCountdown = deadlineKind === "countdown";
  return deadlineKind ? { endsAt, lasts: isCountdown ? COUNTDOWN_MS : turnClock * 1000, isCountdown } : undefined;
}

/** The game's players as they are called and look now. */
function playersAt(table: TableClient, { id, record }: KnownGame): Players {
  const view = table.view.value;
  const lineup = table.told.lineup.value;
  return playersOf(record, ownSeatsOf(table)).map((player) => {
    const holder = holderOf(view, player.seat);
    if (view && holder) {
      const { name, animal, colour, thinking: isThinking } = holder;
      const deadline = deadlineOf(view, holder);
      return { ...player, name, mascot: { animal, colour }, presence: presenceOf(holder), isThinking, deadline };
    }
    return { ...player, name: table.shown((lineup?.gameId === id && lineup.names[player.seat]) || player.name) };
  });
}

function usePresenter(table: TableClient, ui: GameUi | undefined) {
  const shown = useSignal<{ id: string; presenter: Presenter; foresight: Foresight } | null>(null);
  useLayoutEffect(() => {
    const unsubscribe = table.feed.known.subscribe((known) => {
      const before = shown.peek();
      if (before?.id !== known?.id) before?.presenter.stop();
      if (!known || known.game !== ui?.game) {
        shown.value = null;
        return;
      }
      if (before?.id !== known.id) {
        const players = () => untracked(() => playersAt(table, known));
        const viewer = () => untracked(() => ({ seats: ownSeatsOf(table), pace: table.view.value?.pace ?? "normal" }));
        const foresight = new Foresight(ui.game, directionOf(ui, players, viewer), known.steps.length);
        // A game that is met in mid-play is not played back.
        const presenter = new Presenter(known.start, before ? [] : known.steps, foresight);
        shown.value = { id: known.id, presenter, foresight };
      }
      if (!shown.peek()?.foresight.confirm(known.steps)) toast(text.entry.takenBack);
      shown.peek()?.presenter.advanceTo(known.steps);
    });
    return () => {
      unsubscribe();
      shown.peek()?.presenter.stop();
      shown.value = null;
    };
  }, [table, ui]);
  return shown.value;
}

export function useLiveGame(table: TableClient): LiveGame | null {
  const known = table.feed.known.value;
  const view = table.view.value;
  // While a game is on, its screens are fetched beside its record.
  const game = view?.phase === "playing" ? view.game : known?.game.id;
  const fetched = game === undefined ? undefined : fetchedUi(game);
  const ui = fetched === "failed" ? undefined : fetched;
  const shown = usePresenter(table, ui);
  if (!ui || known?.game !== ui.game || !view || known.id !== view.gameId || known.id !== shown?.id) return null;

  const { id: gameId, presenter, foresight } = shown;
  const scene = foresight.over(presenter.scene.value);

  /** `gameId` and `n` see to it that it plays once at most, and only where it was meant. */
  async function play(intent: Intent) {
    const n = movesOf(foresight.over(presenter.scene.peek()), intent.seat);
    const choice = foresight.choose(presenter.scene.peek(), intent, table.playMs());
    if (!choice) return;
    const outcome = await table.send("move", { ...intent, gameId, n });
    // Any other refusal has words of its own.
    if (outcome !== "done" && foresight.takeBack(choice) && outcome === "staleMove") toast(text.entry.takenBack);
  }

  return {
    ui,
    known,
    record: { ...known.record, coached: view.coached, pausedRuns: seatsIn(view.pausedRuns) },
    setup: ui.game.setup(scene.position.rules),
    scene,
    players: playersAt(table, known),
    ownSeats: ownSeatsOf(table),
    hasEnded: isOver(scene.position) && isSettled(scene),
    play,
    hurry: () => presenter.hurry(),
  };
}
