import type { Mascot, Place, ServerMessages } from "@dice-night/protocol";
import type { TableData } from "../data/document.ts";
import type { DeviceId } from "../data/identity.ts";
import { belongs, hasBeenHere, noteVisitors } from "../data/members.ts";
import { playerById } from "../data/players.ts";
import type { Time } from "../ports.ts";

export interface Connection {
  readonly device: DeviceId;
  readonly watchOnly: boolean;
  readonly isScreen: boolean;
  /** For a player of its device who has no mascot yet. */
  readonly wish: Partial<Mascot>;
  /** The name that it joined with, or has been given since. */
  name: string;
  place: Place;
  /** Its page is in sight. */
  isLooking: boolean;
  /** The season's rows can be hundreds, which a page has no use for. */
  wantsRanking: boolean;
  /** What it was last told of the messages that describe a state. */
  readonly told: { [Type in keyof ServerMessages]?: string };
}

export type IsPresent = (device: DeviceId | null) => boolean;

/** Who is connected to a table. Of that, only who has been here and when its players last were is stored. */
export class Attendance {
  readonly all = new Set<Connection>();
  readonly followers = new Set<Connection>();
  readonly screens = new Set<Connection>();
  /** Devices that may play or speak, in the order of their arrival. */
  readonly present = new Map<DeviceId, Set<Connection>>();
  private readonly watching = new Set<Connection>();
  private readonly newVisitors = new Set<DeviceId>();
  /** The date at which the last player left, until that is stored. */
  private desertedAt: number | undefined;
  private readonly lastSeen = new Map<DeviceId, number>();
  private readonly time: Time;
  private readonly loadedAt: number;

  constructor(time: Time) {
    this.time = time;
    this.loadedAt = time.now();
  }

  add(connection: Connection): void {
    const { device, watchOnly } = connection;
    this.all.add(connection);
    if (connection.isScreen) this.screens.add(connection);
    if (watchOnly) this.watching.add(connection);
    else this.present.set(device, (this.present.get(device) ?? new Set()).add(connection));
  }

  remove(connection: Connection, data: TableData): void {
    const { device } = connection;
    const wasAttended = this.isAttended(data);
    for (const set of [this.followers, this.screens, this.watching]) set.delete(connection);
    if (!this.all.delete(connection)) return;
    const own = this.present.get(device);
    if (own?.delete(connection) && belongs(data, device)) this.lastSeen.set(device, this.time.now());
    if (own?.size === 0) this.present.delete(device);
    if (wasAttended && !this.isAttended(data)) this.desertedAt = this.time.date();
  }

  /** Of every connection, also of those that only watch. */
  get devices(): Set<DeviceId> {
    return new Set([...this.all].map(({ device }) => device));
  }

  /** The latest date at which one of the table's players was connected. */
  attendedAt(data: TableData): number {
    return this.isAttended(data) ? this.time.date() : (this.desertedAt ?? data.attendedAt);
  }

  /** A crowd's arrivals would each cost a write, so they wait for `noteIn`. */
  remember({ device }: Connection, data: TableData): void {
    if (!hasBeenHere(data, device)) this.newVisitors.add(device);
  }

  get hasNotes(): boolean {
    return this.newVisitors.size > 0 || this.desertedAt !== undefined;
  }

  noteIn(data: TableData): void {
    data.attendedAt = this.attendedAt(data);
    noteVisitors(data, this.newVisitors, this.devices);
  }

  dropNotes(): void {
    this.newVisitors.clear();
    this.desertedAt = undefined;
  }

  isRemembered(device: DeviceId): boolean {
    return this.newVisitors.has(device);
  }

  readonly isPresent: IsPresent = (device) => device !== null && this.present.has(device);

  isLooking(device: DeviceId): boolean {
    return this.connectionsOf(device).some(({ isLooking }) => isLooking);
  }

  connectionsOf(device: DeviceId | null): Connection[] {
    return [...((device !== null && this.present.get(device)) || [])];
  }

  /** For how long a device has been disconnected, counted from the table's load at most; null while connected. */
  awayMs(device: DeviceId): number | null {
    return this.present.has(device) ? null : this.time.now() - (this.lastSeen.get(device) ?? this.loadedAt);
  }

  /** Each connection that only watches, and each device without a seat. */
  spectatorCount(seated: ReadonlySet<DeviceId>): number {
    let count = this.watching.size + this.present.size;
    for (const device of seated) if (this.present.has(device)) count--;
    return count;
  }

  /** Until a table has its first player, the TV that shows its code stands in for one. */
  isAttended(data: TableData): boolean {
    if (playerById(data, data.creator).device === null) return this.screens.size > 0;
    return data.players.some(({ device }) => this.isPresent(device));
  }
}
