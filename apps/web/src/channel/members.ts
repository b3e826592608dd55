import type { FinishedGame, Season } from "@dice-night/protocol";
import { tokenAt } from "../storage/open-tables.ts";
import { request } from "./api.ts";

// What a device asks of a table as itself, beside its socket.

export const fetchSeason = (code: string, season: number) =>
  request<Season>(`/api/tables/${code}/season?number=${season}`, { token: tokenAt(code) });

export const fetchGames = async (code: string, before = "") =>
  (await request<{ games: FinishedGame[] }>(`/api/tables/${code}/games?before=${before}`, { token: tokenAt(code) }))
    .games;

export const deleteTable = (code: string) => request(`/api/tables/${code}`, { method: "DELETE", token: tokenAt(code) });

/** It needs no admission. */
export const knock = (code: string, name: string, player?: string) =>
  request(`/api/tables/${code}/claims`, { body: { name, player }, token: tokenAt(code) });
