import { itemAt, presetOf, type Seat, seatsIn } from "@dice-night/engine";
import { useEffect, useRef } from "preact/hooks";
import { address, navigate } from "../../app/router.ts";
import { differenceNames, titleOf } from "../../games/kit/house-rules.ts";
import { outcomeOf } from "../../games/kit/scores.ts";
import { playSound } from "../../show/sound.ts";
import { text, wordsFor } from "../../text/index.ts";
import { announce, toast } from "../../ui/layout/notices.tsx";
import { type OpenSheet, openTab, type Visit } from "./visit.ts";

/** Runs when `value` changes, but not at first. */
function useChange<Value>(value: Value, onChange: () => void): void {
  const before = useRef(value);
  useEffect(() => {
    if (before.current !== value) onChange();
    before.current = value;
  }, [value]);
}

/** Tells whoever has waited that they have a seat. The seat and the end of their wait may arrive in either order. */
function useSeatedAlert({ view, place, seats }: Visit): void {
  const own = seats.flatMap((seat) => view.seats[seat] ?? []);
  const before = useRef({ own, hasWaited: false });
  useEffect(() => {
    const { own: earlier, hasWaited } = before.current;
    const come = own.filter(({ player }) => !earlier.some((each) => each.player === player));
    before.current = { own, hasWaited: place.waiting || (hasWaited && come.length === 0) };
    if (!hasWaited || come.length === 0) return;
    for (const { name } of come) toast(text.play.seated({ name, mine: own.length === 1 }));
    playSound("turn");
  }, [own.map(({ player }) => player).join(), place.waiting]);
}

/** Refusals, nudges, and changes to this device's place at the table. */
export function useTableAlerts(visit: Visit): void {
  const { table, view, info, rules, place, seats, isHost } = visit;
  useEffect(
    () =>
      table.listen(({ type, payload }) => {
        if (type === "lost") toast(text.entry.lost);
        // Only what a person asked for has a ref. A stale move was sent twice or overtaken, which is nobody's mistake.
        const isNews = type === "refused" && (payload.ref !== undefined || payload.type === "join");
        if (isNews && payload.reason !== "staleMove") toast(wordsFor(payload));
        if (type !== "nudge") return;
        const isOurs = table.seats.peek().includes(payload.seat);
        const from = table.shown(payload.name);
        const nudged = table.view.peek()?.seats[payload.seat]?.name ?? "";
        toast(isOurs ? text.play.nudged(from) : text.play.nudgedOther(from, nudged));
        if (isOurs) playSound("alarm");
      }),
    [table],
  );
  // The lobby shows them to those who come in time.
  useEffect(() => {
    const differences = differenceNames(info, rules);
    if (view.phase === "lobby" || seats.length > 0 || differences.length === 0) return;
    toast(text.rules.atThisTable(presetOf(info.game, rules) ? [titleOf(info, rules)] : differences));
  }, [table]);
  const isLeaving = table.outbox.pending("leave").length + table.outbox.pending("forget").length > 0;
  useChange(isHost, () => isHost && toast(text.play.nowHost));
  useChange(seats.length === 0, () => {
    if (seats.length === 0 && !isLeaving) toast(place.waiting ? text.play.sittingOut : text.play.seatMoved);
  });
  useSeatedAlert(visit);
  useChange(place.claim, () => !place.claim && !place.invite && toast(text.requests.notHandedOver));
  useChange(view.paused, () => announce(view.paused ? text.play.paused : ""));
}

const moversOf = ({ view, game }: Visit): Seat[] =>
  game && view.phase !== "lobby" ? seatsIn(game.scene.position.toMove) : [];

export const isOurTurn = (visit: Visit): boolean =>
  moversOf(visit).some((seat) => visit.game?.ownSeats.includes(seat) && !visit.game.players[seat]?.presence);

/** Whose turn it is and who won, for a hidden tab, a pocket and a screen reader. */
export function useGameAlerts(visit: Visit, sheet: OpenSheet | null): void {
  const { view, game, close } = visit;
  const movers = moversOf(visit);
  const isOurs = isOurTurn(visit);

  useChange(isOurs, () => {
    const hasCompany = game?.players.some(({ seat, presence }) => presence !== "bot" && !game.ownSeats.includes(seat));
    if (isOurs && (document.hidden || hasCompany)) playSound("turn");
  });

  const told = game?.setup.atOnce ? movers.filter((seat) => game?.ownSeats.includes(seat)).slice(0, 1) : movers;
  useChange(`${game?.known.id} ${told}`, () => {
    if (!game || told.length === 0) return;
    announce(
      isOurs && game.ownSeats.length === 1
        ? text.play.yourTurn
        : text.play.turnOf(told.map((seat) => itemAt(game.players, seat).name)),
    );
  });

  useChange(view.phase === "playing", () => {
    if (view.phase !== "playing") return;
    if (visit.seats.length > 0) openTab(visit);
    // Whoever is in the chat may be in mid-sentence.
    if (sheet === "chat") toast(text.play.begun);
    else close();
  });

  useChange(game?.hasEnded && view.phase === "over", () => {
    if (!game?.hasEnded || view.phase !== "over") return;
    announce(outcomeOf(game.ui, game.scene.position, game.players));
  });
}

/** Brings a player back from the review when their next game begins. */
export function useReturnForGame({ view, seats }: Visit, isBehind: boolean): void {
  const isNeeded = isBehind && view.phase === "playing" && seats.length > 0;
  useEffect(() => {
    if (!isNeeded) return;
    navigate(address.peek().from, "replaceState");
    toast(text.play.begun);
  }, [isNeeded]);
}
