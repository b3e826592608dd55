import { gameById, readShape, startPosition } from "@dice-night/engine";
import {
  claimShape,
  type NewTable,
  newTableShape,
  Objected,
  readName,
  type TableKey,
  type TableSummary,
} from "@dice-night/protocol";
import {
  deviceAt,
  hashOf,
  isKey,
  isMember,
  keyFor,
  newsFor,
  newTableData,
  objectionToDeleting,
  playersShownTo,
  type TableData,
  withAllOptions,
} from "@dice-night/table";
import { type Request, Router } from "express";
import { codeSource } from "./codes.ts";
import { jsonBody, only } from "./errors.ts";
import type { Parts } from "./parts.ts";
import { bearerOf } from "./security.ts";

type AboutTable = Request<{ code: string }>;

async function tableAskedFor({ store, limits }: Parts, request: AboutTable) {
  const token = bearerOf(request);
  const code = await limits.checkCode(request, request.params.code, token ? { tokenHash: hashOf(token) } : undefined);
  const data = await store.readTable(code);
  if (!data) throw await store.removal.refusalAt(code);
  return { code, data: withAllOptions(data), token };
}

export async function membersTable(parts: Parts, request: AboutTable) {
  const { code, data, token } = await tableAskedFor(parts, request);
  if (!token || !isMember(data, deviceAt(data, hashOf(token)))) throw new Objected({ cause: "notMember" });
  return { code, data, token };
}

export function tableRoutes(parts: Parts): Router {
  const { store, rooms, chance, limits } = parts;
  const router = Router();
  const drawCode = codeSource((length) => store.countCodes(length));

  async function toMoveAt({ game, phase, gameId, rules, seats }: TableData): Promise<number> {
    if (phase !== "playing" || !gameId) return 0;
    return (await store.games.toMoveIn(gameId)) ?? startPosition(gameById(game), rules, seats.length).toMove;
  }

  router.all("/tables", only("POST"), jsonBody, limits.inTurn, async (request, response) => {
    const { game, rules, token, hostless } = readShape(newTableShape, request.body ?? {}, "badRequest", "The body");
    const creatorTokenHash = hostless ? null : hashOf(token);
    const data = newTableData(
      { game, rules: gameById(game).readRules(rules), creatorTokenHash, date: Date.now() },
      chance,
    );
    limits.spend("tables", request);
    let code = await drawCode();
    while (!(await store.createTable(code, data))) code = await drawCode();
    response.status(201).json({ code, invite: data.invite } satisfies NewTable);
  });

  router.delete("/tables/:code", async (request, response) => {
    const { code, data, token = "" } = await tableAskedFor(parts, request);
    const objection = objectionToDeleting(data, deviceAt(data, hashOf(token)), Date.now());
    if (objection) throw new Objected(objection);
    await store.removal.eraseTable(code);
    await rooms.dismiss(code);
    response.status(204).end();
  });

  router.all("/tables/:code", only("GET", "DELETE"), async (request, response) => {
    const { code, data, token } = await tableAskedFor(parts, request);
    const summary: TableSummary = { code, game: data.game, phase: data.phase, toMove: await toMoveAt(data) };
    if (!token) return void response.json(summary);
    const players = await playersShownTo(hashOf(token), data, (id) => store.games.load(code, id));
    const news = await newsFor(hashOf(token), data, () => rooms.whoIsHere(code));
    response.json({ ...summary, ...(players && { players, rules: data.rules }), ...news });
  });

  router.all("/tables/:code/keys", only("POST"), async (request, response) => {
    const { code, data, token } = await membersTable(parts, request);
    const key = isKey(data, hashOf(token)) ? token : keyFor(token, code);
    if (!isKey(data, hashOf(key))) await rooms.addKey(code, hashOf(token), hashOf(key));
    response.json({ token: key } satisfies TableKey);
  });

  router.all("/tables/:code/claims", only("POST"), jsonBody, limits.inTurn, async (request: AboutTable, response) => {
    const body = { ...Object(request.body), token: bearerOf(request) };
    const { token, name, player } = readShape(claimShape, body, "badRequest", "The request");
    const { code } = await tableAskedFor(parts, request);
    limits.spend("knocks", request);
    await rooms.knock(code, hashOf(token), readName(name), player);
    response.json({});
  });

  return router;
}
