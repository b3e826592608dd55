import { Refusal, type RuleReason } from "@dice-night/engine";

/** Why a join can fail, with the HTTP status of the answer, which colyseus.js gives as the error's `code`. */
export const JOIN_STATUS = {
  badRequest: 400,
  removed: 403,
  unknownTable: 404,
  noSpectators: 409,
  badTransfer: 410,
  badName: 422,
  locked: 423,
  tooFast: 429,
  unavailable: 503,
  tableFull: 507,
} as const;

export type JoinReason = keyof typeof JOIN_STATUS;

export type Reason =
  | RuleReason
  | JoinReason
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
  | "storeFailed";

export const refuse = (reason: Reason, message: string) => new Refusal(reason, message);
