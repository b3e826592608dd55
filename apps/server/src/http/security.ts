import type { IncomingMessage } from "node:http";
import type { RequestHandler } from "express";
import helmet from "helmet";
import type { Settings } from "../settings.ts";

export const GAME_ID = /^[\w-]{1,64}$/;

const HOST = /^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/i;

/** These run under the policy of the page that loads them, or are JSON, which does not run. A worker has its own. */
const PART_OF_A_PAGE = /^\/((too-old\.js|assets\/(?!.*worker)[\w-]+\.(js|css|woff2))$|api\/|matchmake\/)/;

/** A request's host, where it is harmless to repeat in a header or a page. */
export const safeHost = (host = ""): string | null => (HOST.test(host) ? host : null);

export const bearerOf = ({ headers }: IncomingMessage) => /^Bearer (\S+)$/i.exec(headers.authorization ?? "")?.[1];

export function securityHeaders({ publicAddress }: Settings): RequestHandler {
  // Older Safari does not count sockets as 'self'. A cluster's processes share a host, but perhaps not a port.
  const clusterHost = publicAddress && `${new URL(`ws://${publicAddress}`).hostname}:*`;
  const sockets = (request: IncomingMessage) =>
    [safeHost(request.headers.host), clusterHost]
      .flatMap((host) => (host && !host.startsWith("[") ? [`ws://${host}`, `wss://${host}`] : []))
      .join(" ");
  const forDocuments = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", "data:"],
        mediaSrc: ["data:"],
        connectSrc: ["'self'", sockets],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // Friends on one Wi-Fi use plain http, where these force https or only print warnings.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    xFrameOptions: { action: "deny" },
  });
  const forParts = [helmet.xContentTypeOptions(), helmet.crossOriginResourcePolicy()];
  return (request, response, next) => {
    if (!PART_OF_A_PAGE.test(request.path)) return forDocuments(request, response, next);
    for (const setHeader of forParts) setHeader(request, response, () => {});
    next();
  };
}
