import { randomBytes } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { gameById, hasSeat, intentByKey, legalIntents, replay, replayMove } from "@dice-night/engine";
import { Client } from "colyseus.js";
import { expect } from "vitest";

export const newToken = () => randomBytes(16).toString("base64url");

/** Vitest's own waits make an error for every look, which would cost more than the game that is waited for. */
export async function until(condition) {
  const deadline = performance.now() + 60_000;
  let cause = null;
  while (performance.now() < deadline) {
    try {
      if (condition()) return;
    } catch (error) {
      cause = error;
    }
    await delay(10);
  }
  throw new Error(`Never true: ${condition}`, { cause });
}

export async function post(url, body, headers = {}) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body), headers });
  return { status: response.status, body: await response.json() };
}

export async function createTable(server, { game = "dicen", rules, token = newToken(), hostless } = {}) {
  const { status, body } = await post(`${server.url}/api/tables`, { game, rules, token, hostless });
  expect(status, body.error).toBe(201);
  return { ...body, token };
}

export const fetchRecord = async (server, id) => (await fetch(`${server.url}/api/games/${id}`)).json();

/** A stock client that keeps what it is sent and, as a page does, follows the game from the patches. */
export class Guest {
  messages = [];
  closed = false;
  /** The game as this client has been shown it. */
  shown = null;
  onChange = () => {};

  static async join(server, code, options = {}) {
    const guest = new Guest();
    guest.options = { token: newToken(), name: "Guest", ...options };
    guest.code = code;
    guest.room = await new Client(server.url).joinById(code, guest.options);
    const greeted = new Promise((resolve, reject) => {
      guest.room.onMessage("*", (type, message) => {
        guest.messages.push({ type, message });
        if (type === "history" && message.from === 0) guest.adopt(message.record);
        if (type === "you") resolve();
        guest.onChange();
      });
      guest.room.onLeave(() => {
        guest.closed = true;
        reject(new Error("Closed before the greeting"));
        guest.onChange();
      });
    });
    guest.room.onStateChange(() => {
      guest.follow();
      guest.onChange();
    });
    await greeted;
    return guest;
  }

  get state() {
    return this.room.state.toJSON();
  }

  get you() {
    return this.last("you");
  }

  all(type) {
    return this.messages.filter((entry) => entry.type === type).map(({ message }) => message);
  }

  last(type) {
    return this.all(type).at(-1);
  }

  send(type, message) {
    this.room.send(type, message);
  }

  /** Sends a message and resolves, once it has been handled, with the reason of its refusal if there was one. */
  async ask(type, message) {
    const from = this.messages.length;
    this.send(type, message);
    // The answer to `follow` takes its turn in the table's queue, behind the message.
    this.send("follow");
    await until(() => this.messages.slice(from).some((entry) => entry.type === "chatLog"));
    return this.messages.slice(from).find((entry) => entry.type === "refused")?.message.reason;
  }

  /** Like `ask`, for a message that must work. */
  async do(type, message) {
    expect(await this.ask(type, message), type).toBeUndefined();
  }

  adopt(record) {
    this.shown = {
      id: record.id,
      game: gameById(record.game),
      moves: [...record.moves],
      position: replay(record).position,
    };
  }

  follow() {
    const { gameId, moveCount, lastSeat, lastKey, lastAt, dice } = this.room.state;
    if (!gameId || this.requested !== gameId) {
      if (gameId) this.send("history", {});
      this.requested = gameId;
      return;
    }
    const { shown } = this;
    if (shown?.id !== gameId || moveCount === shown.moves.length) return;
    expect(moveCount).toBe(shown.moves.length + 1);
    const intent = intentByKey(shown.game, shown.position, lastSeat, lastKey);
    const rolled = shown.game.diceNeeded(shown.position, intent) > 0;
    const move = { ...intent, ...(rolled && { dice: [...dice] }), at: lastAt };
    shown.position = replayMove(shown.game, shown.position, move).position;
    shown.moves.push(move);
  }

  /** The `move` message for a seat of its own that is to move, if there is one. */
  nextMove() {
    const { state } = this.room;
    if (state.phase !== "playing" || this.shown?.id !== state.gameId) return undefined;
    const seat = this.you?.seats.find((own) => hasSeat(state.toMove, own));
    if (seat === undefined) return undefined;
    const legal = legalIntents(this.shown.game, this.shown.position, seat);
    return { ...(legal.find(({ type }) => type === "stay") ?? legal[0]), n: state.seats[seat].moves };
  }

  /** Plays its seats from now on, as fast as it is asked to. */
  autoplay() {
    let sent = "";
    this.onChange = () => {
      const move = this.closed ? undefined : this.nextMove();
      const id = move && `${this.shown.id} ${move.seat} ${move.n}`;
      if (!move || id === sent) return;
      sent = id;
      this.send("move", move);
    };
    this.onChange();
    return this;
  }

  /** Makes one move, and waits until it has been shown. */
  async move() {
    await until(() => this.nextMove());
    await this.do("move", this.nextMove());
  }

  async close() {
    if (!this.closed) await this.room.leave();
  }

  rejoin(server, options) {
    return Guest.join(server, this.code, { ...this.options, ...options });
  }
}

/** A table with one guest seated for each name; the first hosts. */
export async function seatedTable(server, names, table = {}) {
  const { code, token } = await createTable(server, table);
  const guests = [];
  for (const name of names)
    guests.push(await Guest.join(server, code, guests.length === 0 ? { name, token } : { name }));
  await until(() =>
    guests.every((guest) => guest.state.seats.length === guests.filter(({ you }) => you.seats.length > 0).length),
  );
  return guests;
}

export async function startedTable(server, names, table) {
  const guests = await seatedTable(server, names, table);
  await guests[0].do("start");
  await until(() => guests.every((guest) => guest.shown));
  return guests;
}

export const namesAt = (guest) => guest.state.seats.map(({ name }) => name);

/** The HTTP status with which a join is refused. */
export const refusalOf = (joining) =>
  joining.then(
    () => "joined",
    (error) => error.code,
  );

/** The totals of a `ranking` or of a fixture's standings, by name. */
export const totalsOf = (ranking) =>
  ranking.map(({ name, games, wins }) => ({ name, games, wins })).sort((a, b) => a.name.localeCompare(b.name));
