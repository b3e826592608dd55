import type { Chance } from "@dice-night/table";
import type { Limits } from "../limits/limits.ts";
import type { Postman } from "../notices/postman.ts";
import type { Rooms } from "../room/rooms.ts";
import type { Settings } from "../settings.ts";
import type { Analyst } from "../solving/analyst.ts";
import type { Store } from "../store/store.ts";
import type { Addresses } from "./addresses.ts";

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
  readonly postman: Postman;
}
