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
  readonly told: Map<keyof ServerMessages, string>;
}

type ByPerson = Map<Person, Set<Connection>>;

/** Who is connected to a table. Lives in memory only. */
export class Attendance {
  readonly all = new Set<Connection>();
  readonly followers = new Set<Connection>();
  /** People who may play or speak, in the order of their arrival. */
  readonly present: ByPerson = new Map();
  private readonly watching: ByPerson = new Map();
  private readonly lastSeen = new Map<Person, number>();
  private readonly loadedAt = performance.now();

  add(connection: Connection): void {
    const group = connection.watchOnly ? this.watching : this.present;
    group.set(connection.person, (group.get(connection.person) ?? new Set()).add(connection));
    this.all.add(connection);
  }

  /** `matters` keeps the time of leaving, which is of no use for a mere spectator. */
  remove(connection: Connection, matters: boolean): void {
    if (!this.all.delete(connection)) return;
    this.followers.delete(connection);
    const group = connection.watchOnly ? this.watching : this.present;
    const own = group.get(connection.person);
    own?.delete(connection);
    if (own?.size === 0) group.delete(connection.person);
    if (matters && !connection.watchOnly) this.lastSeen.set(connection.person, performance.now());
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
