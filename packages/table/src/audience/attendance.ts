import type { Mascot, Place, ServerMessages } from "@dice-night/protocol";
import type { DeviceId } from "../data/identity.ts";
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
  /** What it was last told of the messages that describe a state. */
  readonly told: { [Type in keyof ServerMessages]?: string };
}

export type IsPresent = (device: DeviceId | null) => boolean;

/** Who is connected to a table. Lives in memory only. */
export class Attendance {
  readonly all = new Set<Connection>();
  readonly followers = new Set<Connection>();
  readonly screens = new Set<Connection>();
  /** Devices that may play or speak, in the order of their arrival. */
  readonly present = new Map<DeviceId, Set<Connection>>();
  private readonly watching = new Set<Connection>();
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

  /** `matters` keeps the time of leaving, which is of no use for a mere spectator. */
  remove(connection: Connection, matters: boolean): void {
    this.followers.delete(connection);
    this.screens.delete(connection);
    if (!this.all.delete(connection) || this.watching.delete(connection)) return;
    const own = this.present.get(connection.device);
    own?.delete(connection);
    if (own?.size === 0) this.present.delete(connection.device);
    if (matters) this.lastSeen.set(connection.device, this.time.now());
  }

  readonly isPresent: IsPresent = (device) => device !== null && this.present.has(device);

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
}
