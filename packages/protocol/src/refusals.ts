import { quote, Refusal, type RuleReason } from "@dice-night/engine";
import type { Invitation } from "./requests.ts";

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

export type TextFault = "blank" | "tooLong" | "forbidden";

const badText =
  (subject: string) =>
  ({ fault, max }: { fault: TextFault; max: number }): string =>
    ({
      blank: `${subject} cannot be blank.`,
      tooLong: `${subject} can have up to ${max} characters.`,
      forbidden: `${subject} cannot hold control or direction-override characters.`,
    })[fault];

/** What programs get as `message`; a page has words of its own. A cause that has more to tell takes that as `details`. */
type Words = string | ((details: never) => string);

const REASONS = {
  unknownGame: "There is no such game.",
  badRules: "The game has no such rules.",
  badPlayerCount: ({ game, min, max, count }: { game: string; min: number; max: number; count: number }) =>
    `${game} with these rules needs ${min === max ? `exactly ${min}` : `${min} to ${max}`} players, not ${count}.`,
  badMove: "That is no move.",
  gameOver: "The game is over.",
  notYourTurn: "It is not your turn.",
  illegalMove: "That move is not allowed.",
  badRecord: "That is no game record.",

  badRequest: "The request could not be read.",
  notFound: "There is nothing at this address.",
  wrongMethod: ({ method }: { method: string }) => `This address takes ${method} only.`,
  tooLarge: ({ bytes }: { bytes: number }) => `The body is larger than ${bytes} bytes.`,
  removed: "The host removed you from this table.",
  unknownTable: "There is no table with that code.",
  noSpectators: (_: { seatFree: boolean }) => "This table has no seat for you and allows no spectators.",
  badTransfer: "This link has been used or has expired. Ask for a new one.",
  otherRelease: "This page is of another release than the server. Load it again.",
  badName: badText("A name"),
  locked: "This table is locked.",
  asleep: "Nobody is at this table. Join with its invite, or try again once a player is back.",
  notMember: "That token holds no player at this table.",
  notCreator: "Only the table's creator can do that.",
  tooSoon: ({ until }: { until: number }) =>
    `That player has come from another device, so this has to wait until ${new Date(until).toISOString()}.`,
  otherOrigin: "This address takes JSON from the server's own pages only.",
  noRoom: "This server has no room for that.",
  tableFull: "This table has as many spectators as it can take.",

  tooFast: "That was too many messages at once. Slow down a little.",
  unavailable: "The server could not do that. Try again in a moment.",
  storeFailed: "The server could not save that, so nothing happened. Try again in a moment.",

  badMessage: "That message has the wrong shape.",
  unknownMessage: ({ type }: { type: string }) => `Unknown message ${quote(type)}.`,
  badChat: badText("A chat message"),
  badSubscription: "That is no subscription at a push service that this server sends to.",
  watchOnly: "This connection only watches.",
  notHost: "Only the host can do that.",
  notSeated: "Only players can do that.",
  notYourSeat: ({ seat }: { seat: number }) => `Seat ${seat} is not yours.`,
  noSuchSeat: ({ seat }: { seat: number }) => `This game has no seat ${seat}.`,
  noSuchPerson: "That person is not at this table.",
  seatTaken: "That seat is taken.",
  noFreeSeat: "Every seat is taken.",
  needsPerson: "A game needs at least one person in a seat.",
  gameRunning: "That has to wait until the game is over.",
  noGame: "No game is running.",
  staleMove: "That move was for an earlier moment of the game, and was not played.",
  staleCommitment: "That is not the commitment of the next game.",
  paused: "The game is paused.",
  notStalled: ({ seconds }: { seconds: number }) =>
    `A bot can stand in only for a player who has been away for ${seconds} seconds.`,
  stillConnected: "That player is connected on another device.",
  cannotRemove: "The host and the table's creator cannot be removed.",
  animalTaken: "Another player has that animal.",
  chatClosed: "The host has closed the chat to you.",
  playersDoNotVote: "Only those who watch can vote.",
} satisfies Record<string, Words> & Record<RuleReason | keyof typeof JOIN_STATUS, Words>;

export type Reason = keyof typeof REASONS;

