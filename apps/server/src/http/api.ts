import { gameById, MAX_RECORD_MOVES, readShape, startPosition } from "@dice-night/engine";
import {
  type NewTable,
  newTableShape,
  Objected,
  type ShareAddress,
  type TableKey,
  type TableSummary,
} from "@dice-night/protocol";
import {
  type Chance,
  deviceAt,
  hashOf,
  isKey,
  isMember,
  keyFor,
  newTableData,
  playersShownTo,
  publicRecord,
  type TableData,
  withAllOptions,
} from "@dice-night/table";
import { type Request, Router } from "express";
import { Gate } from "../limits/gate.ts";
import { inPieces } from "../limits/in-pieces.ts";
import type { Limits } from "../limits/limits.ts";
import type { Transfer } from "../limits/transfers.ts";
import type { Rooms } from "../room/rooms.ts";
import type { Settings } from "../settings.ts";
import type { Analyst } from "../solving/analyst.ts";
import type { Store } from "../store/store.ts";
import type { Addresses } from "./addresses.ts";
import { analysisRoutes } from "./analysis.ts";
import { codeSource } from "./codes.ts";
import { jsonBody, only } from "./errors.ts";
import { bearerOf } from "./security.ts";

const GAME_ID = /^[\w-]{1,64}$/;

/** While it is being read, a record takes several times its size. */
const RECORDS_AT_ONCE = 16;
const RECORDS_AT_ONCE_PER_ADDRESS = 2;

/** What the routes need of their process. */
export interface Parts {
  readonly settings: Settings;
  readonly pageFolder: string;
  readonly store: Store;
  readonly rooms: Rooms;
  readonly analyst: Analyst;
  readonly chance: Chance;
  readonly limits: Limits;
  readonly addresses: Addresses;
}

export function api({ store, rooms, analyst, chance, limits, addresses }: Parts): Router {
  const router = Router();
  const drawCode = codeSource((length) => store.countCodes(length));
  const recordsUnderWay = new Gate(RECORDS_AT_ONCE, RECORDS_AT_ONCE_PER_ADDRESS);

  /** As a file. Each whole piece of a long record counts as another request. */
  function loadRecord(request: Request<{ id: string }>, transfer: Transfer): Promise<Buffer> {
    const { id } = request.params;
    const readMoves = inPieces(store, limits.accountOf(request).share, () => limits.spend("requests", request));
    return recordsUnderWay.pass(transfer.address, async () => {
      transfer.signal.throwIfAborted();
      // The status is read first: a game that ends between the two reads keeps its secret one request longer.
      const stored = GAME_ID.test(id) ? await store.readShownGame(id) : null;
      if (!stored) throw new Objected({ cause: "noSuchGame" });
      const moves = await readMoves(id, 0, MAX_RECORD_MOVES);
      return transfer.hold(() => JSON.stringify(publicRecord({ stored, moves })));
    });
  }

  async function toMoveAt({ game, phase, gameId, rules, seats }: TableData): Promise<number> {
    if (phase !== "playing" || !gameId) return 0;
    return (await store.toMoveIn(gameId)) ?? startPosition(gameById(game), rules, seats.length).toMove;
  }

  async function tableAskedFor(request: Request<{ code: string }>) {
    const token = bearerOf(request);
    const code = await limits.checkCode(request, request.params.code, token ? { tokenHash: hashOf(token) } : undefined);
    const data = await store.readTable(code);
    if (!data) throw new Objected({ cause: "unknownTable" });
    return { code, data: withAllOptions(data), token };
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

  router.all("/tables/:code", only("GET"), async (request, response) => {
    const { code, data, token } = await tableAskedFor(request);
    const summary: TableSummary = { code, game: data.game, phase: data.phase, toMove: await toMoveAt(data) };
    const players = token && (await playersShownTo(hashOf(token), data, (id) => store.loadGame(code, id)));
    response.json(players ? { ...summary, players, rules: data.rules } : summary);
  });

  router.all("/tables/:code/keys", only("POST"), async (request, response) => {
    const { code, data, token } = await tableAskedFor(request);
    if (!token || !isMember(data, deviceAt(data, hashOf(token)))) throw new Objected({ cause: "notMember" });
    const key = isKey(data, hashOf(token)) ? token : keyFor(token, code);
    if (!isKey(data, hashOf(key))) await rooms.addKey(code, hashOf(token), hashOf(key));
    response.json({ token: key } satisfies TableKey);
  });

  router.all("/games/:id", only("GET"), async (request, response) => {
    const transfer = limits.transfer(request, response);
    response.type("json").send(await loadRecord(request, transfer));
  });

  router.get("/address", (request, response) => {
    const awaitsTunnel = addresses.wantsTunnel && !addresses.tunnel;
    response.json({ url: addresses.forSharing(request), ...(awaitsTunnel && { awaitsTunnel }) } satisfies ShareAddress);
  });

  return router.use(analysisRoutes(analyst, limits, loadRecord));
}
