import type { ChatLine, Speaker } from "@dice-night/protocol";
import type { Outlet, Time } from "../ports.ts";
import type { Attendance, Connection } from "./attendance.ts";

const LINES_KEPT = 30;
const REFS_KEPT = 200;

/** A table's latest chat, as those who follow get it. It is not stored. */
export class Chat {
  private readonly attendance: Attendance;
  private readonly outlet: Outlet;
  private readonly time: Time;
  private lines: ChatLine[] = [];
  private lastId = 0;
  private readonly refs: string[] = [];

  constructor(attendance: Attendance, outlet: Outlet, time: Time) {
    this.attendance = attendance;
    this.outlet = outlet;
    this.time = time;
  }

  /** A line that comes again under its `ref`, because its answer was lost, is said once. */
  say(speaker: Speaker, text: string, ref: string | undefined): void {
    if (ref !== undefined) {
      const key = `${speaker.person} ${ref}`;
      if (this.refs.includes(key)) return;
      if (this.refs.push(key) > REFS_KEPT) this.refs.shift();
    }
    // Ids follow the time, so that they keep rising when the table is loaded again.
    this.lastId = Math.max(this.time.date(), this.lastId + 1);
    const line = { ...speaker, id: this.lastId, text };
    if (this.lines.push(line) > LINES_KEPT) this.lines.shift();
    this.outlet.send(this.attendance.followers, "chat", line);
  }

  dropLinesOf(person: string): void {
    this.lines = this.lines.filter((line) => line.person !== person);
    this.outlet.send(this.attendance.followers, "chatLog", this.lines);
  }

  greet(follower: Connection): void {
    this.outlet.send([follower], "chatLog", this.lines);
  }
}
