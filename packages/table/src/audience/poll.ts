import { LIMITS } from "@dice-night/protocol";
import type { TableData } from "../data/document.ts";
import type { DeviceId, PlayerId } from "../data/identity.ts";
import type { Outlet, Time } from "../ports.ts";
import { Alarm } from "../time/alarm.ts";
import { tell } from "../views/briefing.ts";
import type { Attendance, Connection } from "./attendance.ts";

/** Votes outlast their connections, so beyond this many voters the oldest give way. */
const MAX_VOTERS = 2 * LIMITS.connectionsPerTable;

/** Were each vote sent on, a thousand voters would cost a million messages. */
const TALLY_GAP_MS = 300;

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

/** What a table's watchers think, by device, as those who follow are told it. It begins with the first vote, and is not stored. */
export class Poll {
  private gameId: string;
  /** The move that `choices` are for. They stay until a later one is voted on, so a move costs the poll nothing. */
  private n = 0;
  private readonly choices: Box = new Map();
  private backers: Box = new Map();
  private nextBackers: Box = new Map();
  private talliedAt = -Infinity;
  private readonly followers: Attendance["followers"];
  private readonly outlet: Outlet;
  private readonly time: Time;
  private readonly alarm: Alarm;

  constructor({ gameId }: TableData, { followers }: Attendance, outlet: Outlet, time: Time) {
    this.gameId = gameId ?? "";
    this.followers = followers;
    this.outlet = outlet;
    this.time = time;
    this.alarm = new Alarm(time, () => {
      this.talliedAt = time.now();
      this.sendTally([...followers]);
    });
  }

  cast(device: DeviceId, vote: Vote): void {
    if ("backs" in vote) {
      put(this.nextBackers, device, vote.backs);
    } else {
      if (vote.n !== this.n) this.choices.clear();
      this.n = vote.n;
      put(this.choices, device, vote.choice);
    }
    this.announce([...this.followers].filter((follower) => follower.device === device));
  }

  /** Follows the table into a new game, and drops the votes of the banned and those for players who have no seat. */
  followEdit(data: TableData): void {
    for (const [device, player] of this.nextBackers) if (!data.seats.includes(player)) this.nextBackers.delete(device);
    for (const { device } of data.bans)
      for (const box of [this.choices, this.backers, this.nextBackers]) box.delete(device);
    if (data.gameId !== null && data.gameId !== this.gameId) {
      this.gameId = data.gameId;
      this.n = 0;
      this.choices.clear();
      this.backers = this.nextBackers;
      this.nextBackers = new Map();
    }
    this.announce(this.followers);
  }

  greet(follower: Connection): void {
    this.sendTally([follower]);
    this.sendBallot(follower);
  }

  close(): void {
    this.alarm.cancel();
  }

  /** These get their ballots at once, and everyone the tally soon. */
  private announce(voters: Iterable<Connection>): void {
    for (const voter of voters) this.sendBallot(voter);
    this.alarm.ringWithin(Math.max(0, this.talliedAt + TALLY_GAP_MS - this.time.now()));
  }

  private sendBallot(to: Connection): void {
    const [choice = "", backed = "", backs = ""] = [this.choices, this.backers, this.nextBackers].map((box) =>
      box.get(to.device),
    );
    tell(this.outlet, [to], "ballot", () => ({ n: choice ? this.n : 0, choice, backed, backs }));
  }

  private sendTally(to: Connection[]): void {
    const { gameId, n, choices, backers, nextBackers } = this;
    const tally = () => ({
      gameId,
      n,
      choices: count(choices),
      backers: count(backers),
      nextBackers: count(nextBackers),
    });
    tell(this.outlet, to, "votes", tally);
  }
}
