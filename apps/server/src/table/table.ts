import { type Intent, Refusal } from "@dice-night/engine";
import { type ChatLine, refuse } from "@dice-night/protocol";
import { log } from "../log.ts";
import { metrics } from "../metrics.ts";
import { belongs, checkAdmission, welcome } from "./admission.ts";
import { Alarm } from "./alarm.ts";
import { Attendance, type Connection } from "./attendance.ts";
import { brief, currentAdvice } from "./briefing.ts";
import { nameHeirs } from "./hosting.ts";
import { personOf } from "./identity.ts";
import { type Draft, Ledger, type MoveMarks } from "./ledger.ts";
import type { Match } from "./match.ts";
import type { Advisor, Line, LoadedTable, Stage, TableServices, Timing, Visitor } from "./ports.ts";
import { sendRefusal } from "./refusing.ts";
import { type Duty, nextDuty, type Scene } from "./schedule.ts";
import { holds, playerAt, players, seatWaiting } from "./seating.ts";
import { tableView } from "./view.ts";

const RETRY_MS = 1000;

/** After a load, the time of play waits this long for every player to be back. */
const REGROUP_MS = 5000;

/** Above this many connections, spectators' comings and goings share a patch. */
const CROWD = 40;
const CROWD_PATCH_MS = 500;

/** One table, without sockets. All that changes it runs in its queue, one task at a time. */
export class Table implements Scene {
  readonly ledger: Ledger;
  readonly attendance = new Attendance();
  readonly timing: Timing;
  readonly advisor: Advisor;
  readonly chatLog: ChatLine[] = [];
  /** When each seat was last nudged. */
  readonly nudgedAt: number[] = [];
  private readonly stage: Stage;
  private readonly alarm = new Alarm(() => this.enqueue(() => this.doDuty()));
  private queue: Promise<void> = Promise.resolve();
  private regroupUntil: number;
  private retryAt = 0;
  private closed = false;

  constructor(loaded: LoadedTable, services: TableServices, stage: Stage) {
    this.timing = services.timing;
    this.advisor = services.advisor;
    this.stage = stage;
    this.ledger = new Ledger(loaded, services.journal, {
      settle: (data) => {
        seatWaiting(data, this.attendance.isPresent);
        if (this.attendance.isPresent(data.host)) nameHeirs(data);
      },
      onWriteFailed: () => {
        this.retryAt = performance.now() + RETRY_MS;
        this.publish();
      },
      onLeaseLost: () => stage.evict(),
    });
    this.regroupUntil = this.ledger.running ? performance.now() + REGROUP_MS : 0;
    this.prepareAdvisor();
  }

  /** Never rejects: a task's failure goes to `onFailure`, or else to the log. */
  enqueue(task: () => void | Promise<void>, onFailure?: (error: unknown) => void): Promise<void> {
    const report = onFailure ?? ((err) => log.error({ err }, "A table's task failed"));
    this.queue = this.queue.then(() => (this.closed ? undefined : task())).catch(report);
    return this.queue;
  }

  /** Throws the reason why a visitor may not join. A full table still lets in those who belong to it. */
  admit(visitor: Visitor, isFull: boolean): void {
    const { data } = this.ledger;
    const person = personOf(data.salt, visitor.tokenHash);
    checkAdmission(data, person, visitor);
    if (isFull && !belongs(data, person))
      throw refuse("tableFull", "This table has as many spectators as it can take.");
  }

  /** The connection can be used at once: what it sends queues up behind its `arrival`. */
  connect(visitor: Visitor, line: Line): { connection: Connection; arrival: Promise<void> } {
    const person = personOf(this.ledger.data.salt, visitor.tokenHash);
    const connection = { line, person, watchOnly: visitor.watch === true, name: visitor.name ?? "", told: {} };
    const turnAway = (error: unknown) => {
      sendRefusal(line, "join", error);
      line.close();
    };
    return { connection, arrival: this.enqueue(() => this.arrive(connection, visitor), turnAway) };
  }

  disconnect(connection: Connection): Promise<void> {
    return this.enqueue(() => {
      this.attendance.remove(connection, belongs(this.ledger.data, connection.person));
      this.showAttendance(connection);
    });
  }

  /** Closes the connections that match. Joining again tells them why. */
  dismiss(matches: (connection: Connection) => boolean): void {
    for (const connection of this.attendance.all) {
      if (!matches(connection)) continue;
      this.attendance.remove(connection, false);
      connection.line.close();
    }
    this.publish();
  }

  async change(edit: (draft: Draft) => void): Promise<void> {
    const before = this.ledger.match;
    await this.ledger.change(edit);
    if (this.ledger.match !== before) this.announceStart();
    this.publish();
    this.briefAll();
  }

