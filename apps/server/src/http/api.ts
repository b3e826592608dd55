import { type GameRecord, gameById, Refusal, readShape, replay } from "@dice-night/engine";
import { newTableShape, readCode, type ShareAddress, type TableSummary } from "@dice-night/protocol";
import { Router } from "express";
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

export function api(store: Store, solving: Solving, limits: AddressLimits, addresses: Addresses): Router {
  const router = Router();
  const drawCode = codeSource((length) => store.countCodes(length));

  async function loadRecord(id: string): Promise<GameRecord | null> {
    const game = GAME_ID.test(id) ? await store.readGame(id) : null;
    return game && publicRecord(game);
  }

  async function summaryOf(typed: string): Promise<TableSummary> {
    const code = readCode(typed);
    const data = code && (await store.readTable(code));
    if (!code || !data) throw unknownTable();
    const record = data.phase === "playing" && data.gameId ? await loadRecord(data.gameId) : null;
    return { code, game: data.game, phase: data.phase, toMove: record ? replay(record).position.toMove : 0 };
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
      const record = await loadRecord(request.params.id);
      if (!record) throw new Refusal("notFound", "There is no game with that id.");
      response.json(record);
    })
    .all(only("GET"));

  router.get("/address", (request, response) => {
    response.json({ url: addresses.forSharing(request) } satisfies ShareAddress);
  });

  return router.use(solving.routes(loadRecord));
}
