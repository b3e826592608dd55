import { gameById } from "@dice-night/engine";
import type { PendingAnswer } from "@dice-night/protocol";
import { type Request, type RequestHandler, Router } from "express";
import type { Limits } from "../limits/limits.ts";
import type { Transfer } from "../limits/transfers.ts";
import type { Analyst } from "../solving/analyst.ts";
import { readRulesText } from "../solving/rules-text.ts";
import { only } from "./errors.ts";

type RecordLoader = (request: Request<{ id: string }>, transfer: Transfer) => Promise<Uint8Array>;

export function analysisRoutes(analyst: Analyst, limits: Limits, loadRecord: RecordLoader): Router {
  const router = Router();

  const answering =
    (
      ask: (request: Request<{ id: string }>, transfer: Transfer) => Promise<string | null>,
    ): RequestHandler<{ id: string }> =>
    async (request, response) => {
      const transfer = limits.transfer(request, response);
      const json = await ask(request, transfer);
      if (json !== null) return void response.type("json").send(await transfer.hold(() => json));
      // It is we who ask for another request.
      limits.refund(request);
      response
        .status(202)
        .set("Retry-After", "1")
        .json({ pending: true } satisfies PendingAnswer);
    };

  router.all(
    "/odds",
    only("GET"),
    answering(({ query }, transfer) => {
      const game = gameById(query.game);
      return analyst.odds(game, readRulesText(game, query.rules), transfer);
    }),
  );

  router.all(
    "/games/:id/review",
    only("GET"),
    answering(async (request, transfer) => analyst.review(await loadRecord(request, transfer), transfer)),
  );

  router.all(
    "/games/:id/highlights",
    only("GET"),
    answering((request, transfer) =>
      analyst.highlights(request.params.id, () => loadRecord(request, transfer), transfer),
    ),
  );

  router.all(
    "/review",
    only("POST"),
    answering(async (_request, transfer) => analyst.review(await transfer.body(), transfer)),
  );

  return router;
}
