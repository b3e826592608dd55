import type { ChatLine, Speaker } from "@dice-night/protocol";
import type { Outlet, Time } from "../ports.ts";
import type { Attendance, Connection } from "./attendance.ts";

const LINES_KEPT = 30;
const REFS_KEPT = 200;

export interface Said {
  readonly speaker: Speaker;
  readonly text: string;
  readonly ref: string | undefined;
  /** The devices that a line for the team goes to. They stay its readers when the teams change. */
  readonly side: readonly string[] | undefined;
}

type Kept = Pick<Said, "side"> & { readonly line: ChatLine };

/** A player's device may also show the table on a TV, which the other team sees. */
const reads = ({ device, watchOnly }: Connection, { side }: Kept): boolean =>
  !side || (!watchOnly && side.includes(device));

/** A table's latest chat, as those who follow get it. It is not stored. */
export class Chat {
  private readonly attendance: Attendance;
  private readonly outlet: Outlet;
  private readonly time: Time;
  private kept: Kept[] = [];
  private lastId = 0;
  private readonly refs: string[] = [];

  constructor(attendance: Attendance, outlet: Outlet, time: Time) {
    this.attendance = attendance;
    this.outlet = outlet;
    this.time = time;
  }

  /** A line that comes again under its `ref`, because its answer was lost, is said once. */
  say({ speaker, text, ref, side }: Said): void {
    if (ref !== undefined) {
      const key = `${speaker.person} ${ref}`;
      if (this.refs.includes(key)) return;
      if (this.refs.push(key) > REFS_KEPT) this.refs.shift();
    }
    // Ids follow the time, so that they keep rising when the table is loaded again.
    this.lastId = Math.max(this.time.date(), this.lastId + 1);
    const said: Kept = { line: { ...speaker, id: this.lastId, text, ...(side && { team: true }) }, side };
    if (this.kept.push(said) > LINES_KEPT) this.kept.shift();
    const { followers } = this.attendance;
    this.outlet.send(side ? [...followers].filter((each) => reads(each, said)) : followers, "chat", said.line);
  }

  dropLinesOf(person: string): void {
    this.kept = this.kept.filter(({ line }) => line.person !== person);
    const hasTeamLines = (follower: Connection) => this.kept.some((each) => each.side && reads(follower, each));
    const followers = [...this.attendance.followers];
    // A crowd gets one frame between them.
    const forAll = this.kept.flatMap(({ line, side }) => (side ? [] : line));
    this.outlet.send(
      followers.filter((each) => !hasTeamLines(each)),
      "chatLog",
      forAll,
    );
    for (const follower of followers.filter(hasTeamLines)) this.greet(follower);
  }

  greet(follower: Connection): void {
    this.outlet.send(
      [follower],
      "chatLog",
      this.kept.flatMap((each) => (reads(follower, each) ? each.line : [])),
    );
  }
}
