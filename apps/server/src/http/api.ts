import { MAX_RECORD_MOVES } from "@dice-night/engine";
import { Objected, type PushKey, type ShareAddress } from "@dice-night/protocol";
import { publicRecord } from "@dice-night/table";
import { type Request, Router } from "express";
import { Gate } from "../limits/gate.ts";
import { inPieces } from "../limits/in-pieces.ts";
import type { Transfer } from "../limits/transfers.ts";
import { analysisRoutes } from "./analysis.ts";
import { deviceRoute } from "./device.ts";
import { only } from "./errors.ts";
import type { Parts } from "./parts.ts";
import { seasonRoutes } from "./seasons.ts";
import { GAME_ID } from "./security.ts";
import { tableRoutes } from "./tables.ts";

/** While it is being read, a record takes several times its size. */
const RECORDS_AT_ONCE = 16;
const RECORDS_AT_ONCE_PER_ADDRESS = 2;

export function api(parts: Parts): Router {
  const { store, limits, addresses, postman } = parts;
  const router = Router();
  const recordsUnderWay = new Gate(RECORDS_AT_ONCE, RECORDS_AT_ONCE_PER_ADDRESS);

  async function shownGame(id: string) {
    const stored = GAME_ID.test(id) ? await store.readShownGame(id) : null;
    if (!stored) throw new Objected({ cause: "noSuchGame" });
    return stored;
  }

  /** As a file. Each whole piece of a long record counts as another request. */
  function loadRecord(request: Request<{ id: string }>, transfer: Transfer): Promise<Buffer> {
    const { id } = request.params;
    const readMoves = inPieces(store, limits.accountOf(request).share, () => limits.spend("requests", request));
    return recordsUnderWay.pass(transfer.address, async () => {
      transfer.signal.throwIfAborted();
      // The status is read first: a game that ends between the two reads keeps its secret one request longer.
      const stored = await shownGame(id);
      const moves = await readMoves(id, 0, MAX_RECORD_MOVES);
      return transfer.hold(() => JSON.stringify(publicRecord({ stored, moves })));
    });
  }

  router.all("/games/:id", only("GET"), async (request, response) => {
    const transfer = limits.transfer(request, response);
    response.type("json").send(await loadRecord(request, transfer));
  });

  // Highlights are remembered, and must not outlast a game that has been erased.
  router.get("/games/:id/highlights", async (request, _response, next) => {
    await shownGame(request.params.id);
    next();
  });

  router.get("/address", (request, response) => {
    const awaitsTunnel = addresses.wantsTunnel && !addresses.tunnel;
    response.json({ url: addresses.forSharing(request), ...(awaitsTunnel && { awaitsTunnel }) } satisfies ShareAddress);
  });

  router.all("/push", only("GET"), async (_request, response) => {
    response.json({ key: (await postman.keys()).publicKey } satisfies PushKey);
  });

  return router.use(
    tableRoutes(parts),
    seasonRoutes(parts),
    deviceRoute(parts),
    analysisRoutes(parts.analyst, limits, loadRecord),
  );
}
