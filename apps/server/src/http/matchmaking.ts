import { readShape } from "@dice-night/engine";
import { joinShape, Objected, readName } from "@dice-night/protocol";
import { hashOf, type Visitor } from "@dice-night/table";
import { Router } from "express";
import { jsonBody, only, within } from "./errors.ts";
import type { Parts } from "./parts.ts";

/** Under Node, colyseus.js hangs up after five seconds. */
const ANSWER_MS = 4500;

function readVisitor(body: unknown, ownRelease: string | undefined): Visitor {
  const { token, name, transfer, invite, release, ...options } = readShape(
    joinShape,
    body ?? {},
    "badRequest",
    "The options",
  );
  if (release && ownRelease && release !== ownRelease) throw new Objected({ cause: "otherRelease" });
  // Whoever only watches is never named anywhere, so a blank name does no harm.
  const unnamed = name === undefined || (options.watch && name.trim() === "");
  return {
    ...options,
    tokenHash: hashOf(token),
    name: unnamed ? undefined : readName(name),
    transferHash: transfer === undefined ? undefined : hashOf(transfer),
    inviteHash: invite === undefined ? undefined : hashOf(invite),
  };
}

/** The one matchmaking method there is: `client.joinById`. */
export function matchmaking({ rooms, limits }: Parts, release: string | undefined): Router {
  return Router().all("/joinById/:code", only("POST"), jsonBody, limits.inTurn, async (request, response) => {
    const visitor = readVisitor(request.body, release);
    limits.checkRoomForSocket(request);
    const reserving = limits
      .checkCode(request, request.params.code, visitor)
      .then((code) => rooms.reserve(code, visitor));
    response.json(await within(ANSWER_MS, reserving));
  });
}
