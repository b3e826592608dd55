import type { ChatLine, Speaker } from "@dice-night/protocol";
import { isBanned } from "../data/bans.ts";
import type { DeviceId, PlayerId } from "../data/identity.ts";
import { hasBeenHere } from "../data/members.ts";
import type { LoadedTable, Outlet, Services } from "../ports.ts";
import { Alarm } from "../time/alarm.ts";
import type { Attendance, Connection } from "./attendance.ts";

const LINES_KEPT = 30;
const REFS_KEPT = 200;

/** A line is stored at once, but those that follow it share a write. No move waits for one. */
const SAVE_GAP_MS = 250;

export interface Said {
  readonly speaker: Speaker;
  /** Whose line it is, on whichever device they are later. */
  readonly player: PlayerId | undefined;
  readonly text: string;
  readonly ref: string | undefined;
  /** The devices that a line for the team goes to. They stay its readers when the teams change. */
  readonly side: readonly string[] | undefined;
}

export type KeptLine = Pick<Said, "side" | "player"> & { readonly line: ChatLine };

export interface Silenced {
  readonly device: DeviceId | undefined;
  readonly players: readonly PlayerId[];
}

/** A player's device may also show the table on a TV, which the other team sees. */
const reads = ({ device, watchOnly }: Connection, { side }: KeptLine): boolean =>
  !side || (!watchOnly && side.includes(device));

/** A table's latest chat, as those who follow get it. */
export class Chat {
  private readonly attendance: Attendance;
  private readonly outlet: Outlet;
  private readonly services: Services;
  private readonly lease: LoadedTable["lease"];
  private readonly alarm: Alarm;
  private kept: KeptLine[];
  private lastId: number;
  private readonly refs: string[] = [];
  private isSaved: boolean;
  private savedAt = -Infinity;
  private saving = Promise.resolve();

  constructor({ lease, data, chat }: LoadedTable, attendance: Attendance, outlet: Outlet, services: Services) {
    this.attendance = attendance;
    this.outlet = outlet;
    this.services = services;
    this.lease = lease;
    this.alarm = new Alarm(services.time, () => void this.save());
    // A crash can have come between a ban or a `forget`, and the write that took its lines out.
    this.kept = chat.filter(
      ({ line: { person }, player = "" }) =>
        hasBeenHere(data, person) && !isBanned(data, person) && !data.erasing.includes(player),
    );
    this.isSaved = this.kept.length === chat.length;
    this.lastId = chat.at(-1)?.line.id ?? 0;
  }

  /** A line that comes again under its `ref`, because its answer was lost, is said once. */
  say({ speaker, player, text, ref, side }: Said): void {
    if (ref !== undefined) {
      const key = `${speaker.person} ${ref}`;
      if (this.refs.includes(key)) return;
      if (this.refs.push(key) > REFS_KEPT) this.refs.shift();
    }
    // Ids follow the time, so that they keep rising when the table is loaded again.
    this.lastId = Math.max(this.services.time.date(), this.lastId + 1);
    const said: KeptLine = { line: { ...speaker, id: this.lastId, text, ...(side && { team: true }) }, side, player };
    if (this.kept.push(said) > LINES_KEPT) this.kept.shift();
    const { followers } = this.attendance;
    this.outlet.send(side ? [...followers].filter((each) => reads(each, said)) : followers, "chat", said.line);
    this.isSaved = false;
    this.alarm.ringWithin(Math.max(0, this.savedAt + SAVE_GAP_MS - this.services.time.now()));
  }

  dropLinesOf({ device, players }: Silenced): Promise<void> {
    this.kept = this.kept.filter(({ line, player = "" }) => line.person !== device && !players.includes(player));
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
    this.isSaved = false;
    return this.save();
  }

  /** Never rejects: what the store refuses is tried again with the next line, or when the table closes. */
  save(): Promise<void> {
    const { journal, time } = this.services;
    this.alarm.cancel();
    this.saving = this.saving.then(async () => {
      if (this.isSaved) return;
      [this.isSaved, this.savedAt] = [true, time.now()];
      await journal.write({ lease: this.lease, chat: [...this.kept] }).catch(() => {
        this.isSaved = false;
      });
    });
    return this.saving;
  }

  greet(follower: Connection): void {
    this.outlet.send(
      [follower],
      "chatLog",
      this.kept.flatMap((each) => (reads(follower, each) ? each.line : [])),
    );
  }
}
