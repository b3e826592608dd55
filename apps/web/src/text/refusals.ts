import { LIMITS, type Reason } from "@dice-night/protocol";

const REFUSALS: Partial<Record<Reason, string>> = {
  badRequest: "The server did not understand this page. Reload it to get the latest version.",
  removed: "The host has removed you from this table.",
  unknownTable: "There is no table with that code. Check the letters and try again.",
  noSpectators: "This table has no free seat, and the host has turned watching off.",
  badTransfer: "This link has been used or has run out. Make a new one on the other device.",
  badName: `A name needs 1 to ${LIMITS.nameLength} visible characters.`,
  badChat: `A message needs 1 to ${LIMITS.chatLength} visible characters.`,
  locked: "The host has locked this table.",
  tooFast: "That was a bit much at once. Wait a moment and try again.",
  unavailable: "The server cannot be reached just now. Try again in a moment.",
  tableFull: "This table cannot take any more people.",
  gameOver: "The game is over.",
  notYourTurn: "It is not your turn.",
  illegalMove: "That move is not allowed.",
  watchOnly: "This screen only watches.",
  notHost: "Only the host can do that.",
  notSeated: "Take a seat first.",
  notYourSeat: "That is not your seat.",
  noSuchPerson: "That person has left.",
  seatTaken: "Someone took that seat first.",
  noFreeSeat: "Every seat is taken.",
  gameRunning: "That has to wait until the game is over.",
  noGame: "No game is running.",
  paused: "The game is paused.",
  notStalled: "Give them a little longer.",
  stillConnected: "That player is still connected.",
  storeFailed: "The server could not save that, so nothing has changed. Try again in a moment.",
};

/** `fallback` is the server's own sentence, for reasons that have no wording here. */
export const refusalText = (reason: Reason, fallback = ""): string => REFUSALS[reason] ?? fallback;
