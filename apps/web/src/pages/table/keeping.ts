import { isOver } from "@dice-night/engine";
import { useEffect } from "preact/hooks";
import { tellNotKept } from "../../app/release/not-kept.ts";
import { countRun } from "../../storage/bests.ts";
import { rememberGame } from "../../storage/past-games.ts";
import type { Visit } from "./visit.ts";

/** Keeps this device's runs and finished games. */
export function useKeeping({ view, game, online }: Visit): void {
  useEffect(() => {
    if (!game || game.ownSeats.length === 0) return;
    const { id, position } = game.known;
    for (const seat of game.ownSeats) countRun(id, game.ui.game, game.record, position, seat);
    if (isOver(position)) rememberGame(id, game.ui.game, game.record, position, game.ownSeats);
  }, [game?.known.position, game?.ownSeats.join()]);

  // The server's record is copied, and again once its secret has come.
  const record = online && view.phase === "over" && game?.ownSeats.length ? game.known.record : undefined;
  useEffect(() => {
    if (!record) return;
    import("../../storage/records.ts").then(
      ({ keepRecord }) => keepRecord(record).catch(() => tellNotKept("record")),
      // The network has gone, and the server has the game.
      () => {},
    );
  }, [record?.id, record?.moves.length, record?.fairness?.secret]);
}
