import type { Rules } from "@dice-night/engine";
import type { NewTable, TableSummary } from "@dice-night/protocol";
import { deviceToken } from "../storage/identity.ts";
import { tokenAt } from "../storage/open-tables.ts";
import { request } from "./api.ts";

export const createTable = (game: string, rules: Rules, hostless?: boolean) =>
  request<NewTable>("/api/tables", { body: { game, rules, token: deviceToken(), hostless } });

/** With the token of someone at the table, it names the players too. */
export const fetchTable = (code: string, token = tokenAt(code)) =>
  request<TableSummary>(`/api/tables/${code}`, { token });
