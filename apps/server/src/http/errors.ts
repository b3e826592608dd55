import type { IncomingMessage } from "node:http";
import { Refusal } from "@dice-night/engine";
import { JOIN_STATUS, LIMITS, Objected } from "@dice-night/protocol";
import { reportRefusal } from "@dice-night/table";
import express, { type ErrorRequestHandler, type RequestHandler, type Response } from "express";
import type { Limits } from "../limits/limits.ts";
import { tableLog } from "../table-services.ts";

const STATUS: Readonly<Record<string, number>> = {
  ...JOIN_STATUS,
  notMember: 403,
  notCreator: 403,
  tooSoon: 403,
  otherOrigin: 403,
  noRoom: 507,
  notFound: 404,
  wrongMethod: 405,
  tooLarge: 413,
};

/** Reads a small JSON body, whatever type its sender declared. */
export const jsonBody = express.json({ limit: LIMITS.requestBytes, type: () => true, inflate: false, strict: false });

export const notFound: RequestHandler = () => {
  throw new Objected({ cause: "notFound" });
};

/** Stands first among a path's handlers, and refuses every other method. */
export const only =
  (...methods: ("GET" | "POST" | "DELETE")[]) =>
  (request: IncomingMessage, response: Response, next: () => void) => {
    if (methods.some((method) => method === (request.method === "HEAD" ? "GET" : request.method))) return next();
    response.set("Allow", methods.join(", "));
    throw new Objected({ cause: "wrongMethod", method: methods.join(" and ") });
  };

/** Answers with a refusal rather than not at all, where a database or Redis hangs. */
export function within<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Objected({ cause: "notAnswering" })), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Express and its body parser fault a request with an error that has a status; their texts quote the body. */
function clientFault(error: unknown): Refusal | undefined {
  if (!(error instanceof Error && "status" in error && Number(error.status) < 500)) return undefined;
  if ("limit" in error) return new Objected({ cause: "tooLarge", bytes: Number(error.limit) });
  return new Refusal(
    "badRequest",
    error instanceof SyntaxError ? "The body is not valid JSON." : "The request could not be read.",
  );
}

/** A request that failed on our side is refunded, so that an outage uses up nobody's allowance. */
export const answerError =
  (limits: Limits): ErrorRequestHandler =>
  (error, request, response, _next) => {
    const { reason, message, params } = reportRefusal(clientFault(error) ?? error, tableLog, "a request");
    if (response.headersSent) return void response.destroy();
    // The rest of a refused body is not worth reading.
    if (!request.complete) response.set("Connection", "close");
    const code = STATUS[reason] ?? 400;
    if (code === JOIN_STATUS.unavailable && params?.cause !== "solverBusy") limits.refund(request);
    const lastsMs = (error instanceof Objected && error.lastsMs) || 1000;
    if (code === JOIN_STATUS.unavailable || code === JOIN_STATUS.tooFast)
      response.set("Retry-After", String(Math.ceil(lastsMs / 1000)));
    response.status(code).json({ error: message, reason, code, params });
  };
