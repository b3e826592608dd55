import { Objected, type Refused, type ServerMessages } from "@dice-night/protocol";
import {
  type Connection,
  type Lease,
  type LoadedTable,
  type Outlet,
  reportRefusal,
  type Services,
  Table,
  type Visitor,
} from "@dice-night/table";
import { type Client, type ClientPrivate, generateId, matchMaker, Protocol, Room } from "colyseus";
import { inPieces } from "../limits/in-pieces.ts";
import type { Limits } from "../limits/limits.ts";
import type { TableLimits } from "../limits/table-limits.ts";
import { turns } from "../limits/turns.ts";
import { log } from "../ops/log.ts";
import { metrics } from "../ops/metrics.ts";
import { expectSocket } from "../ops/socket-watch.ts";
import type { Solving } from "../solving/index.ts";
import { tableLog } from "../table-services.ts";
import { Dispatch } from "./wire/dispatch.ts";
import { decodeMessage, encodeMessage } from "./wire/frames.ts";
import { Line } from "./wire/line.ts";
import { SyncedState } from "./wire/synced-state.ts";

export const ROOM_NAME = "table";

/** Each table gets an advisor of its own. */
export type SharedServices = Omit<Services, "advisor"> & { readonly solving: Solving };

/** What a room needs of its process. */
export interface RoomContext {
  readonly services: SharedServices;
  readonly limits: Limits;
  readonly rooms: Set<TableRoom>;
  /** False where another process has taken the table. */
  holds(lease: Lease): Promise<boolean>;
}

/** Plain data, since in a cluster it travels between processes. */
export type Answer<Value> =
  | { readonly kind: "done"; readonly value: Value }
  | ({ readonly kind: "refused" } & Refused)
  | { readonly kind: "closing" };

export interface RoomOptions {
  /** A function, because Colyseus copies the options that it passes on. */
  readonly parts: () => { loaded: LoadedTable; context: RoomContext };
}

/** The adapter between Colyseus and a table. */
export class TableRoom extends Room<object> {
  table!: Table;
  private context!: RoomContext;
  private closing = false;
  private readonly guests = new Map<Client, { line: Line; connection: Connection; tokenHash: string }>();
  private readonly lines = new Map<Connection, Line>();
  private limits!: TableLimits;
  private dispatch!: Dispatch;
  private synced!: SyncedState;
  /** Of whoever joined first or started the latest game. It answers for the table's solves. */
  private address = "";

  override onCreate({ parts }: RoomOptions): void {
    const { loaded, context } = parts();
    this.context = context;
    this.roomId = loaded.lease.code;
    this.limits = context.limits.forTable(this.roomId);
    this.dispatch = new Dispatch(this.limits.share, this.lines);
    this.synced = new SyncedState(this.dispatch);
    // Patches go out as changes happen, not on a tick.
    this.patchRate = 0;
    this.setSerializer(this.synced);
    // Colyseus asks the serializer for a joiner's state only where the room has one.
    this.state = {};
    this.table = new Table(loaded, this.services(), this.outlet());
    context.rooms.add(this);
    metrics.tables.inc();
  }

  /** The matchmaking step: decides on a visitor before any socket opens, and answers as the stock client expects. */
  admit(visitor: Visitor) {
    return this.answer(async () => {
      this.table.admit(visitor, this.limits.headcount.isFullFor(visitor.tokenHash));
      this.limits.headcount.expect(visitor.tokenHash, 1000 * this.seatReservationTime);
      const sessionId = generateId(21);
      if (!(await this._reserveSeat(sessionId, visitor))) return undefined;
      expectSocket();
      const { processId, publicAddress } = matchMaker;
      return { room: { name: ROOM_NAME, roomId: this.roomId, processId, publicAddress }, sessionId };
    });
  }

  addKey(tokenHash: string, keyHash: string): Promise<Answer<null>> {
    return this.answer(() => this.table.addKey(tokenHash, keyHash).then(() => null));
  }

  knock(tokenHash: string, name: string, player: string | null): Promise<Answer<null>> {
    return this.answer(() => this.table.knock(tokenHash, name, player ?? undefined).then(() => null));
  }

  whoIsHere(): Promise<Answer<string[]>> {
    return this.answer(async () => this.table.present);
  }

  /** For a table that has been deleted. */
  async dismiss(): Promise<Answer<null>> {
    void this.shutDown();
    return { kind: "done", value: null };
  }

  override onJoin(client: Client, visitor: Visitor): Promise<void> {
    const { tokenHash } = visitor;
    const line = new Line(client, this.limits);
    const { connection, arrival } = this.table.connect(visitor, this.limits.headcount.isFull);
    this.address ||= line.sender.account.address;
    this.limits.headcount.arrive(tokenHash);
    this.lines.set(connection, line);
    this.guests.set(client, { line, connection, tokenHash });
    metrics.sockets.inc();
    return arrival;
  }

