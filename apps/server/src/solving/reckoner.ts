import { Refusal } from "@dice-night/engine";
import type { GameReckoning } from "@dice-night/protocol";
import { publicRecord, type ReckonedResult } from "@dice-night/table";
import type { Store } from "../store/store.ts";
import type { Analyst } from "./analyst.ts";

/** A page asks again for as long as any are left, so the work ends soon after the last reader has gone. */
const GAMES_FOR_A_REQUEST = 40;

/** Works out the luck in a table's games once, when somebody first reads their season. No other table costs any. */
export class Reckoner {
  private readonly store: Store;
  private readonly analyst: Analyst;
  private readonly busyWith = new Set<string>();

  constructor(store: Store, analyst: Analyst) {
    this.store = store;
    this.analyst = analyst;
  }

  /** On the account of `address`. Never rejects: what is left undone is taken up with the next request. */
  async catchUp(code: string, results: readonly ReckonedResult[], address: string): Promise<void> {
    if (this.busyWith.has(code)) return;
    this.busyWith.add(code);
    const open = results.filter(({ reckoning }) => !reckoning);
    for (const { id } of open.slice(-GAMES_FOR_A_REQUEST).reverse()) {
      const reckoning = await this.reckon(id, address).catch(() => null);
      if (reckoning) await this.store.results.noteReckoning(id, reckoning).catch(() => {});
    }
    this.busyWith.delete(code);
  }

  /** Null while a large solve is pending. */
  private async reckon(id: string, address: string): Promise<GameReckoning | null> {
    try {
      const game = await this.store.games.read(id);
      const file = Buffer.from(JSON.stringify(game && publicRecord(game)));
      return await this.analyst.reckoning(file, { address, signal: new AbortController().signal });
    } catch (error) {
      const isDamaged = error instanceof SyntaxError || (error instanceof Refusal && error.reason !== "unavailable");
      if (isDamaged) return { luck: [] };
      throw error;
    }
  }
}
