import { entropyShape, listOf, MAX_RECORD_MOVES, MAX_SEATS, wholeNumber } from "@dice-night/engine";
import * as v from "valibot";
import { BOT_LEVELS, REACTIONS } from "./limits.ts";
import { ANIMALS, COLOURS } from "./mascots.ts";
import { subscriptionShape } from "./notices.ts";
import { settingsShape } from "./settings.ts";

const seat = wholeNumber(0, MAX_SEATS - 1);
const anySeat = v.optional(seat);
const count = wholeNumber(0, MAX_RECORD_MOVES);
const flag = v.optional(v.boolean());
const nothing = v.object({});
const id = v.string();

/** A player by id or by seat. Only the id is safe against a seat that has just changed hands. */
const target = { player: v.optional(id), seat: anySeat };

/** Any message may carry a `ref` of the sender's choice, which comes back in `done` or `refused`. */
export const MAX_REF_LENGTH = 32;

/** Tiles or dice, numbered as the game's page likes. */
const marks = listOf(wholeNumber(0, 511), 0, 20);

/** Every message that a client may send. A message without a payload counts as `{}`. */
export const CLIENT_MESSAGES = {
  /** The game checks the other fields. */
  move: v.looseObject({ seat, n: count, type: v.string(), gameId: v.optional(id) }),
  /** Asks for every move that a seat may send now. */
  legal: v.object({ seat }),
  /** For all seats of the sender; the latest value before the start counts. */
  entropy: v.object({
    commitment: v.string(),
    value: entropyShape,
  }),
  leave: nothing,

  /** Takes a free seat, or during a game asks for one in the next. */
  sit: v.object({ seat: anySeat }),
  /** Between games frees one of the sender's seats, or all; also withdraws a `sit`. A host stays the host. */
  stand: v.object(target),
  /** Seats another person on the sender's device. */
  addPlayer: v.object({ name: v.string(), seat: anySeat }),
  rename: v.object({ name: v.string(), ...target }),
  /** Between games. An animal must be free; a colour may be shared. */
  dress: v.object({ ...target, animal: v.optional(v.picklist(ANIMALS)), colour: v.optional(v.picklist(COLOURS)) }),
  /** Turns a seat's help on or off: one of the sender's, or all of them, or from the host any. */
  assist: v.object({ ...target, on: v.boolean() }),
  /** `to` may be free. A player moves their own seat, the host any. */
  swap: v.object({ from: anySeat, player: target.player, to: seat }),
  /** Asks to play as someone who is away, on this device; without `player`, withdraws that. */
  claim: v.object({ player: target.player }),
  /** From the device that a claim or a merge has taken a player from: takes them back, or agrees to it. */
  answerMove: v.object({ player: id, undo: v.boolean() }),
  /** Takes one of the sender's players, or all, out of the table and its games, for good. */
  forget: v.object({ player: target.player }),
  /** Tells the host that the sender's players would like to begin, or takes that back. */
  ready: v.object({ on: v.optional(v.boolean(), true) }),
  /** A host who does not answer loses the hosting to the sender, if that is an `heir`. */
  askToStart: nothing,

  /** `seatAll` also queues those in the `audience` who never had a seat. */
  configure: v.object({ game: v.string(), rules: v.optional(v.unknown()), seatAll: flag }),
  addBot: v.object({ level: v.optional(v.picklist(BOT_LEVELS), "casual"), seat: anySeat }),
  shuffle: nothing,
  /** `fill` seats casual bots where the game needs more players. `rollOff` has the table roll for who begins. */
  start: v.object({ fill: flag, rollOff: flag }),
  /** Leaves the result for the lobby. */
  toLobby: nothing,
  abandon: nothing,
  settings: settingsShape,
  /** Earlier links stop working. */
  renewInvite: nothing,
  /** Gives someone in the `audience` a free seat, or else a place in the queue. */
  admit: v.object({ person: id }),
  /** Frees a seat between games. Its player may sit again. */
  unseat: v.object({ player: id }),
  /** Between games, gives a seat to someone in the `audience`. Its player joins the queue. */
  swapIn: v.object({ player: id, person: id }),
  /** Removes a bot, or bans a device with all who play on it. */
  remove: v.object({ ...target, person: v.optional(id) }),
  unban: v.object({ person: id }),
  /** Agrees to a `claim`. The host can also hand a disconnected player's seat to anyone in the `audience`. */
  giveSeat: v.object({ ...target, person: id }),
  /** Says no to that device's `claim`, or without one "not yet" to `askToStart`. */
  decline: v.object({ person: v.optional(id) }),
  /** Two players are one person, who goes on as `into`. */
  merge: v.object({ player: id, into: id }),
  /** Names the table, which then never expires. */
  keep: v.object({ name: v.string() }),
  newSeason: nothing,

  /** Where to send this device's notices, or null for nowhere. */
  notify: v.object({ subscription: v.nullable(subscriptionShape) }),
  /** A connection is taken to be looked at, and so needs no notices, until it says otherwise. */
  look: v.object({ on: v.boolean() }),
  /** Tells the members who are not looking that the group is gathering. */
  call: nothing,

  pause: v.object({ paused: v.boolean() }),
  /** The bots that are to move do so at once, until only people are to move. */
  hurry: nothing,
  nudge: v.object(target),
  /** Lets a bot play a stalled seat. */
  standIn: v.object(target),
  /** Ends the stand-in on one of the sender's seats, or all, also after `leave`. */
  takeBack: v.object(target),
  /** Asks for a one-time key that moves one of the sender's seats, or all, to another device. */
  transfer: v.object(target),

  /** Asks for the messages that only pages need, now and as they change. */
  follow: v.object({ ranking: v.optional(v.boolean(), true) }),
  /** Asks for all the people whom the table knows. */
  roster: nothing,
  ping: nothing,
  /** Asks for the table's current or last game from a move on, and for `limit` moves at most. */
  history: v.object({ from: v.optional(count, 0), limit: v.optional(count, MAX_RECORD_MOVES) }),
  /** With `team`, to the sender's side alone. */
  chat: v.object({ text: v.string(), team: flag }),
  react: v.object({ emoji: v.picklist(REACTIONS) }),
  /** The mover's unconfirmed pick, for everyone to see. */
  pick: v.object({ seat, marks }),
  /** Points at something for the partner; `seat` is the sender's. */
  hint: v.object({ seat, marks }),

  /** A watcher's say on the next move. `n` is `moveCount`, and `choice` is a type of move. */
  vote: v.object({ gameId: id, n: count, choice: v.string() }),
  /** A watcher's pick of the next game's winner. */
  back: v.object({ player: id }),
};

export type ClientMessageType = keyof typeof CLIENT_MESSAGES;

/** As sent. */
export type ClientMessages = { [Type in ClientMessageType]: v.InferInput<(typeof CLIENT_MESSAGES)[Type]> };

/** As checked, with defaults filled in. */
export type CheckedMessages = { [Type in ClientMessageType]: v.InferOutput<(typeof CLIENT_MESSAGES)[Type]> };
