import type { TableData } from "../data/document.ts";
import type { DeviceId } from "../data/identity.ts";
import type { Outlet, Time } from "../ports.ts";
import { Alarm } from "../time/alarm.ts";
import { tellerFor } from "../views/briefing.ts";
import type { Attendance, Connection } from "./attendance.ts";
import { Poll, type Vote } from "./poll.ts";

/** Were each vote sent on, a thousand voters would cost a million messages. */
const TALLY_GAP_MS = 300;

/** Takes the watchers' votes and tells those who follow. Before the first vote it holds and sends nothing. */
export class Votes {
  private readonly alarm: Alarm;
  private readonly attendance: Attendance;
  private readonly time: Time;
  private readonly tell: ReturnType<typeof tellerFor>;
  private poll: Poll | undefined;
  private talliedAt = -Infinity;

  constructor(attendance: Attendance, outlet: Outlet, time: Time) {
    this.attendance = attendance;
    this.time = time;
    this.tell = tellerFor(outlet);
    this.alarm = new Alarm(time, () => this.sendTally());
  }

  take(data: TableData, device: DeviceId, vote: Vote): void {
    this.poll ??= new Poll(data);
    this.poll.cast(device, vote);
    this.sendBallots([...this.attendance.followers].filter((follower) => follower.device === device));
    this.sendTallySoon();
  }

  followEdit(data: TableData): void {
    if (!this.poll) return;
    this.poll.fit(data);
    this.sendBallots(this.attendance.followers);
    this.sendTallySoon();
  }

  greet(follower: Connection): void {
    const { poll } = this;
    if (poll) this.tell([follower], "votes", () => poll.votes);
    this.sendBallots([follower]);
  }

  close(): void {
    this.alarm.cancel();
  }

  private sendBallots(to: Iterable<Connection>): void {
    const { poll } = this;
    if (poll) for (const follower of to) this.tell([follower], "ballot", () => poll.ballotOf(follower.device));
  }

  private sendTallySoon(): void {
    this.alarm.ringWithin(Math.max(0, this.talliedAt + TALLY_GAP_MS - this.time.now()));
  }

  private sendTally(): void {
    const { poll } = this;
    this.talliedAt = this.time.now();
    if (poll) this.tell([...this.attendance.followers], "votes", () => poll.votes);
  }
}
