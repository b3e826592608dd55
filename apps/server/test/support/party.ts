import { setTimeout as delay } from "node:timers/promises";
import { checkDice, range, readRecord, replay } from "@dice-night/engine";
import { expect, onTestFinished } from "vitest";
import { createTable, fetchRecord, Guest, newToken, until } from "./client.ts";
import { isListening } from "./server.ts";

const GAMES = [
  { rules: { format: "twoVsTwo" } },
  { game: "tenThousand", rules: { target: 3000 } },
  { rules: { goal: "timeAttack", rounds: 2 } },
];

const RETRY_MS = 25;

/** Ten moves on four screens: more than can have been under way when a server stopped. */
const MOVES_SEEN = 40;

/** As a page does, a player gives up a connection that has gone silent. */
const SILENCE_MS = 2000;

/**
 * Tables in full play whose players rejoin whenever they lose their connection, and rematch for ever. It remembers
 * every move that anyone was shown.
 */
export class Party {
  views = new Set();
  tables = [];
  ended = false;
  knocking = null;

  static async start(entry, tableCount) {
    const party = new Party();
    onTestFinished(() => {
      party.ended = true;
    });
    party.entry = entry;
    for (const index of range(tableCount)) {
      const { code, token } = await createTable(entry, GAMES[index % GAMES.length]);
      const table = { code, moves: 0, seats: [] };
      party.tables.push(table);
      for (const seat of range(4)) {
        const options = { name: `Player ${seat}`, token: seat === 0 ? token : newToken() };
        party.keepPlaying(table, seat, options, await Guest.join(entry, code, options));
      }
    }
    return party;
  }

  async keepPlaying(table, seat, options, first) {
    for (
      let guest = first;
      !this.ended;
      guest = await Guest.join(this.entry, table.code, options).catch(() => this.untilAnswered())
    ) {
      if (!guest) continue;
      table.seats[seat] = guest;
      await this.playUntilLost(table, guest);
      guest.room.connection.close();
    }
  }

  /** One knocks for all: everyone's tries would take the processor from the server that is starting. */
  untilAnswered() {
    const knock = async () => {
      do await delay(RETRY_MS);
      while (!this.ended && !(await isListening(new URL(this.entry.url).port)));
      this.knocking = null;
    };
    this.knocking ??= knock();
    return this.knocking;
  }

  async playUntilLost(table, guest) {
    const play = guest.autoplay().onChange;
    let refusals = 0;
    let heardAt = performance.now();
    let moveCount = guest.room.state.moveCount;
    guest.onChange = () => {
      heardAt = performance.now();
      if (guest.shown) this.views.add(guest.shown);
      if (guest.room.state.moveCount !== moveCount) table.moves++;
      moveCount = guest.room.state.moveCount;
      if (!this.ended) play();
    };
    guest.onChange();
    while (!guest.closed && !this.ended && performance.now() - heardAt < SILENCE_MS) {
      guest.send("ping");
      const { phase, seats } = guest.room.state;
      if (guest.you.host && phase !== "playing" && seats.length === 4) guest.send("start");
      if (guest.all("refused").length > refusals && guest.nextMove()) guest.send("move", guest.nextMove());
      refusals = guest.all("refused").length;
      await delay(4 * RETRY_MS);
    }
    guest.onChange = () => {};
  }

  /** Waits until every table has shown further moves. */
  async playsOn() {
    const before = this.tables.map(({ moves }) => moves);
    await until(() => this.tables.every(({ moves }, index) => moves > before[index] + MOVES_SEEN));
  }

  /** For a party that plays at one server. */
  async playsThroughKills(count) {
    for (const _kill of range(count)) {
      await this.playsOn();
      await this.entry.kill("SIGKILL");
      await this.entry.start();
    }
    await this.playsOn();
  }

  /** Every move that anyone saw is in the stored record, which is legal and fair. Returns how many there were. */
  async expectNothingLost() {
    this.ended = true;
    const shownByGame = new Map();
    for (const { id, moves } of this.views) shownByGame.set(id, [...(shownByGame.get(id) ?? []), [...moves]]);
    let shown = 0;
    for (const [id, views] of shownByGame) {
      const record = await fetchRecord(this.entry, id);
      replay(readRecord(record));
      expect(["fair", "noSecret"]).toContain(checkDice(record.fairness, record.moves).kind);
      for (const moves of views) expect(record.moves.slice(0, moves.length)).toEqual(moves);
      shown += Math.max(...views.map(({ length }) => length));
    }
    expect(shown).toBeGreaterThan(0);
    return shown;
  }
}
