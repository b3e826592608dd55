import { isOver } from "@dice-night/engine";
import { useEffect } from "preact/hooks";
import { address, navigate } from "../../app/router.ts";
import { countRun } from "../../storage/bests.ts";
import { rememberGame } from "../../storage/past-games.ts";
import { text } from "../../text/index.ts";
import { toast } from "../../ui/layout/notices.tsx";
import type { Visit } from "./visit.ts";

// What a table's page does without being asked.

/** Keeps this device's finished games and runs. */
export function useResults({ game }: Visit): void {
  useEffect(() => {
    if (!game || game.ownSeats.length === 0) return;
    const { id, position } = game.known;
    for (const seat of game.ownSeats) countRun(id, game.ui.game, game.record, position, seat);
    if (isOver(position)) rememberGame(id, game.ui.game, game.record, position, game.ownSeats);
  }, [game?.known.position, game?.ownSeats.join()]);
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
