import { gameById, hasSeat, legalIntents, range, replay, replayMove } from "@dice-night/engine";
import { rollWith, seededRandom } from "@dice-night/engine/test-kit";
import { objectionTo } from "@dice-night/protocol";
import { hashOf, MemoryJournal, newTableData, publicRecord, Table, USUAL_TIMING } from "../src/index.ts";

export const SECOND = 1000;

export { DAY_MS as DAY, HOUR_MS as HOUR } from "../src/time/dates.ts";

/** A game that no single roll ends. */
export const LONG = { goal: "goGo", format: "lordOfTheBoard" };

/** A game of a few moves. */
export const SHORT = { tiles: "even", rounds: 1 };

/** Dice that depend on the seed and the move's number alone, after those that a test has put in `loaded`. */
export function seededChance(seed) {
  const random = seededRandom(seed);
  const chance = {
    loaded: [],
    bytes: (count) => Uint8Array.from(range(count), () => 256 * random()),
    dice: (_fairness, moveIndex, count) =>
      chance.loaded.shift() ?? rollWith(seededRandom(Math.imul(seed + 1, 0x9e3779b1) + 7919 * moveIndex))(count),
  };
  return chance;
}

const settled = () => new Promise(setImmediate);

/** A clock that moves only in `pass`. Its uptime stands still while `isDown`. */
export function simulatedTime() {
  const timers = new Set();
  let [now, upMs] = [1, 0];
  const time = {
    isDown: false,
    now: () => now,
    date: () => 1_800_000_000_000 + now,
    uptime: () => upMs,
    after(ms, task) {
      const timer = { at: now + ms, task };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    cancelAll: () => timers.clear(),
    async pass(ms) {
      for (const end = now + ms; ; ) {
        await settled();
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!time.isDown) upMs += (next?.at ?? end) - now;
        now = next?.at ?? end;
        if (!next) return;
        timers.delete(next);
        next.task();
      }
    },
  };
  return time;
}

function plainMove(game, position, seat) {
  const legal = legalIntents(game, position, seat);
  return legal.find(({ type }) => type === "stay") ?? legal[0];
}

const plainAdvisor = {
  prepare: () => "ready",
  release() {},
  advice: () => null,
  botMove: plainMove,
};

/** A token that connects as a page does, and keeps the latest message of each type in `heard`. */
class Device {
  heard = {};
  messages = [];
  connection = null;

  constructor(evening, token, options) {
    Object.assign(this, { evening, token, options });
  }

  /** Resolves with the cause of a refusal, if there is one. */
  async connect(options = {}) {
    await this.drop();
    const { transfer, invite, ...rest } = { ...this.options, ...options };
    const keys = { transferHash: transfer && hashOf(transfer), inviteHash: invite && hashOf(invite) };
    const visitor = { ...rest, tokenHash: hashOf(this.token), ...keys };
    const table = this.evening.load();
    try {
      table.admit(visitor);
    } catch (error) {
      this.heard.refused = error;
      return error.params.cause;
    }
    const { connection, arrival } = table.connect(visitor);
    Object.assign(this, { connection, heard: {} });
    this.evening.devices.set(connection, this);
    await arrival;
    await this.ask("follow");
  }

  /** As on a server, the table leaves memory with its last connection. */
  async drop() {
    const { connection, evening } = this;
    if (!connection) return;
    this.connection = null;
    evening.devices.delete(connection);
    await evening.table.disconnect(connection);
    if (evening.devices.size === 0) await evening.unload();
  }

  /** Resolves with the cause of a refusal, if there is one. */
  async ask(type, message) {
    this.heard.refused = undefined;
    await this.evening.table.receive(this.connection, type, message);
    const { refused } = this.heard;
    return refused && (refused.params?.cause ?? refused.reason);
  }

  /** For a message that must work. */
  async do(type, message) {
    const cause = await this.ask(type, message);
    if (cause) throw new Error(`${this.token}'s ${type} was refused: ${cause}`);
  }

  /** What its page would offer. */
  may(type, request = {}) {
    return !objectionTo(this.evening.view, this.heard.place, type, request);
  }

  get seats() {
    return this.heard.you.seats;
  }

  get person() {
    return this.heard.place.person;
  }

  nextMove(seat = this.seats.find((own) => hasSeat(this.evening.view.toMove, own))) {
    if (seat === undefined) return undefined;
    const { game, position } = this.evening.replayed;
    return { ...plainMove(game, position, seat), n: this.evening.view.seats[seat].moves };
  }

