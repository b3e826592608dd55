import { commitmentOf, legalIntents, readIntent, seatsIn } from "@dice-night/engine";
import { Objected, seatsStoodIn } from "@dice-night/protocol";
import type { Connection } from "../audience/attendance.ts";
import { welcomeCreator } from "../data/hosting.ts";
import { leaveQueue, seatedOn } from "../data/players.ts";
import type { Situation } from "../situation.ts";
import { causing, editing } from "./change.ts";
import { type Commands, matchOf, playerNamed, seatOf } from "./command.ts";

const takeBack = (table: Situation, { device }: Connection, seats: readonly number[]) =>
  editing((data) => {
    const players = seats.map((seat) => playerNamed(table, { seat }, data));
    for (const player of players) Object.assign(player, { standIn: false, left: false });
    leaveQueue(data, players);
    welcomeCreator(data, device);
  });

export const playCommands = {
  move(table, sender, message) {
    const play = { intent: readIntent(matchOf(table).game, message) };
    // Whoever moves is evidently back.
    return table.seats[message.seat]?.standIn ? { edit: takeBack(table, sender, [message.seat]).edit, play } : { play };
  },

  legal(table, sender, { seat }) {
    const match = matchOf(table);
    const moves = table.view.paused ? [] : legalIntents(match.game, match.position, seat);
    const payload = { seat, n: match.tally(seat).moves, moves };
    return causing({ kind: "send", to: [sender], message: { type: "legal", payload } });
  },

  entropy(table, { device }, { commitment, value }) {
    if (commitment.toLowerCase() !== commitmentOf(table.data.nextSecret))
      throw new Objected({ cause: "staleCommitment" });
    return editing((data) => {
      for (const player of seatedOn(data, device)) player.entropy = value;
    });
  },

  pause: (table, _sender, { paused }) => ({
    edit(draft) {
      const { stored, racing, isTimed } = matchOf(table);
      draft.data.paused = paused;
      if (!paused || !isTimed || racing === 0) return;
      draft.game = { ...stored, pausedRuns: seatsIn(table.view.pausedRuns | racing) };
    },
  }),

  hurry: () => causing({ kind: "hurry" }),

  standIn: (table, _sender, target) =>
    editing((data) => {
      playerNamed(table, target, data).standIn = true;
    }),

  takeBack(table, sender, target) {
    const seat = seatOf(table, target);
    return takeBack(table, sender, seat < 0 ? seatsStoodIn(table.view, sender.place) : [seat]);
  },
} satisfies Partial<Commands>;
