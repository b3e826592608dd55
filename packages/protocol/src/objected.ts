import { quote, Refusal } from "@dice-night/engine";
import {
  type Cause,
  FINER_CAUSES,
  type Objection,
  putInWords,
  type Reason,
  type Refused,
  type Wording,
} from "./refusals.ts";

const badText =
  (subject: string) =>
  ({ fault, max }: Objection<"badName" | "badChat">): string =>
    ({
      blank: `${subject} cannot be blank.`,
      tooLong: `${subject} can have up to ${max} characters.`,
      forbidden: `${subject} cannot hold control or direction-override characters.`,
    })[fault];

/** What programs get as `message`. A page has words of its own. */
const MESSAGES: Wording = {
  unknownGame: "There is no such game.",
  badRules: "The game has no such rules.",
  badPlayerCount: ({ game, min, max, count }) =>
    `${game} with these rules needs ${min === max ? `exactly ${min}` : `${min} to ${max}`} players, not ${count}.`,
  badMove: "That is no move.",
  gameOver: "The game is over.",
  notYourTurn: "It is not your turn.",
  notToMove: "That player is not to move.",
  partnerNotToMove: "You can point only while your partner is to move.",
  illegalMove: "That move is not allowed.",
  badRecord: "That is no game record.",

  badRequest: "The request could not be read.",
  notFound: "There is nothing at this address.",
  noSuchGame: "There is no game with that id.",
  wrongMethod: ({ method }) => `This address takes ${method} only.`,
  tooLarge: ({ bytes }) => `The body is larger than ${bytes} bytes.`,
  removed: "The host removed you from this table.",
  unknownTable: "There is no table with that code.",
  noSpectators: "This table has no seat for you and allows no spectators.",
  badTransfer: "This link has been used or has expired. Ask for a new one.",
  otherRelease: "This page is of another release than the server. Load it again.",
  badName: badText("A name"),
  nameNeededToJoin: "A name is needed to join.",
  nameNeededToSit: "A name is needed to sit down.",
  locked: "This table is locked.",
  asleep: "Nobody is at this table. Join with its invite, or try again once a player is back.",
  notMember: "That token holds no player at this table.",
  tableFull: "This table has as many spectators as it can take.",

  tooFast: "That was too many messages at once. Slow down a little.",
  justNudged: "That player has just been nudged.",
  tooManyRequests: "Too many requests from your address. Try again in a minute.",
  tooManyTables: "Too many new tables from your address. Try again later.",
  tooManyWrongCodes: "Too many wrong codes from your address. Try again in a few minutes.",
  tooManyConnections: "Too many connections from your address.",
  tooManyStarts: "Too many games were started in a short time. Try again in a moment.",
  tooManyMoves: "Too many moves from your address. Slow down a little.",
  tooMuchTalk: "Too much is being said at this table at once. Try again in a moment.",
  unavailable: "The server could not do that. Try again in a moment.",
  tableMoved: "This table has moved to another server. Join it again.",
  tableNotLoaded: "That table cannot be opened right now. Try again in a moment.",
  notAnswering: "The server is not answering. Try again in a moment.",
  solverBusy: "The solver is busy. Try again in a moment.",
  storeFailed: "The server could not save that, so nothing happened. Try again in a moment.",

  badMessage: "That message has the wrong shape.",
  undecodable: "That message could not be decoded.",
  unknownMessage: ({ type }) => `Unknown message ${quote(type)}.`,
  badChat: badText("A chat message"),
  watchOnly: "This connection only watches.",
  notHost: "Only the host can do that.",
  alreadyHost: "You are the host.",
  notSeated: "Only players can do that.",
  noOwnSeat: "You have no seat at this table.",
  notWaiting: "Only those who have a seat or wait for one can do that.",
  notYourSeat: ({ seat }) => `Seat ${seat} is not yours.`,
  noStandIn: "No bot stands in for you there.",
  noSuchSeat: ({ seat }) => `This game has no seat ${seat}.`,
  emptySeat: ({ seat }) => `Nobody sits in seat ${seat}.`,
  noSuchPerson: "That person is not at this table.",
  notWatching: "That person is not watching this table.",
  seatTaken: "That seat is taken.",
  alreadySeated: "You already have a seat.",
  seatChanged: "Someone else has just taken that seat.",
  noFreeSeat: "Every seat is taken.",
  queueFull: "Too many are already waiting for a seat.",
  tooManyClaims: "Too many are already asking for a seat.",
  tooManyBans: "This table cannot hold more bans. Lift one, or lock the table.",
  needsPerson: "A game needs at least one person in a seat.",
  gameRunning: "That has to wait until the game is over.",
  noGame: "No game is running.",
  noGameYet: "No game has been played at this table yet.",
  staleMove: "That move was for an earlier moment of the game, and was not played.",
  staleCommitment: "That is not the commitment of the next game.",
  paused: "The game is paused.",
  notStalled: ({ seconds }) => `A bot can stand in only for a player who has been away for ${seconds} seconds.`,
  stillConnected: "Only the seat of a disconnected player can be handed over.",
  cannotRemove: "The host and the table's creator cannot be removed.",
  animalTaken: "Another player has that animal.",
  chatClosed: "The host has closed the chat to you.",
  watchOnlyUntilSeated: "Newcomers only watch until the host seats them.",
  playersDoNotVote: "Only those who watch can vote.",
  noSuchChoice: "That is not a choice to vote on now.",
};

const isFiner = (cause: Cause): cause is keyof typeof FINER_CAUSES => cause in FINER_CAUSES;

/** An objection, to be thrown. */
export class Objected extends Refusal<Reason> {
  readonly params: Objection;

  constructor(objection: Objection) {
    const { cause } = objection;
    super(isFiner(cause) ? FINER_CAUSES[cause] : cause, putInWords(MESSAGES, objection));
    this.params = objection;
  }
}

/** An error that is no refusal is our own fault, and its details are not the client's. */
export function refusedBy(error: unknown): Refused {
  if (!(error instanceof Refusal)) return refusedBy(new Objected({ cause: "unavailable" }));
  const { reason, message } = error;
  return error instanceof Objected ? { reason, message, params: error.params } : { reason, message };
}
