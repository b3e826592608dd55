import { type GameRecord, readRecord } from "@dice-night/engine";
import type { FoundGame } from "../storage/database.ts";
import { notedGame, notedGames, rememberAliases } from "../storage/past-games.ts";
import { readLocalGame } from "../storage/records.ts";
import { request } from "./api.ts";

const fetchRecord = async (id: string, patienceMs?: number): Promise<GameRecord> =>
  readRecord(await request(`/api/games/${id}`, { patienceMs }));

/** A past game: from this device where it has it, and otherwise from the server. */
export async function findRecord(id: string): Promise<FoundGame> {
  const local = await readLocalGame(id).catch(() => null);
  // A connection that broke at the very end leaves a record without the secret by which its dice are checked.
  if (local && (local.source === "device" || local.record.fairness?.secret)) return local;
  try {
    return { record: await fetchRecord(id), source: "server" };
  } catch (error) {
    if (local) return local;
    throw error;
  }
}

// A ban masks names in the server's answers, also after this device has kept its own.

/** What is kept opens without the server, so a poor signal must not hold it up for long. */
const PATIENCE_MS = 2000;

/** Each costs a request, and a ban mostly follows soon after its game. */
const GAMES_ASKED = 5;
const RECENT_MS = 24 * 60 * 60 * 1000;

/** Without an answer, the names that were last heard. */
async function latestNames(id: string): Promise<readonly string[] | undefined> {
  try {
    const { players } = await fetchRecord(id, PATIENCE_MS);
    rememberAliases(id, players);
    return players;
  } catch {
    return notedGame(id)?.aliases;
  }
}

/** For a game of the server's. One that this device had no part in has just come from there. */
export async function withLatestNames(id: string, record: GameRecord): Promise<GameRecord> {
  const names = notedGame(id) && (await latestNames(id));
  return { ...record, players: record.players.map((name, seat) => names?.[seat] ?? name) };
}

/** For the last few games with people on other devices. */
export function refreshRecentNames(): Promise<unknown[]> {
  const recent = notedGames
    .peek()
    .filter(({ endedAt }) => Date.now() - endedAt < RECENT_MS)
    .filter(({ players, seats, bots }) => players.some((_name, seat) => !seats.includes(seat) && !bots?.[seat]));
  return Promise.all(recent.slice(0, GAMES_ASKED).map(({ id }) => latestNames(id)));
}
