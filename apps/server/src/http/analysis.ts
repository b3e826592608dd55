import { gameById } from "@dice-night/engine";
import type { PendingAnswer } from "@dice-night/protocol";
import { type Request, type RequestHandler, Router } from "express";
import type { AddressLimits } from "../limits/limits.ts";
import type { Exchange } from "../limits/transfers.ts";
import type { Analyst } from "../solving/analyst.ts";
import { readRulesText } from "../solving/rules-text.ts";
import { only } from "./errors.ts";

type RecordLoader = (request: Request<{ id: string }>, exchange: Exchange) => Promise<Uint8Array>;

export function analysisRoutes(analyst: Analyst, limits: AddressLimits, loadRecord: RecordLoader): Router {
  const router = Router();

  const answering =
    (
      ask: (request: Request<{ id: string }>, exchange: Exchange) => Promise<string | null>,
    ): RequestHandler<{ id: string }> =>
    async (request, response) => {
      const exchange = limits.exchange(request, response);
      const json = await ask(request, exchange);
      if (json !== null) return exchange.answer(await exchange.hold(() => json));
      // It is we who ask for another request.
      await limits.refund(request);
      response
        .status(202)
        .set("Retry-After", "1")
        .json({ pending: true } satisfies PendingAnswer);
    };

  router
    .route("/odds")
    .get(
      answering(({ query }, exchange) => {
        const game = gameById(query.game);
        return analyst.odds(game, readRulesText(game, query.rules), exchange);
      }),
    )
    .all(only("GET"));

  router
    .route("/games/:id/review")
    .get(answering(async (request, exchange) => analyst.review(await loadRecord(request, exchange), exchange)))
    .all(only("GET"));

  router
    .route("/games/:id/highlights")
    .get(
      answering((request, exchange) =>
        analyst.highlights(request.params.id, () => loadRecord(request, exchange), exchange),
      ),
    )
    .all(only("GET"));

  router
    .route("/review")
    .post(answering(async (_request, exchange) => analyst.review(await exchange.body(), exchange)))
    .all(only("POST"));

  return router;
}
