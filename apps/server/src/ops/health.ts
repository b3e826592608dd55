import { createHash, timingSafeEqual } from "node:crypto";
import { type RequestHandler, Router } from "express";
import { collectDefaultMetrics, register } from "prom-client";
import { notFound, within } from "../http/errors.ts";
import type { Parts } from "../http/parts.ts";
import { bearerOf } from "../http/security.ts";
import { SUPERSEDED } from "../store/server-lease.ts";
import { socketArrivedStripped } from "./socket-watch.ts";

const ANSWER_MS = 2000;

/** The store's probe is a write, which no caller should be able to repeat at will. */
const REUSE_MS = 250;

/** A real upgrade never reaches Express. Only a socket's address has a `sessionId`. */
const noticeStrippedSocket: RequestHandler = (request, response, next) => {
  if (request.method !== "GET" || !/\/\w+\?sessionId=/.test(request.url)) return next();
  socketArrivedStripped();
  const error = "This address takes a WebSocket, but a proxy on the way has made a plain request of it.";
  response.status(426).set("Upgrade", "websocket").json({ error });
};

/** Of one length, so that comparing two takes the same time wherever they differ. */
const digestOf = (text: string) => createHash("sha256").update(text).digest();

function metricsFor(token: string): RequestHandler {
  // Node's own figures, the event loop's lag among them.
  collectDefaultMetrics();
  return async (request, response) => {
    response.set("Cache-Control", "no-store");
    if (timingSafeEqual(digestOf(bearerOf(request) ?? ""), digestOf(token))) {
      response.type(register.contentType).send(await register.metrics());
    } else {
      response.status(401).set("WWW-Authenticate", "Bearer").json({ error: "Send METRICS_TOKEN as a bearer token." });
    }
  };
}

export function monitoring({ store, rooms, settings: { metricsToken } }: Parts): Router {
  let check: Promise<string | undefined> | undefined;
  async function whyNotReady(): Promise<string | undefined> {
    const checks = [store.probe(), rooms.probe(), store.serverLease.renew()];
    const results = await Promise.allSettled(checks.map((each) => within(ANSWER_MS, each)));
    if (!store.serverLease.isHeld) return `${SUPERSEDED}.`;
    const failing = ["store", "Redis"].filter((_part, index) => results[index]?.status === "rejected");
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
