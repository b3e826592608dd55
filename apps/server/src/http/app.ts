import express, { type Express, type RequestHandler } from "express";
import type { Rooms } from "../room/rooms.ts";
import type { Settings } from "../settings.ts";
import type { Solving } from "../solving/index.ts";
import type { Store } from "../store/store.ts";
import type { Addresses } from "./addresses.ts";
import { api } from "./api.ts";
import { answerError, notFound } from "./errors.ts";
import type { AddressLimits } from "./limits.ts";
import { matchmaking } from "./matchmaking.ts";
import { monitoring } from "./monitoring.ts";
import { pages } from "./pages.ts";
import { securityHeaders } from "./security.ts";

export interface AppParts {
  readonly settings: Settings;
  readonly store: Store;
  readonly rooms: Rooms;
  readonly solving: Solving;
  readonly limits: AddressLimits;
  readonly addresses: Addresses;
  readonly pageFolder: string;
}

export function createApp({ settings, store, rooms, solving, limits, addresses, pageFolder }: AppParts): Express {
  const limited: RequestHandler = async (request, response, next) => {
    response.set("Cache-Control", "no-store");
    await limits.spend("requests", request);
    next();
  };
  return express()
    .set("trust proxy", settings.trustedProxies)
    .use(securityHeaders(settings))
    .use("/matchmake", limited, matchmaking(rooms, limits), notFound)
    .use("/api", limited, api(store, solving, limits, addresses), notFound)
    .use(monitoring({ store: () => store.probe(), Redis: () => rooms.probe() }))
    .use(pages(pageFolder, settings), notFound)
    .use(answerError);
}
