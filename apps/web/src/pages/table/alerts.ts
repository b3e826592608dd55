import { isOver, itemAt, seatsIn } from "@dice-night/engine";
import { useEffect, useRef } from "preact/hooks";
import { rememberResult } from "../../device/results.ts";
import { isAgainstTheClock } from "../../games/game-ui.ts";
import { playSound } from "../../show/sound.ts";
import { refusalText } from "../../text/refusals.ts";
import { entry, play } from "../../text/table.ts";
import { useTitle } from "../../ui/hooks.ts";
import { announce, toast } from "../../ui/notices.tsx";
import { outcomeOf } from "../result/podium.tsx";
import type { Room } from "./room.ts";

/** Runs when `value` changes, but not at first. */
function useChange<Value>(value: Value, onChange: () => void): void {
  const before = useRef(value);
  useEffect(() => {
    if (before.current !== value) onChange();
    before.current = value;
  }, [value]);
}

/** Refusals, nudges, and changes to this device's place at the table. */
export function useTableAlerts({ table, view, seats, isHost }: Room): void {
  useEffect(
    () =>
      table.listen(({ type, payload }) => {
        // A stale message is one that was sent twice or overtaken, which is nobody's mistake.
        if (type === "refused" && !payload.reason.startsWith("stale") && !["pick", "hint"].includes(payload.type)) {
          toast(refusalText(payload.reason, payload.message));
        }
        if (type !== "nudge") return;
        const isOurs = table.you.peek()?.seats.includes(payload.seat);
        const nudged = table.view.peek()?.seats[payload.seat]?.name ?? "";
        toast(isOurs ? play.nudged(payload.name) : play.nudgedOther(payload.name, nudged));
        if (isOurs) playSound("alarm");
      }),
    [table],
  );
  useChange(isHost, () => isHost && toast(play.nowHost));
  useChange(seats.length === 0, () => seats.length === 0 && toast(play.seatMoved));
  useChange(view.paused, () => announce(view.paused ? play.paused : ""));
}

/** Whose turn it is and who won, for a hidden tab, a pocket and a screen reader. */
export function useGameAlerts({ table, view, game, open }: Room): void {
  const movers = game && view.phase !== "lobby" ? seatsIn(game.scene.position.toMove) : [];
  const isOurTurn = movers.some((seat) => game?.ownSeats.includes(seat) && !game.players[seat]?.presence);
  useTitle(isOurTurn ? `● ${play.yourTurn}` : entry.title(table.code));

  useChange(isOurTurn, () => {
    const hasCompany = game?.players.some(({ seat, presence }) => presence !== "bot" && !game.ownSeats.includes(seat));
    if (isOurTurn && (document.hidden || hasCompany)) playSound("turn");
  });

  useChange(`${game?.known.id} ${movers}`, () => {
    if (!game || movers.length === 0 || (isAgainstTheClock(game.ui, game.scene.position.rules) && !isOurTurn)) return;
    announce(
      isOurTurn && game.ownSeats.length === 1
        ? play.yourTurn
        : play.turnOf(movers.map((seat) => itemAt(game.names, seat))),
    );
  });

  useChange(view.phase === "playing", () => view.phase === "playing" && open(null));

  useChange(game?.hasEnded && view.phase === "over", () => {
    if (!game?.hasEnded || view.phase !== "over") return;
    announce(outcomeOf(game.ui, game.scene.position, game.names));
    playSound("fanfare");
  });

  // The secret comes with the final record, which also tells whether the coach was ever on.
  const isFinal = game && isOver(game.known.position) && game.known.record.fairness?.secret !== undefined;
  useEffect(() => {
    if (!isFinal || game.ownSeats.length === 0) return;
    const { id, record, position } = game.known;
    rememberResult(id, game.ui.game, record, position, game.ownSeats);
  }, [isFinal, game?.known.id]);
}