  async play(match: Match, intent: Intent, marks?: MoveMarks): Promise<void> {
    const startedAt = performance.now();
    await this.ledger.play(match, intent, marks);
    this.regroupUntil = 0;
    this.publish();
    metrics.moves.inc();
    metrics.moveSeconds.observe((performance.now() - startedAt) / 1000);
    if (this.ledger.running) this.advise();
    else this.briefAll();
  }

  /** Has the solver start on this game's values, where the coach or an expert will need them. */
  prepareAdvisor(): void {
    const { data, running } = this.ledger;
    const needed = data.coach || players(data).some(({ bot }) => bot === "expert");
    if (running && needed) this.advisor.prepare(running.game, running.position.rules, data.seats.length);
  }

  advise(): void {
    if (this.attendance.followers.size === 0) return;
    for (const advice of currentAdvice(this.ledger, this.advisor)) this.attendance.broadcast("advice", advice);
  }

  /** Finishes what is queued, and does nothing after it. */
  close(): Promise<void> {
    return this.enqueue(() => {
      this.closed = true;
      this.alarm.cancel();
    });
  }

  /** Shows the table as it is now, and sets the clock and the alarm to match. */
  publish(): void {
    const regroupMs = this.regroupMs();
    this.ledger.match?.clock.run(regroupMs <= 0 && this.isLive());
    // The next duty is read before the view, so that one falling due between the two is not lost.
    const dutyMs = Math.max(nextDuty(this)?.inMs ?? Infinity, this.retryAt - performance.now());
    this.stage.show(tableView(this));
    this.alarm.ringWithin(regroupMs > 0 ? Math.min(regroupMs, dutyMs) : dutyMs);
  }

  private isLive(): boolean {
    const { data, running, needsRestating } = this.ledger;
    return (
      running !== null &&
      !data.paused &&
      !needsRestating &&
      data.seats.some((player) => !player?.left && this.attendance.isPresent(player?.person ?? null))
    );
  }

  private regroupMs(): number {
    if (this.regroupUntil === 0) return 0;
    const remaining = this.regroupUntil - performance.now();
    const missing = players(this.ledger.data).some(
      ({ person, standIn }) => person && !standIn && !this.attendance.isPresent(person),
    );
    if (remaining > 0 && missing) return remaining;
    this.regroupUntil = 0;
    return 0;
  }

  private async arrive(connection: Connection, visitor: Visitor): Promise<void> {
    const { person, line } = connection;
    const before = this.ledger.data;
    // The table may have been locked since the matchmaking step.
    checkAdmission(before, person, visitor);
    this.attendance.add(connection);
    if (!connection.watchOnly) {
      await this.ledger
        .change(({ data }) => welcome(data, person, visitor))
        .catch((error) => sendRefusal(line, "join", error));
      connection.name ||= this.ledger.data.seats.find((player) => holds(player, person))?.name ?? "";
    }
    if (this.ledger.data === before) this.showAttendance(connection);
    else {
      this.publish();
      this.briefAll();
    }
    brief(this, connection);
  }

  private showAttendance({ person, watchOnly }: Connection): void {
    const { data } = this.ledger;
    const isSpectator = watchOnly || !belongs(data, person);
    if (isSpectator && this.attendance.all.size > CROWD) this.alarm.ringWithin(CROWD_PATCH_MS);
    else this.publish();
    if (watchOnly) return;
    for (const hosts of this.attendance.present.get(data.host) ?? []) brief(this, hosts);
  }

  /** Seats may have moved up, so everyone hears theirs before the patch that asks for the first move. */
  private announceStart(): void {
    for (const connection of this.attendance.all) connection.told.you = undefined;
    this.briefAll();
    this.prepareAdvisor();
  }

  private briefAll(): void {
    for (const connection of this.attendance.all) brief(this, connection);
  }

  private async doDuty(): Promise<void> {
    const duty = nextDuty(this);
    try {
      if (duty && duty.inMs <= 0 && performance.now() >= this.retryAt) return await this.perform(duty);
    } catch (err) {
      if (!(err instanceof Refusal && err.reason === "storeFailed")) log.error({ err }, "An automatic step failed");
      this.retryAt = performance.now() + RETRY_MS;
    }
    this.publish();
  }

  private async perform(duty: Duty): Promise<void> {
    const { data, running: match } = this.ledger;
    if (duty.kind === "retryStore") {
      await this.ledger.restate();
      this.publish();
    } else if (duty.kind === "passHosting") {
      await this.change((draft) => {
        draft.data.host = duty.to;
      });
    } else if (duty.kind === "move" && match) {
      const level = playerAt(data, duty.seat).bot ?? "casual";
      const { intent, playedAs } = this.advisor.botMove(match.game, match.position, duty.seat, level);
      await this.play(match, intent, playedAs ? { by: duty.by, playedAs } : { by: duty.by });
    }
  }
}
