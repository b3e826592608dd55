import type { Objection, Wording } from "@dice-night/protocol";
import { notNow, outOfDate } from "../index.ts";

const badText =
  (subject: string) =>
  ({ fault, max }: Objection<"badName" | "badChat">): string =>
    ({
      blank: `Please type a ${subject}.`,
      tooLong: `A ${subject} can have up to ${max} characters.`,
      forbidden: `That ${subject} holds a character that cannot be shown.`,
    })[fault];

export const refusals: Wording = {
  ...outOfDate("The table did not understand this page. Reload it to get the latest version."),
  ...notNow("The server cannot do that just now. Try again in a moment."),
  unknownGame: "There is no such game.",
  badRules: "Those rules do not go together.",
  badPlayerCount: ({ min, max }) => `These rules need ${min === max ? min : `${min} to ${max}`} players.`,
  gameOver: "The game is over.",
  notYourTurn: "It is not your turn.",
  notToMove: "It is not their turn.",
  partnerNotToMove: "You can point only on your partner’s turn.",
  illegalMove: "That move is not allowed.",
  badRecord: "That is no saved game.",

  notFound: "There is nothing at this address.",
  noSuchGame: "There is no game at this address.",
  tooLarge: "That is too large to send.",
  removed: "The host has removed you from this table.",
  unknownTable: "There is no table with that code. Check the letters and try again.",
  noSpectators: ({ seatFree }) =>
    seatFree
      ? "The host has turned watching off, but a seat is free."
      : "The host has turned watching off, and no seat is free just now.",
  badTransfer: "This link has been used or has run out. Make a new one on the other device.",
  badName: badText("name"),
  nameNeededToJoin: "Please type a name.",
  nameNeededToSit: "You need a name to sit down.",
  locked: "The host has locked this table.",
  asleep:
    "Nobody is at this table just now. Keep this page open to join when a player is back, or ask them for the table’s link.",
  notMember: "You have no seat here.",
  tableFull: "This table cannot take any more people.",

  tooFast: "That was a bit much at once. Wait a moment and try again.",
  justNudged: "They have just been nudged.",
  tooManyRequests: "Too much is coming from your network. Try again in a minute.",
  tooManyTables: "Your network has opened many tables. Try again later.",
  tooManyWrongCodes: "Too many wrong codes came from your network. Try again in a few minutes.",
  tooManyConnections: "Too many devices on your network are connected.",
  tooManyStarts: "That was a lot of new games in a row. Try again in a minute.",
  tooManyMoves: "Too many moves are coming from your network. Try again in a moment.",
  tooMuchTalk: "Too much is being said at this table. Try again in a moment.",
  tableMoved: "The table is moving. Try again in a moment.",
  solverBusy: "The server is too busy for expert bots and odds just now. Try again in a moment.",
  storeFailed: "The server could not save that, so nothing has changed. Try again in a moment.",

  badChat: badText("message"),
  watchOnly: "This screen only watches.",
  notHost: "Only the host can do that.",
  alreadyHost: "You are the host.",
  notSeated: "Take a seat first.",
  noOwnSeat: "You have no seat here.",
  notWaiting: "Ask for a seat first.",
  notYourSeat: "That is not your seat.",
  noStandIn: "No bot is playing for you.",
  noSuchSeat: "This game has no such seat.",
  emptySeat: "Nobody sits there.",
  noSuchPerson: "They have left.",
  notWatching: "They are no longer watching.",
  seatTaken: "Someone took that seat first.",
  alreadySeated: "You already have a seat.",
  seatChanged: "Someone else has just taken that seat.",
  noFreeSeat: "Every seat is taken.",
  queueFull: "Too many are already waiting for a seat.",
  tooManyClaims: "Too many are already asking for a seat.",
  tooManyBans: "This table cannot hold more bans. Lift one, or lock the table.",
  needsPerson: "A game needs at least one person in a seat.",
  gameRunning: "That has to wait until the game is over.",
  noGame: "No game is running.",
  noGameYet: "No game has been played here yet.",
  staleMove: "The game had moved on.",
  staleCommitment: "The game had already begun.",
  paused: "The game is paused.",
  notStalled: ({ seconds }) => `Give them a little longer: a bot can take over after ${seconds} seconds.`,
  stillConnected: "That player is still connected.",
  cannotRemove: "The host and the table’s creator cannot be banned.",
  animalTaken: "Someone else has that animal.",
  chatClosed: "The host has limited the chat.",
  watchOnlyUntilSeated: "You can watch until the host gives you a seat.",
  playersDoNotVote: "Only those who watch can vote.",
  noSuchChoice: "There is no such choice to vote on just now.",
};
