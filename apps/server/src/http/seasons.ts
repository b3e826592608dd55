import { type FinishedGame, Objected } from "@dice-night/protocol";
import { deviceAt, hashOf, type ReckonedResult, seasonOf } from "@dice-night/table";
import { type Request, Router } from "express";
import { turns } from "../limits/turns.ts";
import { Reckoner } from "../solving/reckoner.ts";
import { only } from "./errors.ts";
import type { Parts } from "./parts.ts";
import { GAME_ID } from "./security.ts";
import { membersTable } from "./tables.ts";

/** About as much as can be read and parsed in one turn. Each whole piece counts as another request. */
const RESULTS_PER_PIECE = 500;

/** What a table has played, for its members. */
export function seasonRoutes(parts: Parts): Router {
  const { store, limits, analyst } = parts;
  const router = Router();
  const reckoner = new Reckoner(store, analyst);

  async function tableWithResults(request: Request<{ code: string }>) {
    const { code, data, token } = await membersTable(parts, request);
    return { code, reader: deviceAt(data, hashOf(token)), data: (await store.readWhole(code)) ?? data };
  }

  async function resultsOf(request: Request, code: string, season: number): Promise<ReckonedResult[]> {
    const results: ReckonedResult[] = [];
    for (;;) {
      const piece = await store.results.ofSeason(code, season, results.at(-1)?.n ?? 0, RESULTS_PER_PIECE);
      await turns.wait(limits.accountOf(request).share);
      results.push(...piece);
      if (piece.length < RESULTS_PER_PIECE) return results;
      limits.spend("requests", request);
    }
  }

  router.all("/tables/:code/games", only("GET"), async (request, response) => {
    const { code, data } = await tableWithResults(request);
    const id = String(request.query.before ?? "");
    const before = id ? GAME_ID.test(id) && (await store.results.ofGame(code, id))?.n : data.gamesFinished + 1;
    if (!before) throw new Objected({ cause: "noSuchGame" });
    response.json({ games: (await store.results.games(code, data, before)) satisfies FinishedGame[] });
  });

  router.all("/tables/:code/season", only("GET"), async (request, response) => {
    const { code, data, reader } = await tableWithResults(request);
    const season = Number(request.query.number ?? data.season);
    if (!Number.isInteger(season) || season < 1 || season > data.season) throw new Objected({ cause: "noSuchSeason" });
    const results = await resultsOf(request, code, season);
    response.json(seasonOf(data, season, results, reader));
    void reckoner.catchUp(code, results, limits.accountOf(request).address);
  });

  return router;
}
