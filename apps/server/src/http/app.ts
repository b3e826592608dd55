import type { RequestListener } from "node:http";
import { Objected, routeOf } from "@dice-night/protocol";
import express, { type RequestHandler, Router } from "express";
import { proxiesBefore } from "../limits/client-address.ts";
import { monitoring } from "../ops/health.ts";
import { api } from "./api.ts";
import { answerError, notFound } from "./errors.ts";
import { matchmaking } from "./matchmaking.ts";
import { pages, releaseIn } from "./pages.ts";
import type { Parts } from "./parts.ts";
import { securityHeaders } from "./security.ts";

/** The root of the port, or the base without its slash, perhaps with a sentence's full stop. */
const isBesideHome = (path: string, base: string): boolean =>
  base !== "" && !path.startsWith(`${base}/`) && routeOf(path.replace(base, "")).page === "home";

export function createApp(parts: Parts): RequestListener {
  const { settings, store, limits, pageFolder, addresses } = parts;
  const limited: RequestHandler = (request, response, next) => {
    response.set("Cache-Control", "no-store");
    limits.spend("requests", request);
    next();
  };
  const whileLeaseHeld: RequestHandler = (_request, response, next) => {
    if (store.serverLease.isHeld) return next();
    // A new connection may reach the server that has it.
    response.set("Connection", "close");
    throw new Objected({ cause: "notAnswering" });
  };
  const monitor = monitoring(parts);
  const site = Router()
    .use(securityHeaders(settings))
    .use("/matchmake", limited, whileLeaseHeld, matchmaking(parts, releaseIn(pageFolder)), notFound)
    .use("/api", limited, api(parts), notFound)
    .use(monitor, pages(pageFolder, settings.base, addresses), notFound);
  const toHome: RequestHandler = (request, response, next) =>
    isBesideHome(request.path, settings.base) ? response.redirect(`${settings.base}/`) : next();
  const app = express()
    .disable("x-powered-by")
    .set("trust proxy", (peer: string, hop: number) => hop < proxiesBefore(peer, settings.trustedProxies))
    .use(toHome)
    .use(settings.base || "/", site)
    // Whoever asks the port itself how it is need not know the public path.
    .use(monitor, notFound)
    .use(answerError(limits));
  return (request, response) => limits.inTurn(request, response, () => app(request, response));
}
