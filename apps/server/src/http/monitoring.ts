import { type RequestHandler, Router } from "express";
import { processMetrics } from "../metrics.ts";
import { socketWatch } from "../socket-watch.ts";
import { within } from "./deadline.ts";

const ANSWER_MS = 2000;

/** The store's probe is a write, which no caller should be able to repeat at will. */
const REUSE_MS = 250;

/** Each rejects while the part that it is named for cannot do its work. */
export type Probes = Readonly<Record<string, () => Promise<void>>>;

async function failingParts(probes: Probes): Promise<string[]> {
  const results = Object.entries(probes).map(([part, probe]) =>
    within(ANSWER_MS, probe()).then(
      () => [],
      () => [part],
    ),
  );
  return (await Promise.all(results)).flat();
}

/** A real upgrade never reaches Express. Only a socket's address has a `sessionId`. */
const noticeStrippedSocket: RequestHandler = (request, response, next) => {
  if (request.method !== "GET" || !/\/\w+\?sessionId=/.test(request.url)) return next();
  socketWatch.arrivedStripped();
  const error = "This address takes a WebSocket, but a proxy on the way has made a plain request of it.";
  response.status(426).set("Upgrade", "websocket").json({ error });
};

export function monitoring(probes: Probes): Router {
  const registry = processMetrics();
  let check: Promise<string[]> | undefined;

  return Router()
    .use(noticeStrippedSocket)
    .get("/healthz", async (_request, response) => {
      check ??= failingParts(probes).finally(() => setTimeout(() => (check = undefined), REUSE_MS));
      const failing = await check;
      if (failing.length === 0) response.json({ status: "ok" });
      else response.status(503).json({ error: `Not answering: ${failing.join(", ")}.` });
    })
    .get("/metrics", async (_request, response) => {
      response.type(registry.contentType).send(await registry.metrics());
    });
}
