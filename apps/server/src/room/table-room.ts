import { LIMITS, Objected, type Refused } from "@dice-night/protocol";
import type { TableState } from "@dice-night/protocol/schema";
import {
  type Connection,
  type Lease,
  type LoadedTable,
  type Outlet,
  type Services,
  Table,
  type Visitor,
} from "@dice-night/table";
import { type Client, type ClientPrivate, generateId, matchMaker, Protocol, Room } from "colyseus";
import { log } from "../log.ts";
import { metrics } from "../metrics.ts";
import { socketWatch } from "../socket-watch.ts";
import { reportRefusal } from "../table-services.ts";
import { decodeMessage, encodeMessage } from "./frames.ts";
import { SocketLine } from "./socket-line.ts";
import { SyncedState } from "./synced-state.ts";

export const ROOM_NAME = "table";

/** What a room needs of its process. */
export interface RoomHost {
  readonly services: Services;
  readonly rateLimits: boolean;
  readonly rooms: Set<TableRoom>;
  /** False where another process has taken the table. */
  holds(lease: Lease): Promise<boolean>;
}

/** What the stock client expects of a matchmaking answer. */
export interface Reservation {
  readonly room: { name: string; roomId: string; processId: string; publicAddress?: string };
  readonly sessionId: string;
}

/** Plain data, since in a cluster it travels between processes. */
export type Admission =
  | { readonly kind: "reserved"; readonly reservation: Reservation }
  | ({ readonly kind: "refused" } & Refused)
  | { readonly kind: "closing" };

export interface RoomOptions {
  /** A function, because Colyseus copies the options that it passes on. */
  readonly parts: () => { loaded: LoadedTable; host: RoomHost };
}

/** The adapter between Colyseus and a table. */
export class TableRoom extends Room<TableState> {
  table!: Table;
  private host!: RoomHost;
  private readonly synced = new SyncedState();
  private closing = false;
  private readonly guests = new Map<Client, { line: SocketLine; connection: Connection }>();
  private readonly lines = new Map<Connection, SocketLine>();

  override onCreate({ parts }: RoomOptions): void {
    const { loaded, host } = parts();
    this.host = host;
    this.roomId = loaded.lease.code;
    // Patches go out as changes happen, not on a tick.
    this.patchRate = 0;
    const { synced } = this;
    super.setSerializer(synced);
    this.state = synced.state;
    this.table = new Table(loaded, host.services, this.outlet());
    host.rooms.add(this);
    metrics.tables.inc();
  }

  /** Setting the state makes Colyseus offer its own serializer, which we decline. */
  override setSerializer(): void {}

  /** The matchmaking step: decides on a visitor before any socket opens. */
  async admit(visitor: Visitor): Promise<Admission> {
    try {
      if (!(await this.host.holds(this.table.lease))) this.shutDown();
      if (this.closing) return { kind: "closing" };
      const connections = this.guests.size + Object.keys(this.reservedSeats).length;
      this.table.admit(visitor, this.host.rateLimits && connections >= LIMITS.connectionsPerTable);
      const sessionId = generateId(21);
      if (!(await this._reserveSeat(sessionId, visitor))) return { kind: "closing" };
      socketWatch.expectOne();
      const { processId, publicAddress } = matchMaker;
      return {
        kind: "reserved",
        reservation: { room: { name: ROOM_NAME, roomId: this.roomId, processId, publicAddress }, sessionId },
      };
    } catch (error) {
      return { kind: "refused", ...reportRefusal(error) };
    }
  }

  override onJoin(client: Client, visitor: Visitor): Promise<void> {
    const line = new SocketLine(client, this.host.rateLimits);
    const { connection, arrival } = this.table.connect(visitor);
    this.lines.set(connection, line);
    this.guests.set(client, { line, connection });
    metrics.sockets.inc();
    return arrival;
  }

  override async onLeave(client: Client): Promise<void> {
    const guest = this.guests.get(client);
    if (!guest) return;
    this.guests.delete(client);
    this.lines.delete(guest.connection);
    this.synced.removeLine(guest.line);
    guest.line.release();
    metrics.sockets.dec();
    await this.table.disconnect(guest.connection);
  }

  override async onDispose(): Promise<void> {
    this.closing = true;
    await this.table.close();
    this.host.rooms.delete(this);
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
    if (!guest) return;
    const { line, connection } = guest;
    if (frame[0] === Protocol.LEAVE_ROOM) {
      super._onMessage(client, frame);
    } else if (line.confirmed) {
      this.handle(line, connection, frame);
    } else if (frame[0] === Protocol.JOIN_ROOM) {
      super._onMessage(client, frame);
      this.synced.addLine(line, connection.place);
      line.flush();
    } else {
      line.drop();
    }
  }

  private outlet(): Outlet {
    return {
      show: (view) => this.synced.show(view),
      send: (to, type, message) => {
        const frame = encodeMessage(type, message);
        for (const connection of to) this.lines.get(connection)?.send(frame);
      },
      close: (connection) => this.lines.get(connection)?.close(),
      evict: () => this.shutDown(),
    };
  }

  private async handle(line: SocketLine, connection: Connection, frame: Buffer): Promise<void> {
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
