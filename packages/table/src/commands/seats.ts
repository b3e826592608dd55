import { itemAt } from "@dice-night/engine";
import { readName } from "@dice-night/protocol";
import type { TableData } from "../data/document.ts";
import { isHeir } from "../data/hosting.ts";
import { unguessableId } from "../data/identity.ts";
import { dress } from "../data/mascots.ts";
import {
  enrol,
  freeName,
  hasPlace,
  knownAs,
  leaveQueue,
  ownOrNewPlayer,
  ownPlayer,
  playerById,
  playersOn,
  seatedOn,
} from "../data/players.ts";
import { seatOrQueue, seatPlayer, sendHome, swapSeats, vacate } from "../data/seating.ts";
import { withdrawClaim } from "../people/claims.ts";
import { addLink, LINK_MS } from "../people/links.ts";
import { isHostAwaited } from "../time/waits.ts";
import { editing } from "./change.ts";
import { type Commands, ownPlayers, seatOf } from "./command.ts";

export const seatCommands = {
  leave: (_table, { device }) => editing((data) => sendHome(data, playersOn(data, device))),

  sit: (_table, { device, place, wish }, { seat }) =>
    editing((data) => {
      withdrawClaim(data, device);
      seatOrQueue(data, ownOrNewPlayer(data, device, place.name, wish), seat);
    }),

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
    const renaming = (data: TableData) => {
      const [seated] = ownPlayers(table, sender, target, data);
      const player = seated ?? ownPlayer(data, sender.device, sender.name);
      if (player) player.name = data.seats.includes(player.id) ? freeName(data, name, player) : name;
    };
    const { device } = sender;
    return seatedOn(table.data, device).length > 1
      ? editing(renaming)
      : editing(renaming, { kind: "name", device, name });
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
      edit: ({ data }) => addLink(data, key, players, time.date()),
      effects: [{ kind: "send", to: [sender], message: { type: "transfer", payload: { key, expiresInMs: LINK_MS } } }],
    };
  },

  ready(table, { device }, { on }) {
    const marking = (data: TableData) => {
      for (const player of playersOn(data, device)) player.ready = on && hasPlace(data, player);
    };
    return isHostAwaited(table) ? editing(marking) : editing(marking, { kind: "stamp", stamp: "hostAwaited" });
  },

  askToStart({ data: before }, { device, place, wish }) {
    // Asking again prolongs nothing, but someone who can take over need not wait for one who cannot.
    if (before.startAskedBy !== null && (isHeir(before, playerById(before, before.startAskedBy).device) || !place.heir))
      return {};
    const asking = (data: TableData) => {
      const asker = seatedOn(data, device)[0] ?? ownOrNewPlayer(data, device, place.name, wish);
      if (!data.seats.includes(asker.id)) asker.left = false;
      data.startAskedBy = asker.id;
    };
    return editing(asking, { kind: "stamp", stamp: "startAsked" });
  },
} satisfies Partial<Commands>;
