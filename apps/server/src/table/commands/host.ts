import { gameById, seatsIn } from "@dice-night/engine";
import { refuse } from "@dice-night/protocol";
import { belongs } from "../admission.ts";
import type { Connection } from "../attendance.ts";
import { beginGame, endGame } from "../games.ts";
import type { Person } from "../identity.ts";
import type { Draft } from "../ledger.ts";
import { fitSeats, giveUpSeats, handSeatTo, isSeated, playerAt, seatBot, shuffleSeats, vacate } from "../seating.ts";
import type { Table } from "../table.ts";
import { type Commands, requireBetweenGames, requireGame, requireHost } from "./guards.ts";

/** These lists are part of the table's one document, so they cannot grow without end. */
const MAX_REMEMBERED = 200;

function changeLobby(table: Table, sender: Connection, edit: (draft: Draft) => void): Promise<void> {
  requireHost(table, sender);
  requireBetweenGames(table);
  return table.change(edit);
}

async function removePerson(table: Table, person: Person | undefined): Promise<void> {
  const { data: current } = table.ledger;
  if (!person || !(belongs(current, person) || table.attendance.isPresent(person))) {
    throw refuse("noSuchPerson", "That person is not at this table.");
  }
  if (person === current.creator || person === current.host) {
    throw refuse("cannotRemove", "The host and the table's creator cannot be removed.");
  }
  await table.change(({ data }) => {
    giveUpSeats(data, person);
    data.removed = [...data.removed, person].slice(-MAX_REMEMBERED);
  });
  table.dismiss((connection) => connection.person === person);
}

type HostMessage =
  "configure" | "addBot" | "shuffle" | "start" | "toLobby" | "abandon" | "settings" | "remove" | "giveSeat";

export const hostCommands: Commands<HostMessage> = {
  configure: (table, sender, { game, rules }) =>
    changeLobby(table, sender, ({ data }) => {
      data.rules = gameById(game).readRules(rules);
      data.game = game;
      data.phase = "lobby";
      fitSeats(data);
    }),

  addBot: (table, sender, { level, seat }) => changeLobby(table, sender, ({ data }) => seatBot(data, level, seat)),

  shuffle: (table, sender) => changeLobby(table, sender, ({ data }) => shuffleSeats(data)),

  async start(table, sender) {
    await changeLobby(table, sender, (draft) => {
      draft.game = beginGame(draft.data);
    });
    table.advise();
  },

  toLobby: (table, sender) =>
    changeLobby(table, sender, ({ data }) => {
      data.phase = "lobby";
    }),

  abandon(table, sender) {
    requireHost(table, sender);
    requireGame(table);
    return table.change(({ data }) => endGame(data, []));
  },

  async settings(table, sender, chosen) {
    requireHost(table, sender);
    const { data: before, running: match } = table.ledger;
    await table.change((draft) => {
      const { data } = draft;
      data.turnClock = chosen.turnClock ?? data.turnClock;
      data.spectatorsAllowed = chosen.spectatorsAllowed ?? data.spectatorsAllowed;
      data.coach = chosen.coach ?? data.coach;
      data.locked = chosen.locked ?? data.locked;
      if (data.locked !== before.locked) {
        const here = new Set([...table.attendance.all].map(({ person }) => person));
        data.admitted = data.locked ? [...here].slice(0, MAX_REMEMBERED) : [];
      }
      if (match && data.coach && !match.stored.coached) draft.game = { ...match.stored, coached: true };
    });
    const { data } = table.ledger;
    if (match && data.turnClock !== before.turnClock) {
      for (const seat of seatsIn(match.position.toMove)) match.restartWait(seat);
    }
    table.dismiss(({ person, watchOnly }) => !data.spectatorsAllowed && (watchOnly || !belongs(data, person)));
    table.prepareAdvisor();
    table.advise();
  },

  remove(table, sender, { seat, person }) {
    requireHost(table, sender);
    if (seat === undefined) return removePerson(table, person);
    const player = playerAt(table.ledger.data, seat);
    return player.person
      ? removePerson(table, player.person)
      : changeLobby(table, sender, ({ data }) => vacate(data, seat));
  },

  async giveSeat(table, sender, { seat, person }) {
    requireHost(table, sender);
    const { attendance } = table;
    await table.change(({ data }) => {
      const player = playerAt(data, seat);
      if (player.bot || (!player.left && attendance.isPresent(player.person))) {
        throw refuse("stillConnected", "Only the seat of a disconnected player can be handed over.");
      }
      if (!attendance.isPresent(person) || isSeated(data, person))
        throw refuse("noSuchPerson", "That person is not watching this table.");
      handSeatTo(data, player, person);
    });
    table.ledger.running?.restartWait(seat);
    table.publish();
  },
};
