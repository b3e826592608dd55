import { type Ballot, LIMITS, type Votes } from "@dice-night/protocol";
import type { TableData } from "../data/document.ts";
import type { DeviceId, PlayerId } from "../data/identity.ts";

/** Votes outlast their connections, so beyond this many voters the oldest give way. */
const MAX_VOTERS = 2 * LIMITS.connectionsPerTable;

/** A watcher's say on the next move, or their pick of the next game's winner. */
export type Vote = { readonly n: number; readonly choice: string } | { readonly backs: PlayerId };

type Box = Map<DeviceId, string>;

function put(box: Box, device: DeviceId, value: string): void {
  box.delete(device);
  box.set(device, value);
  const [oldest = device] = box.keys();
  if (box.size > MAX_VOTERS) box.delete(oldest);
}

function count(box: Box): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const value of box.values()) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

/** What a table's watchers think, by device. It is not stored. */
export class Poll {
  private gameId: string;
  /** The move that `choices` are for. They stay until a later one is voted on, so a move costs the poll nothing. */
  private n = 0;
  private readonly choices: Box = new Map();
  private backers: Box = new Map();
  private nextBackers: Box = new Map();

  constructor({ gameId }: TableData) {
    this.gameId = gameId ?? "";
  }

  get votes(): Votes {
    const { gameId, n, choices, backers, nextBackers } = this;
    return { gameId, n, choices: count(choices), backers: count(backers), nextBackers: count(nextBackers) };
  }

  ballotOf(device: DeviceId): Ballot {
    const [choice = "", backed = "", backs = ""] = [this.choices, this.backers, this.nextBackers].map((box) =>
      box.get(device),
    );
    return { n: choice ? this.n : 0, choice, backed, backs };
  }

  cast(device: DeviceId, vote: Vote): void {
    if ("backs" in vote) {
      put(this.nextBackers, device, vote.backs);
      return;
    }
    if (vote.n !== this.n) this.choices.clear();
    this.n = vote.n;
    put(this.choices, device, vote.choice);
  }

  /** Follows the table into a new game, and drops the votes of the banned and those for players who have no seat. */
  fit(data: TableData): void {
    for (const [device, player] of this.nextBackers) if (!data.seats.includes(player)) this.nextBackers.delete(device);
    for (const { device } of data.bans)
      for (const box of [this.choices, this.backers, this.nextBackers]) box.delete(device);
    if (data.gameId === null || data.gameId === this.gameId) return;
    this.gameId = data.gameId;
    this.n = 0;
    this.choices.clear();
    this.backers = this.nextBackers;
    this.nextBackers = new Map();
  }
}
