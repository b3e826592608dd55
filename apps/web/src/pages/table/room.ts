import type { Seat } from "@dice-night/engine";
import type { TableView } from "@dice-night/protocol";
import type { Table } from "../../connection/table.ts";
import { rememberTable } from "../../device/open-tables.ts";
import { uiOf } from "../../games/index.ts";
import type { LiveGame } from "../../show/live-game.ts";

export type SheetName = "invite" | "scores" | "help" | "chat" | "menu" | "players";

/** What every part of a table's page works from. */
export interface Room {
  readonly table: Table;
  readonly view: TableView;
  readonly seats: readonly Seat[];
  readonly isHost: boolean;
  readonly game: LiveGame | null;
  open(sheet: SheetName | null): void;
  /** Turns a connection that only watches into one that can sit. */
  joinIn(): void;
}

/** The game that the table is set to play. */
export function tableGame(view: TableView) {
  const ui = uiOf(view.game);
  const rules = ui.game.readRules(JSON.parse(view.rules));
  return { ui, rules, setup: ui.game.setup(rules) };
}

export const seatedCount = (view: TableView): number => view.seats.filter(({ name }) => name).length;

export const missingPlayers = (view: TableView): number =>
  Math.max(0, tableGame(view).setup.minSeats - seatedCount(view));

export function startGame(table: Table, view: TableView): void {
  for (let missing = missingPlayers(view); missing > 0; missing--) table.send("addBot", {});
  table.send("start", {});
}

export function sit(table: Table, seat?: Seat): void {
  rememberTable(table.code, { standing: false });
  table.send("sit", seat === undefined ? {} : { seat });
}