/** A reason can stand for several things. Its plainest cause has its name, and these are the others. */
const FINER_CAUSES = {
  nameNeededToJoin: ["badName", (_: { invitation: Invitation }) => "A name is needed to join."],
  badTableName: ["badName", badText("A table's name")],
  tableExpired: ["unknownTable", "That table has expired, because nobody came to it for a long time."],
  tableDeleted: ["unknownTable", "That table has been deleted."],
  nameNeededToSit: ["badName", "A name is needed to sit down."],
  alreadySeated: ["seatTaken", "You already have a seat."],
  seatChanged: ["seatTaken", "Someone else has just taken that seat."],
  emptySeat: ["noSuchSeat", ({ seat }: { seat: number }) => `Nobody sits in seat ${seat}.`],
  queueFull: ["noFreeSeat", "Too many are already waiting for a seat."],
  tooManyClaims: ["noFreeSeat", "Too many are already asking for a seat."],
  tooManyBans: ["cannotRemove", "This table cannot hold more bans. Lift one, or lock the table."],
  noOwnSeat: ["notSeated", "You have no seat at this table."],
  notWaiting: ["notSeated", "Only those who have a seat or wait for one can do that."],
  noStandIn: ["notYourSeat", "No bot stands in for you there."],
  notToMove: ["notYourTurn", "That player is not to move."],
  partnerNotToMove: ["notYourTurn", "You can point only while your partner is to move."],
  notWatching: ["noSuchPerson", "That person is not watching this table."],
  watchOnlyUntilSeated: ["watchOnly", "Newcomers only watch until the host seats them."],
  noSuchChoice: ["illegalMove", "That is not a choice to vote on now."],
  noGameYet: ["noGame", "No game has been played at this table yet."],
  alreadyHost: ["badMessage", "You are the host."],
  undecodable: ["badMessage", "That message could not be decoded."],
  justCalled: ["tooFast", "Everyone has just been called."],
  justNudged: ["tooFast", "That player has just been nudged."],
  tooManyRequests: ["tooFast", "Too many requests from your address. Try again in a minute."],
  tooManyTables: ["tooFast", "Too many new tables from your address. Try again later."],
  tooManyWrongCodes: ["tooFast", "Too many wrong codes from your address. Try again in a few minutes."],
  tooManyConnections: ["tooFast", "Too many connections from your address."],
  tooManyStarts: ["tooFast", "Too many games were started in a short time. Try again in a moment."],
  tooManyMoves: ["tooFast", "Too many moves from your address. Slow down a little."],
  tooManyCopies: ["tooFast", "Too much was stored from your address. Try again in a few minutes."],
  tooMuchTalk: ["tooFast", "Too much is being said at this table at once. Try again in a moment."],
  tableMoved: ["unavailable", "This table has moved to another server. Join it again."],
  tableNotLoaded: ["unavailable", "That table cannot be opened right now. Try again in a moment."],
  notAnswering: ["unavailable", "The server is not answering. Try again in a moment."],
  solverBusy: ["unavailable", "The solver is busy. Try again in a moment."],
  noSuchSeason: ["notFound", "This table has had no such season."],
  noSuchGame: ["notFound", "There is no game with that id."],
} satisfies Record<string, [Reason, Words]>;

type FinerCause = keyof typeof FINER_CAUSES;
export type Cause = Reason | FinerCause;

type WordsOf = typeof REASONS & { [Each in FinerCause]: (typeof FINER_CAUSES)[Each][1] };
type DetailsOf<Each extends Cause> = WordsOf[Each] extends (details: infer Details) => string
  ? Readonly<Details>
  : unknown;

/** A refusal as data, for whoever shows it to put into words. It travels as `params`. */
export type Objection<Of extends Cause = Cause> = { [Each in Of]: { readonly cause: Each } & DetailsOf<Each> }[Of];

/** A refusal as it crosses a channel. Where the engine or a message's shape refuses, there are no `params`. */
export interface Refused {
  readonly reason: Reason;
  readonly message: string;
  readonly params?: Objection;
}

const isFiner = (cause: Cause): cause is FinerCause => cause in FINER_CAUSES;

/** An objection, to be thrown. */
export class Objected extends Refusal<Reason> {
  readonly params: Objection;
  /** How long it will hold, where that is known. */
  readonly lastsMs: number | undefined;

  constructor(objection: Objection, lastsMs?: number) {
    const { cause } = objection;
    const [reason, words] = isFiner(cause) ? FINER_CAUSES[cause] : [cause, REASONS[cause]];
    super(reason, typeof words === "string" ? words : words(objection as never));
    this.params = objection;
    this.lastsMs = lastsMs;
  }
}

/** An error that is no refusal is our own fault, and its details are not the client's. */
export function refusedBy(error: unknown): Refused {
  if (!(error instanceof Refusal)) return refusedBy(new Objected({ cause: "unavailable" }));
  const { reason, message } = error;
  return error instanceof Objected ? { reason, message, params: error.params } : { reason, message };
}
