import { commitmentOf, hasSeat, readIntent, type Seat } from "@dice-night/engine";
import { refuse } from "@dice-night/protocol";
import type { Match } from "../match.ts";
import { stallsInMs } from "../schedule.ts";
import { playerAt, seatsWhere } from "../seating.ts";
import type { Table } from "../table.ts";
import { type Commands, requireGame, requireOwnSeat, requireSeatOrHost, requireSeats, speakerOf } from "./guards.ts";

const NUDGE_GAP_MS = 5000;

async function takeBack(table: Table, match: Match, seats: readonly Seat[]): Promise<void> {
  await table.change(({ data }) => {
    for (const seat of seats) Object.assign(playerAt(data, seat), { standIn: false, left: false });
  });
  for (const seat of seats) match.restartWait(seat);
  table.publish();
}

export const playCommands: Commands<"move" | "entropy" | "pause" | "nudge" | "standIn" | "takeBack"> = {
  async move(table, sender, message) {
    const match = requireGame(table);
    const player = requireOwnSeat(table, sender, message.seat);
    if (table.ledger.data.paused) throw refuse("paused", "The game is paused.");
    if (message.n !== match.tally(message.seat).moves) {
      throw refuse("staleMove", "That move was for an earlier moment of the game, and was not played.");
    }
    await table.play(match, readIntent(match.game, message));
    // Whoever moves is evidently back. The move stands even if that cannot be stored.
    if (player.standIn && table.ledger.running) await takeBack(table, match, [message.seat]).catch(() => {});
  },

  entropy(table, sender, { commitment, value }) {
    const seats = requireSeats(table, sender);
    if (commitment.toLowerCase() !== commitmentOf(table.ledger.data.nextSecret)) {
      throw refuse("staleCommitment", "That is not the commitment of the next game.");
    }
    return table.change(({ data }) => {
      for (const seat of seats) playerAt(data, seat).entropy = value;
    });
  },

  pause(table, sender, { paused }) {
    requireSeatOrHost(table, sender);
    requireGame(table);
    return table.change(({ data }) => {
      data.paused = paused;
    });
  },

  nudge(table, sender, { seat }) {
    requireSeatOrHost(table, sender);
    if (!hasSeat(requireGame(table).position.toMove, seat)) throw refuse("notYourTurn", "That player is not to move.");
    if (performance.now() - (table.nudgedAt[seat] ?? -Infinity) < NUDGE_GAP_MS) {
      throw refuse("tooFast", "That player has just been nudged.");
    }
    table.nudgedAt[seat] = performance.now();
    table.attendance.broadcast("nudge", { ...speakerOf(table, sender), seat });
  },

  standIn(table, sender, { seat }) {
    requireSeatOrHost(table, sender);
    requireGame(table);
    if (stallsInMs(table, playerAt(table.ledger.data, seat), seat) > 0) {
      throw refuse(
        "notStalled",
        `A bot can stand in only for a player who has been away for ${table.timing.stallMs / 1000} seconds.`,
      );
    }
    return table.change(({ data }) => {
      playerAt(data, seat).standIn = true;
    });
  },

  takeBack(table, sender, { seat }) {
    const match = requireGame(table);
    const own = seatsWhere(table.ledger.data, ({ person, standIn }) => person === sender.person && standIn);
    const seats = own.filter((candidate) => candidate === (seat ?? candidate));
    if (seats.length === 0) throw refuse("notYourSeat", "No bot stands in for you there.");
    return takeBack(table, match, seats);
  },
};
