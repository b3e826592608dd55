import type { ServerMessages } from "@dice-night/protocol";
import type { Person } from "./identity.ts";
import type { Line } from "./ports.ts";

export interface Connection {
  readonly line: Line;
  readonly person: Person;
  readonly watchOnly: boolean;
  /** What to call this person while they have no seat. */
  name: string;
  /** What it was last told of the messages that describe a state. */
  readonly told: { [Type in keyof ServerMessages]?: string };
}

/** Who is connected to a table. Lives in memory only. */
export class Attendance {
  readonly all = new Set<Connection>();
  readonly followers = new Set<Connection>();
  /** People who may play or speak, in the order of their arrival. */
  readonly present = new Map<Person, Set<Connection>>();
  private readonly watching = new Set<Connection>();
  private readonly lastSeen = new Map<Person, number>();
  private readonly loadedAt = performance.now();

  add(connection: Connection): void {
    const { person, watchOnly } = connection;
    this.all.add(connection);
    if (watchOnly) this.watching.add(connection);
    else this.present.set(person, (this.present.get(person) ?? new Set()).add(connection));
  }

  /** `matters` keeps the time of leaving, which is of no use for a mere spectator. */
  remove(connection: Connection, matters: boolean): void {
    this.followers.delete(connection);
    if (!this.all.delete(connection) || this.watching.delete(connection)) return;
    const own = this.present.get(connection.person);
    own?.delete(connection);
    if (own?.size === 0) this.present.delete(connection.person);
    if (matters) this.lastSeen.set(connection.person, performance.now());
  }

  readonly isPresent = (person: Person | null): boolean => person !== null && this.present.has(person);

  /** For how long someone has been disconnected, counted from the table's load at most; null while connected. */
  awayMs(person: Person): number | null {
    return this.present.has(person) ? null : performance.now() - (this.lastSeen.get(person) ?? this.loadedAt);
  }

  /** The name that a present person joined with. */
  nameOf(person: Person): string | undefined {
    return this.present.get(person)?.values().next().value?.name;
  }

  /** Each screen that only watches, and each person without a seat. */
  spectatorCount(seated: ReadonlySet<Person>): number {
    let count = this.watching.size + this.present.size;
    for (const person of seated) if (this.present.has(person)) count--;
    return count;
  }

  broadcast<Type extends keyof ServerMessages>(
    type: Type,
    message: ServerMessages[Type],
    includes?: (connection: Connection) => boolean,
  ): void {
    for (const follower of this.followers) if (!includes || includes(follower)) follower.line.send(type, message);
  }
}
