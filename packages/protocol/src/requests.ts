import type { Rules, Seat } from "@dice-night/engine";
import * as v from "valibot";
import { ANIMALS, COLOURS, type Mascot } from "./mascots.ts";
import type { Named } from "./season.ts";
import type { Phase, TableView } from "./state.ts";

const token = v.pipe(
  v.string("must be text"),
  v.regex(/^[A-Za-z0-9_-]{16,64}$/, "must be 16 to 64 letters, digits, - or _"),
);

/** The body of `POST /api/tables`. */
export const newTableShape = v.object({
  game: v.string(),
  rules: v.optional(v.unknown()),
  token,
  /** The token gets no rights: the first device that joins without `watch` is the creator and hosts. */
  hostless: v.optional(v.boolean()),
});

export const joinShape = v.object({
  token,
  /** Needed unless the connection only watches, takes over seats, or its token has a seat. */
  name: v.optional(v.string()),
  watch: v.optional(v.boolean()),
  /** False: take no free seat now, but keep the right to `sit`. */
  sit: v.optional(v.boolean()),
  /** Keep the place that the table remembers: no free seat for someone who stood up, or who has a `namesake`. */
  resume: v.optional(v.boolean()),
  /** The name is only the device's. Where its holder may be someone who is away, the join counts as one without. */
  nameUnsure: v.optional(v.boolean()),
  /** The one-time key of a `transfer`, whose seats this token takes over. */
  transfer: v.optional(v.pipe(v.string(), v.maxLength(64, "must be the key of a transfer"))),
  /** The table's key, without which one that is asleep admits nobody new. */
  invite: v.optional(v.pipe(v.string(), v.maxLength(64, "must be the key of an invitation"))),
  /** A page names its build, and is turned away by a server that has another. */
  release: v.optional(v.string()),
  /** With `watch`: a TV, which `screens` counts. */
  screen: v.optional(v.boolean()),
  /** Wishes for a player who has none yet. One that this release does not know is passed over. */
  animal: v.fallback(v.optional(v.picklist(ANIMALS)), undefined),
  colour: v.fallback(v.optional(v.picklist(COLOURS)), undefined),
});

export type JoinOptions = v.InferOutput<typeof joinShape>;

/** The bearer and the body of `POST /api/tables/:code/claims`. `player` tells two of one name apart. */
export const claimShape = v.object({ token, name: v.string(), player: v.optional(v.string()) });

/** The body of `POST /api/device`. */
export const deviceShape = v.object({
  token: v.optional(token),
  /** Of the copy that the page last had. Without one, the page has yet to recover, and the cookie's token counts. */
  revision: v.optional(v.number()),
  copy: v.optional(v.string()),
  /** False deletes the copy and keeps none, until true is sent. */
  keep: v.optional(v.boolean()),
});

export type DeviceRequest = v.InferOutput<typeof deviceShape>;

export interface DeviceAnswer {
  /** Absent where neither page nor cookie had one. */
  token?: string;
  keep: boolean;
  /** 0 where there is no copy. */
  revision: number;
  /** The copy that came with the request has been stored. */
  isStored?: true;
  /** One that the page has not seen, and has to take in before it can store its own. */
  copy?: string;
}

/** The answer of `POST /api/tables`. */
export interface NewTable {
  code: string;
  invite: string;
}

/** The answer of `POST /api/tables/:code/keys`. */
export interface TableKey {
  /** The bearer's own players at this table, and a stranger at any other. */
  token: string;
}

export interface InvitedPlayer extends Mascot {
  seat: Seat;
  name: string;
  /** A person who is connected. */
  here: boolean;
  bot: boolean;
}

/** Comes with the refusal of a join that lacks only a name, so nobody sees it whom the table would turn away. */
export interface Invitation
  extends Pick<TableView, "game" | "rules" | "phase" | "pace" | "hostName" | "codeHidden" | "tableName"> {
  players: InvitedPlayer[];
  /** The host's seat, or -1. */
  hostSeat: Seat;
  /** What a name would get the visitor just now. During a game, the queue takes a `sit` as well. */
  prospect: "ownTable" | "seat" | "lastSeat" | "queue" | "watch";
  mayWatch: boolean;
  /** People whom the visitor may be, the likeliest first. */
  absent: Named[];
}

export interface SummaryPlayer extends Mascot {
  seat: Seat;
  name: string;
  score: number;
  /** Plays on the device that asks. */
  own: boolean;
}

/** The answer of `GET /api/tables/:code`. */
export interface TableSummary {
  code: string;
  game: string;
  phase: Phase;
  toMove: number;
  /** These two are for the bearer of a token that belongs to the table. The seated are in the order of their seats. */
  players?: SummaryPlayer[];
  rules?: Rules;
  /** A game over days waits for the bearer. */
  awaited?: true;
  /** The names of players who have been moved away from the bearer, who can undo that. */
  moved?: string[];
  /** For a member of a kept table. */
  kept?: { name: string; here: Named[]; leaders: (Named & { own: boolean })[]; wins: number };
}

/** The answer of `GET /api/address`. */
export interface ShareAddress {
  /** What links and QR codes start with; null where the page's own origin serves. */
  url: string | null;
  /** The server was started with `--online`, but has no tunnel just now. */
  awaitsTunnel?: true;
}
