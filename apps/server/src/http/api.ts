import { type GameRecord, gameById, Refusal, readShape, startPosition } from "@dice-night/engine";
import { newTableShape, readCode, type ShareAddress, type TableSummary } from "@dice-night/protocol";
import { type Request, Router } from "express";
import { unknownTable } from "../room/directory.ts";
import type { Solving } from "../solving/index.ts";
import type { Store } from "../store/store.ts";
import { codeSource } from "../table/codes.ts";
import { newTableData } from "../table/data.ts";
import { hashOf } from "../table/identity.ts";
import { publicRecord } from "../table/stored-game.ts";
import type { Addresses } from "./addresses.ts";
import { jsonBody, only } from "./errors.ts";
import type { AddressLimits } from "./limits.ts";

const GAME_ID = /^[\w-]{1,64}$/;

/** A long record counts as several requests. */
const MOVES_PER_REQUEST = 500;

export function api(store: Store, solving: Solving, limits: AddressLimits, addresses: Addresses): Router {
  const router = Router();
  const drawCode = codeSource((length) => store.countCodes(length));

  async function loadRecord(request: Request<{ id: string }>): Promise<GameRecord> {
    const { id } = request.params;
    const game = GAME_ID.test(id) ? await store.readGame(id) : null;
    if (!game) throw new Refusal("notFound", "There is no game with that id.");
    await limits.spend("requests", request, Math.floor(game.moves.length / MOVES_PER_REQUEST));
    return publicRecord(game);
  }

  async function summaryOf(typed: string): Promise<TableSummary> {
    const code = readCode(typed);
    const data = code && (await store.readTable(code));
    if (!code || !data) throw unknownTable();
    const { game, phase, gameId, rules, seats } = data;
    if (phase !== "playing" || !gameId) return { code, game, phase, toMove: 0 };
    const toMove = (await store.toMoveIn(gameId)) ?? startPosition(gameById(game), rules, seats.length).toMove;
    return { code, game, phase, toMove };
  }

  router
    .route("/tables")
    .post(jsonBody, async (request, response) => {
      const { game, rules, token } = readShape(newTableShape, request.body ?? {}, "badRequest", "The body");
      const data = newTableData(game, gameById(game).readRules(rules), hashOf(token));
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

  return router.use(solving.routes(loadRecord));
}
