import type { GameRecord } from "@dice-night/engine";
import { useEffect } from "preact/hooks";
import { tellNotKept } from "../../app/release/not-kept.ts";

/** Keeps a finished game of the server's on this device, and again once its secret has come. */
export function useKeptRecord(record: GameRecord | undefined): void {
  useEffect(() => {
    if (!record) return;
    import("../../storage/records.ts").then(
      ({ keepRecord }) => keepRecord(record).catch(() => tellNotKept("record")),
      // The network has gone, and the server has the game.
      () => {},
    );
  }, [record?.id, record?.moves.length, record?.fairness?.secret]);
}
