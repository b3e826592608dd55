import { Refusal, type RuleReason } from "@dice-night/engine";

/** Why a join can fail, with the HTTP status of the answer, which colyseus.js gives as the error's `code`. */
export const JOIN_STATUS = {
  badRequest: 400,
  removed: 403,
  unknownTable: 404,
  noSpectators: 409,
  badTransfer: 410,
  otherRelease: 412,
  badName: 422,
  locked: 423,
  asleep: 423,
  tooFast: 429,
  unavailable: 503,
  tableFull: 507,
} as const;

export type JoinReason = keyof typeof JOIN_STATUS;

export type Reason =
  | RuleReason
  | JoinReason
  | "notFound"
  | "notMember"
  | "wrongMethod"
  | "tooLarge"
  | "badMessage"
  | "unknownMessage"
  | "badChat"
  | "watchOnly"
  | "notHost"
  | "notSeated"
  | "notYourSeat"
  | "noSuchSeat"
  | "noSuchPerson"
  | "seatTaken"
  | "noFreeSeat"
  | "needsPerson"
  | "gameRunning"
  | "noGame"
  | "staleMove"
  | "staleCommitment"
  | "paused"
  | "notStalled"
  | "stillConnected"
  | "cannotRemove"
  | "animalTaken"
  | "chatClosed"
  | "playersDoNotVote"
  | "storeFailed";

export type TextFault = "blank" | "tooLong" | "forbidden";

/** The causes that have more to tell. */
interface Details {
  badName: { fault: TextFault; max: number };
  badChat: { fault: TextFault; max: number };
  badPlayerCount: { game: string; min: number; max: number; count: number };
  noSpectators: { seatFree: boolean };
  notYourSeat: { seat: number };
  noSuchSeat: { seat: number };
  emptySeat: { seat: number };
  notStalled: { seconds: number };
  tooLarge: { bytes: number };
  wrongMethod: { method: string };
  unknownMessage: { type: string };
}

/** A reason can stand for several things. Its plainest cause has its name, and these are the others. */
export const FINER_CAUSES = {
  nameNeededToJoin: "badName",
  nameNeededToSit: "badName",
  alreadySeated: "seatTaken",
  seatChanged: "seatTaken",
  emptySeat: "noSuchSeat",
  queueFull: "noFreeSeat",
  tooManyClaims: "noFreeSeat",
  tooManyBans: "cannotRemove",
  noOwnSeat: "notSeated",
  notWaiting: "notSeated",
  noStandIn: "notYourSeat",
  notToMove: "notYourTurn",
  partnerNotToMove: "notYourTurn",
  notWatching: "noSuchPerson",
  watchOnlyUntilSeated: "watchOnly",
  noSuchChoice: "illegalMove",
  noGameYet: "noGame",
  alreadyHost: "badMessage",
  undecodable: "badMessage",
  justNudged: "tooFast",
  tooManyRequests: "tooFast",
  tooManyTables: "tooFast",
  tooManyWrongCodes: "tooFast",
  tooManyConnections: "tooFast",
  tooManyStarts: "tooFast",
  tooManyMoves: "tooFast",
  tooMuchTalk: "tooFast",
  tableMoved: "unavailable",
  tableNotLoaded: "unavailable",
  notAnswering: "unavailable",
  solverBusy: "unavailable",
  noSuchGame: "notFound",
} as const satisfies Record<string, Reason>;

export type Cause = Reason | keyof typeof FINER_CAUSES;

/** A refusal as data, for whoever shows it to put into words. It travels as `params`. */
export type Objection<Of extends Cause = Cause> = {
  [Each in Of]: { readonly cause: Each } & (Each extends keyof Details ? Readonly<Details[Each]> : unknown);
}[Of];

/** A sentence for every cause. */
export type Wording = { readonly [Each in Cause]: string | ((objection: Objection<Each>) => string) };

export function putInWords(wording: Wording, objection: Objection): string {
  const words = wording[objection.cause] as string | ((objection: Objection) => string);
  return typeof words === "string" ? words : words(objection);
}

/** A refusal as it crosses a channel. Where the engine or a message's shape refuses, there are no `params`. */
export interface Refused {
  readonly reason: Reason;
  readonly message: string;
  readonly params?: Objection;
}

export const refuse = (reason: Reason, message: string) => new Refusal(reason, message);
