import { itemAt } from "@dice-night/engine";
import { readName } from "@dice-night/protocol";
import { hashOf, unguessableId } from "../data/identity.ts";
import { dress } from "../data/mascots.ts";
import {
  enrol,
  freeName,
  knownAs,
  leaveQueue,
  ownOrNewPlayer,
  ownPlayer,
  playersOn,
  seatedOn,
  voidLinks,
} from "../data/players.ts";
import { seatOrQueue, seatPlayer, sendHome, swapSeats, vacate } from "../data/seating.ts";
import { START_ASKED } from "../time/schedule.ts";
import { editing } from "./change.ts";
import { type Commands, ownPlayers, seatOf } from "./command.ts";

const LINK_MS = 10 * 60_000;

/** More than a host would read. */
const MAX_CLAIMS = 16;

type SeatMessage =
  | "leave"
  | "sit"
  | "stand"
  | "addPlayer"
  | "rename"
  | "dress"
  | "assist"
  | "swap"
  | "transfer"
  | "claim"
  | "askToStart";

export const seatCommands: Commands<SeatMessage> = {
  leave: (_table, { device }) => editing((data) => sendHome(data, playersOn(data, device))),

  sit: (_table, { device, place, wish }, { seat }) =>
    editing((data) => seatOrQueue(data, ownOrNewPlayer(data, device, place.name, wish), seat)),

  stand: (table, sender, target) =>
    editing((data) => {
      if (seatOf(table, target) < 0) leaveQueue(data, playersOn(data, sender.device));
      for (const player of ownPlayers(table, sender, target, data)) vacate(data, player);
    }),

  addPlayer: (_table, { device }, { name: typed, seat }) =>
    editing((data) => {
      const name = readName(typed);
      seatPlayer(data, knownAs(data, device, name) ?? enrol(data, { name, device, bot: null }), seat);
    }),

  rename(table, sender, { name: typed, ...target }) {
    const name = readName(typed);
    const renaming = editing((data) => {
      const [seated] = ownPlayers(table, sender, target, data);
      const player = seated ?? ownPlayer(data, sender.device, sender.name);
      if (player) player.name = data.seats.includes(player.id) ? freeName(data, name, player) : name;
    });
    return seatedOn(table.data, sender.device).length > 1 ? renaming : { ...renaming, deviceName: name };
  },

  dress: (table, sender, message) =>
    editing((data) => dress(data, itemAt(ownPlayers(table, sender, message, data), 0), message)),

  assist: (table, sender, { on, ...target }) =>
    editing((data) => {
      for (const player of ownPlayers(table, sender, target, data)) player.assisted = on;
    }),

  swap: (table, _sender, { from, player, to }) =>
    editing((data) => swapSeats(data, seatOf(table, { player, seat: from }), to)),

  transfer(table, sender, target) {
    const { chance, time } = table.services;
    const key = unguessableId(chance);
    const players = ownPlayers(table, sender, target, table.data).map(({ id }) => id);
    return {
      edit({ data }) {
        voidLinks(data, players);
        data.links.push({ keyHash: hashOf(key), players, expiresAt: time.date() + LINK_MS });
      },
      reply: { type: "transfer", payload: { key, expiresInMs: LINK_MS } },
    };
  },

  claim: (_table, { device }, { player }) =>
    editing((data) => {
      const others = data.claims.filter((claim) => claim.device !== device);
      data.claims = player === undefined ? others : [...others, { device, player }].slice(-MAX_CLAIMS);
    }),

  askToStart({ data: before }, { device, place, wish }) {
    if (before.startAskedBy !== null) return {};
    return {
      edit({ data }) {
        const asker = seatedOn(data, device)[0] ?? ownOrNewPlayer(data, device, place.name, wish);
        if (!data.seats.includes(asker.id)) asker.left = false;
        data.startAskedBy = asker.id;
      },
      stamp: START_ASKED,
    };
  },
};
