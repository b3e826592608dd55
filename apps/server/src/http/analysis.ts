import { type GameRecord, gameById, MAX_RECORD_BYTES } from "@dice-night/engine";
import type { PendingAnswer } from "@dice-night/protocol";
import express, { type Request, type RequestHandler, type Response, Router } from "express";
import type { Analyst } from "../solving/analyst.ts";
import { busy } from "../solving/lane.ts";
import { readRulesText } from "../solving/rules-text.ts";
import { only } from "./errors.ts";

type RecordLoader = (request: Request<{ id: string }>) => Promise<GameRecord>;

const rawBody = express.raw({ limit: MAX_RECORD_BYTES, type: () => true, inflate: false });

/** Refuses a body before reading it, which bounds the memory that uploads can take. */
function atMostAtOnce(most: number): RequestHandler {
  let open = 0;
  return (_request, response, next) => {
    if (open >= most) throw busy();
    if (!response.closed) {
      open++;
      response.once("close", () => open--);
    }
    next();
  };
}

function answer(response: Response, json: string | null): void {
  if (json !== null) response.type("json").send(json);
  else {
    const pending: PendingAnswer = { pending: true };
    response.status(202).set("Retry-After", "1").json(pending);
  }
}

export function analysisRoutes(analyst: Analyst, loadRecord: RecordLoader): Router {
  const router = Router();

  router
    .route("/odds")
    .get(async ({ query }, response) => {
      const game = gameById(query.game);
      answer(response, await analyst.odds(game, readRulesText(game, query.rules)));
    })
    .all(only("GET"));

  router
    .route("/games/:id/review")
    .get(async (request, response) => {
      answer(response, await analyst.review(await loadRecord(request)));
    })
    .all(only("GET"));

  router
    .route("/review")
    .post(atMostAtOnce(analyst.uploadsAtOnce), rawBody, async (request, response) => {
      answer(response, await analyst.review(request.body ?? new Uint8Array()));
    })
    .all(only("POST"));

  return router;
}