  override async onLeave(client: Client): Promise<void> {
    const guest = this.guests.get(client);
    if (!guest) return;
    this.guests.delete(client);
    this.lines.delete(guest.connection);
    this.synced.lines.delete(guest.line);
    this.limits.headcount.leave(guest.tokenHash);
    guest.line.release();
    metrics.sockets.dec();
    await this.table.disconnect(guest.connection);
  }

  override async onDispose(): Promise<void> {
    this.closing = true;
    await this.table.close();
    this.context.rooms.delete(this);
    metrics.tables.dec();
  }

  override onUncaughtException(err: Error): void {
    log.error({ err: err.cause ?? err }, "A room failed");
  }

  /** Finishes the moves that are queued, shows them, and closes every socket. */
  async shutDown(): Promise<void> {
    if (this.closing) return;
    this.closing = true;
    await this.table.close();
    for (const line of this.synced.lines) line.flush();
    await this.disconnect(Protocol.WS_CLOSE_GOING_AWAY);
  }

  /** A socket that arrives after the room began to close would join a table that no longer answers. */
  override hasReservedSeat(sessionId: string, reconnectionToken?: string): boolean {
    return !this.closing && super.hasReservedSeat(sessionId, reconnectionToken);
  }

  /** Colyseus would keep a closed room, and so its code, until every open reservation has run out. */
  protected override _disposeIfEmpty(): boolean {
    if (!this.closing || this.clients.length > 0) return super._disposeIfEmpty();
    this._events.emit("dispose");
    return true;
  }

  /** Colyseus sees a client's join and leave, and nothing else: its handling of other frames can end the process. */
  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    const guest = this.guests.get(client);
    if (!guest || guest.line.isDropped) return;
    const { line, connection } = guest;
    if (frame[0] === Protocol.LEAVE_ROOM) {
      super._onMessage(client, frame);
    } else if (line.confirmed) {
      this.handle(line, connection, frame);
    } else if (frame[0] === Protocol.JOIN_ROOM) {
      super._onMessage(client, frame);
      this.synced.lines.add(line);
      line.release();
    } else {
      line.drop();
    }
  }

  /** `work` gives nothing where it finds the room closing. */
  private async answer<Value>(work: () => Promise<Value | undefined>): Promise<Answer<Value>> {
    try {
      if (!(await this.context.holds(this.table.lease))) this.shutDown();
      const value = this.closing ? undefined : await work();
      return value === undefined ? { kind: "closing" } : { kind: "done", value };
    } catch (error) {
      return this.closing ? { kind: "closing" } : { kind: "refused", ...reportRefusal(error, tableLog, "a request") };
    }
  }

  /** The process's services, used in this table's turns and on its account. */
  private services(): Services {
    const { solving, journal, ...rest } = this.context.services;
    const { share } = this.limits;
    return {
      ...rest,
      advisor: solving.advisorFor(
        () => this.address,
        () => void this.table.adviseAgain(),
      ),
      journal: {
        // One commit answers many tables at once.
        write: (write) =>
          new Promise((resolve, reject) => {
            journal.write(write).then((held) => turns.carryOn(share, () => resolve(held)), reject);
          }),
        readMoves: inPieces(journal, share),
        readCompanions: (code, players) => journal.readCompanions(code, players),
        eraseNames: (tableId, players) => journal.eraseNames(tableId, players),
      },
    };
  }

  private outlet(): Outlet {
    return {
      show: (view) => this.synced.show(view),
      send: (to, type, message) => {
        const frame = encodeMessage(type, message);
        const you = type === "you" ? (message as ServerMessages["you"]) : undefined;
        for (const connection of to) {
          const line = this.lines.get(connection);
          if (line && you) line.isPlayer = you.host || you.seats.length > 0;
          if (line) this.dispatch.send(line, frame);
        }
      },
      answered: (sender) => {
        const line = this.lines.get(sender);
        if (line) this.dispatch.answer(line);
      },
      close: (connection) => this.lines.get(connection)?.close(),
      evict: () => this.shutDown(),
      awaitTurn: () => turns.wait(this.limits.share),
      charge: (sender, accepted) => {
        const line = this.lines.get(sender);
        const view = this.synced.shown;
        if (!line || !view) return;
        this.limits.charge(accepted, view, line.sender, sender.place.name, line.isPlayer);
        if (accepted.type === "start") this.address = line.sender.account.address;
      },
    };
  }

  private async handle(line: Line, connection: Connection, frame: Buffer): Promise<void> {
    const message = decodeMessage(frame);
    line.unhandled++;
    try {
      line.charge(message?.type);
      if (!message) throw new Objected({ cause: "undecodable" });
      await this.table.receive(connection, message.type, message.payload);
    } catch (error) {
      this.table.refuse(connection, message?.type ?? "", error, message?.payload);
    }
    line.unhandled--;
  }
}