  move(seat) {
    return this.do("move", this.nextMove(seat));
  }

  async link(target) {
    await this.do("transfer", target);
    return this.heard.transfer.key;
  }
}

/** One table on a simulated clock, with seeded dice and a store in memory. The token "Kim" has created it. */
export class Evening {
  time = simulatedTime();
  devices = new Map();
  table = null;
  advisor = plainAdvisor;
  /** While it is set, the store refuses writes; `afterWrite` can make one land and go unanswered. */
  isStoreDown = false;
  afterWrite = undefined;
  mailed = [];

  constructor(rules = LONG, { game = "dicen", seed = 1, creator = "Kim", timing } = {}) {
    this.chance = seededChance(seed);
    this.timing = { ...USUAL_TIMING, ...timing };
    const opening = { game, rules: gameById(game).readRules(rules), creatorTokenHash: creator && hashOf(creator) };
    this.disk = new MemoryJournal(newTableData({ ...opening, date: this.time.date() }, this.chance));
  }

  pass = (ms) => this.time.pass(ms);

  load() {
    const { disk, chance, time, timing, devices, advisor } = this;
    const write = async (written) => {
      if (this.isStoreDown) throw new Error("The store is down");
      const isHeld = await disk.write(written);
      if (isHeld) this.mailed.push(...(written.mailings ?? []));
      await this.afterWrite?.();
      return isHeld;
    };
    const journal = {
      write,
      readMoves: (...range) => disk.readMoves(...range),
      readCompanions: (...asked) => disk.readCompanions(...asked),
      eraseNames: (...asked) => disk.eraseNames(...asked),
    };
    const log = { failed: (error) => Promise.reject(error), refused() {}, moved() {} };
    const outlet = {
      show: (view) => Object.assign(this, { view }).onShow?.(view),
      send(to, type, message) {
        for (const device of [...to].map((connection) => devices.get(connection))) {
          device.heard[type] = message;
          device.messages.push({ type, message });
        }
      },
      close(connection) {
        devices.get(connection).connection = null;
        devices.delete(connection);
      },
      evict() {},
    };
    this.table ??= new Table(disk.claim("KWMP"), { journal, chance, time, advisor, log, timing }, outlet);
    return this.table;
  }

  async unload() {
    await this.table?.close();
    this.table = null;
  }

  /** The server dies without a word, and is back after `ms`. */
  async crash(ms = 0) {
    this.time.cancelAll();
    for (const device of this.devices.values()) device.connection = null;
    this.devices.clear();
    this.table = null;
    this.time.isDown = true;
    await this.pass(ms);
    this.time.isDown = false;
  }

  /** Not yet connected. Its owner is called as its token, unless the options say otherwise. */
  device(token, options) {
    return new Device(this, token, { name: token, resume: true, ...options });
  }

  async join(token, options) {
    const device = this.device(token, options);
    const cause = await device.connect();
    if (cause) throw new Error(`${token} was turned away: ${cause}`);
    device.options.transfer = undefined;
    return device;
  }

  async seat(...tokens) {
    const devices = [];
    for (const token of tokens) devices.push(await this.join(token));
    return devices;
  }

  async start(...tokens) {
    const devices = await this.seat(...tokens);
    await devices[0].do("start");
    return devices;
  }

  /** Those who are connected play their seats, and time passes for the bots. */
  async finish() {
    for (let steps = 0; this.view.phase === "playing"; steps++) {
      if (steps > 5000) throw new Error("The game does not end");
      const mover = [...this.devices.values()].find((device) => device.nextMove());
      await (mover ? mover.move() : this.pass(SECOND));
    }
  }

  /** The stored game, folded on from where it was last looked at. */
  get replayed() {
    const { game: stored, moves } = this.disk;
    const isKnown = this.folded?.id === stored.id && this.folded.count <= moves.length;
    const { game, position, count } = isKnown
      ? this.folded
      : { ...replay(publicRecord({ stored, moves: [] })), count: 0 };
    const now = moves.slice(count).reduce((before, move) => replayMove(game, before, move).position, position);
    this.folded = { id: stored.id, game, position: now, count: moves.length };
    return this.folded;
  }

  get names() {
    return this.view.seats.map(({ name }) => name);
  }

  idOf(name) {
    return this.view.seats.find((seat) => seat.name === name).player;
  }
}
