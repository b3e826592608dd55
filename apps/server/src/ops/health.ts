import { createHash, timingSafeEqual } from "node:crypto";
import { type RequestHandler, Router } from "express";
import { within } from "../http/deadline.ts";
import { notFound } from "../http/errors.ts";
import type { Settings } from "../settings.ts";
import { type ServerLease, SUPERSEDED } from "../store/server-lease.ts";
import { processMetrics } from "./metrics.ts";
import { socketWatch } from "./socket-watch.ts";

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

/** Of one length, so that comparing two takes the same time wherever they differ. */
const digestOf = (text: string) => createHash("sha256").update(text).digest();

function metricsFor(token: string): RequestHandler {
  const registry = processMetrics();
  return async (request, response) => {
    const [, given = ""] = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? "") ?? [];
    response.set("Cache-Control", "no-store");
    if (timingSafeEqual(digestOf(given), digestOf(token))) {
      response.type(registry.contentType).send(await registry.metrics());
    } else {
      response.status(401).set("WWW-Authenticate", "Bearer").json({ error: "Send METRICS_TOKEN as a bearer token." });
    }
  };
}

export function monitoring(probes: Probes, lease: ServerLease, { metricsToken }: Settings): Router {
  let check: Promise<string | undefined> | undefined;

  async function whyNotReady(): Promise<string | undefined> {
    const [failing] = await Promise.all([failingParts(probes), within(ANSWER_MS, lease.renew()).catch(() => {})]);
    if (!lease.isHeld) return `${SUPERSEDED}.`;
    return failing.length > 0 ? `Not answering: ${failing.join(", ")}.` : undefined;
  }

  return Router()
    .use(noticeStrippedSocket)
    .get("/healthz", async (_request, response) => {
      check ??= whyNotReady().finally(() => setTimeout(() => (check = undefined), REUSE_MS));
      const error = await check;
      if (error) response.status(503).json({ error });
      else response.json({ status: "ok" });
    })
    .get("/metrics", metricsToken ? metricsFor(metricsToken) : notFound);
}
