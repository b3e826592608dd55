import { gameById } from "@dice-night/engine";
import type { PendingAnswer } from "@dice-night/protocol";
import { type Request, Router } from "express";
import type { Limits } from "../limits/limits.ts";
import type { Transfer } from "../limits/transfers.ts";
import type { Analyst } from "../solving/analyst.ts";
import { readRulesText } from "../solving/rules-text.ts";
import { only } from "./errors.ts";

type Asking<Result> = (request: Request<{ id: string }>, transfer: Transfer) => Promise<Result>;

export function analysisRoutes(analyst: Analyst, limits: Limits, loadRecord: Asking<Uint8Array>): Router {
  const router = Router();

  /** `ask` gives the answer as JSON text, or null while a large solve is pending. */
  const answer = (method: "GET" | "POST", path: string, ask: Asking<string | null>) =>
    router.all(path, only(method), async (request: Request<{ id: string }>, response) => {
      const transfer = limits.transfer(request, response);
      const json = await ask(request, transfer);
      if (json !== null) return void response.type("json").send(await transfer.hold(() => json));
      // It is we who ask for another request.
      limits.refund(request);
      response
        .status(202)
        .set("Retry-After", "1")
        .json({ pending: true } satisfies PendingAnswer);
    });

  answer("GET", "/odds", ({ query }, transfer) => {
    const game = gameById(query.game);
    return analyst.odds(game, readRulesText(game, query.rules), transfer);
  });
  answer("GET", "/games/:id/review", async (request, transfer) =>
    analyst.review(await loadRecord(request, transfer), transfer),
  );
  answer("GET", "/games/:id/highlights", (request, transfer) =>
    analyst.highlights(request.params.id, () => loadRecord(request, transfer), transfer),
  );
  answer("POST", "/review", async (_request, transfer) => analyst.review(await transfer.body(), transfer));

  return router;
}
