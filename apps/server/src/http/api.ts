import { type GameRecord, gameById, readShape, startPosition } from "@dice-night/engine";
import { newTableShape, Objected, readCode, type ShareAddress, type TableSummary } from "@dice-night/protocol";
import { type Chance, hashOf, newTableData, publicRecord } from "@dice-night/table";
import { type Request, Router } from "express";
import type { Analyst } from "../solving/analyst.ts";
import type { Store } from "../store/store.ts";
import type { Addresses } from "./addresses.ts";
import { analysisRoutes } from "./analysis.ts";
import { codeSource } from "./codes.ts";
import { jsonBody, only } from "./errors.ts";
import type { AddressLimits } from "./limits.ts";

const GAME_ID = /^[\w-]{1,64}$/;

/** A long record counts as several requests. */
const MOVES_PER_REQUEST = 500;

export interface ApiParts {
  readonly store: Store;
  readonly analyst: Analyst;
  readonly chance: Chance;
  readonly limits: AddressLimits;
  readonly addresses: Addresses;
}

export function api({ store, analyst, chance, limits, addresses }: ApiParts): Router {
  const router = Router();
  const drawCode = codeSource((length) => store.countCodes(length));

  async function loadRecord(request: Request<{ id: string }>): Promise<GameRecord> {
    const { id } = request.params;
    const game = GAME_ID.test(id) ? await store.readGame(id) : null;
    if (!game) throw new Objected({ cause: "noSuchGame" });
    await limits.spend("requests", request, Math.floor(game.moves.length / MOVES_PER_REQUEST));
    return publicRecord(game);
  }

  async function summaryOf(typed: string): Promise<TableSummary> {
    const code = readCode(typed);
    const data = code && (await store.readTable(code));
    if (!code || !data) throw new Objected({ cause: "unknownTable" });
    const { game, phase, gameId, rules, seats } = data;
    if (phase !== "playing" || !gameId) return { code, game, phase, toMove: 0 };
    const toMove = (await store.toMoveIn(gameId)) ?? startPosition(gameById(game), rules, seats.length).toMove;
    return { code, game, phase, toMove };
  }

  router
    .route("/tables")
    .post(jsonBody, async (request, response) => {
      const { game, rules, token } = readShape(newTableShape, request.body ?? {}, "badRequest", "The body");
      const data = newTableData(game, gameById(game).readRules(rules), hashOf(token), chance);
      await limits.spend("tables", request);
      let code = await drawCode();
      while (!(await store.createTable(code, data))) code = await drawCode();
      response.status(201).json({ code });
    })
    .all(only("POST"));

  router
    .route("/tables/:code")
    .get(async (request, response) => {
      response.json(await limits.guessing(request, () => summaryOf(request.params.code)));
    })
    .all(only("GET"));

  router
    .route("/games/:id")
    .get(async (request, response) => {
      response.json(await loadRecord(request));
    })
    .all(only("GET"));

  router.get("/address", (request, response) => {
    response.json({ url: addresses.forSharing(request) } satisfies ShareAddress);
  });

  return router.use(analysisRoutes(analyst, loadRecord));
}
