import { itemAt } from "@dice-night/engine";
import { readName, refuse } from "@dice-night/protocol";
import { heirs } from "../hosting.ts";
import { hashOf, unguessableId } from "../identity.ts";
import {
  canSitNow,
  freeName,
  giveUpSeats,
  isSeated,
  isWaiting,
  joinWaiting,
  playerAt,
  seatGuest,
  stopWaiting,
  swapSeats,
  vacate,
} from "../seating.ts";
import {
  type Commands,
  isHost,
  requireBetweenGames,
  requireOwnSeat,
  requireSeatOrHost,
  requireSeats,
  speakerOf,
} from "./guards.ts";

const TRANSFER_MS = 10 * 60_000;

export const seatCommands: Commands<"leave" | "sit" | "stand" | "addPlayer" | "rename" | "swap" | "transfer"> = {
  leave: (table, sender) =>
    table.change(({ data }) => {
      if (!isWaiting(data, sender.person)) requireSeatOrHost(table, sender);
      giveUpSeats(data, sender.person);
      if (!isHost(table, sender)) return;
      data.host = heirs(data).find(table.attendance.isPresent) ?? heirs(data)[0] ?? data.host;
    }),

  sit: (table, sender, { seat }) =>
    table.change(({ data }) => {
      if (isSeated(data, sender.person)) throw refuse("seatTaken", "You already have a seat.");
      const guest = speakerOf(table, sender);
      if (!guest.name) throw refuse("badName", "A name is needed to sit down.");
      if (canSitNow(data)) seatGuest(data, guest, seat);
      else joinWaiting(data, guest);
    }),

  stand: (table, sender, { seat }) =>
    table.change(({ data }) => {
      if (seat === undefined && isWaiting(data, sender.person)) {
        stopWaiting(data, sender.person);
        if (!isSeated(data, sender.person)) return;
      }
      requireBetweenGames(table);
      for (const own of requireSeats(table, sender, seat)) vacate(data, own);
    }),

  addPlayer(table, sender, { name, seat }) {
    requireSeatOrHost(table, sender);
    requireBetweenGames(table);
    return table.change(({ data }) => seatGuest(data, { person: sender.person, name: readName(name) }, seat));
  },

  async rename(table, sender, { name: typed, seat }) {
    const name = readName(typed);
    if (seat !== undefined || isSeated(table.ledger.data, sender.person)) {
      requireBetweenGames(table);
      await table.change(({ data }) => {
        const player = playerAt(data, itemAt(requireSeats(table, sender, seat), 0));
        const line = data.standings.find(
          (standing) => standing.person === player.person && standing.name === player.name,
        );
        player.name = freeName(data, name, player);
        if (line) line.name = player.name;
      });
    } else {
      for (const connection of table.attendance.present.get(sender.person) ?? []) connection.name = name;
      await table.change(({ data }) => {
        for (const guest of data.waiting) if (guest.person === sender.person) guest.name = name;
      });
    }
  },

  swap(table, sender, { from, to }) {
    requireBetweenGames(table);
    if (!isHost(table, sender)) requireOwnSeat(table, sender, from);
    return table.change(({ data }) => swapSeats(data, from, to));
  },

  async transfer(table, sender, { seat }) {
    requireSeats(table, sender, seat);
    const key = unguessableId();
    await table.change(({ data }) => {
      const player = seat === undefined ? null : playerAt(data, seat).arrival;
      const others = data.transfers.filter(({ from, expiresAt }) => from !== sender.person && expiresAt > Date.now());
      data.transfers = [
        ...others,
        { keyHash: hashOf(key), from: sender.person, player, expiresAt: Date.now() + TRANSFER_MS },
      ];
    });
    sender.line.send("transfer", { key, expiresInMs: TRANSFER_MS });
  },
};
