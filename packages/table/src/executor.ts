import { itemAt, Refusal, type Step, seatsIn } from "@dice-night/engine";
import type { TableView } from "@dice-night/protocol";
import { Attendance, type Connection } from "./audience/attendance.ts";
import { Pollster } from "./audience/votes.ts";
import type { Change } from "./commands/change.ts";
import { mayStay } from "./data/admission.ts";
import { isBanned } from "./data/bans.ts";
import { settle } from "./data/settle.ts";
import { Gathering } from "./journal/batch.ts";
import { Ledger } from "./journal/ledger.ts";
import type { LoadedTable, Outlet, Services } from "./ports.ts";
import { isAttended, type ShownSituation, type Situation } from "./situation.ts";
import { Alarm } from "./time/alarm.ts";
import { dueMoves, nextDuty, START_ASKED } from "./time/schedule.ts";
import { Timekeeper } from "./time/timekeeper.ts";
import { isAutomatic, stragglers } from "./time/waits.ts";
import { brief, currentAdvice } from "./views/briefing.ts";
import { tableView } from "./views/view.ts";

const RETRY_MS = 1000;

/** Carries out changes, and is the one place that does what must follow from them. */
export class Keeper {
  readonly ledger: Ledger;
  readonly attendance: Attendance;
  readonly alarm: Alarm;
  readonly gathering: Gathering;
  readonly pollster: Pollster;
  view: TableView;
  private readonly services: Services;
  private readonly outlet: Outlet;
  private readonly timekeeper: Timekeeper;
  private readonly stamps = new Map<string, number>();
  private retryAt = 0;

  /** `wake` has `doDuty` called as soon as nothing else is under way. */
  constructor(loaded: LoadedTable, services: Services, outlet: Outlet, wake: () => void) {
    const { time } = services;
    this.services = services;
    this.outlet = outlet;
    this.attendance = new Attendance(time);
    this.alarm = new Alarm(time, wake);
    this.ledger = new Ledger(loaded, services, {
      settle: (data) => settle(data, this.attendance, time.date()),
      isAttended: () => isAttended(this.situation),
      onWriteFailed: () => {
        this.retryAt = time.now() + RETRY_MS;
        this.show();
      },
      onLeaseLost: () => outlet.evict(),
    });
    this.gathering = new Gathering(this.ledger);
    this.pollster = new Pollster(this.attendance, outlet, time);
    this.timekeeper = new Timekeeper(this.ledger, services);
    // A host who was asked before the table was loaded gets the full time again.
    this.stamps.set(START_ASKED, time.now());
    this.view = this.look();
    this.prepareAdvisor();
    outlet.show(this.view);
  }

  get shown(): ShownSituation {
    return Object.assign(this.situation, { view: this.view });
  }

  async carryOut(change: Change, attempted?: Step): Promise<void> {
    const before = this.situation;
    const startedAt = this.services.time.now();
    await this.ledger.apply(change, attempted);
    this.follow(change, before, startedAt);
  }

  /** Never rejects: each move's asker hears how it went. */
  async storeGathered(): Promise<void> {
    const { ledger, situation: before } = this;
    const { running: match } = before;
    const moves = this.gathering.take();
    const last = moves.at(-1);
    if (!match || !last) return;
    const startedAt = this.services.time.now();
    // The end of a game changes the table, which the moves before it must not show yet.
    const ends = ledger.isLast(match, last.step, moves.length - 1);
    const steps = moves.slice(0, ends ? -1 : undefined).map(({ step }) => step);
    const showNext = () => {
      this.follow(itemAt(moves, 0).change, before, startedAt);
      moves.shift()?.done();
    };
    try {
      if (steps.length > 0) await ledger.storeMoves(match, steps, undefined, showNext);
      if (ends) await this.carryOut(last.change, last.step).then(last.done);
    } catch (error) {
      for (const { failed } of moves) failed(error);
    }
  }

  async doDuty(): Promise<void> {
    const { ledger, services } = this;
    try {
      const duty = nextDuty(this.situation);
      if (services.time.now() >= this.retryAt) {
        if (ledger.needsRestating) await ledger.restate();
        else if (this.timekeeper.savesInMs(this.situation) <= 0) await ledger.saveClock();
        else if (duty && duty.inMs <= 0)
          await (this.gatherDueMoves() ? this.storeGathered() : this.carryOut(duty.change()));
      }
    } catch (error) {
      this.retryLater(error);
    }
    this.show();
  }

  show(): void {
    this.view = this.look();
    this.outlet.show(this.view);
  }

  brief(connections: Iterable<Connection> = this.attendance.all): void {
    brief(this.situation, this.view, this.outlet, connections);
  }

  /** For the seats whose move has fallen due since `dueFrom`. */
  advise(followers: Iterable<Connection> = this.attendance.followers, dueFrom = 0): void {
    if (this.attendance.followers.size === 0) return;
    for (const advice of currentAdvice(this.situation, dueFrom)) this.outlet.send(followers, "advice", advice);
  }

  private get situation(): Situation {
    const { data, seats, match, running } = this.ledger;
    return { data, seats, match, running, attendance: this.attendance, services: this.services, since: this.since };
  }

  private readonly since = (stamp: string): number => this.services.time.now() - (this.stamps.get(stamp) ?? -Infinity);

  /** Sets the clocks and the alarm to fit the table as it is now, and describes it. */
  private look(): TableView {
    const { situation } = this;
    const clockMs = this.timekeeper.adjust(situation);
    const { running: match, seats } = situation;
    if (match) {
      match.isHurried &&= seatsIn(match.position.toMove).some((seat) => isAutomatic(seats[seat]));
      match.countdown.runFor(stragglers(situation, match), match.clock.now());
    }
    // The next duty is read before the view, so that one falling due between the two is not lost.
    const dutyMs = this.ledger.needsRestating ? 0 : (nextDuty(situation)?.inMs ?? Infinity);
    this.alarm.ringWithin(Math.max(Math.min(clockMs, dutyMs), this.retryAt - this.services.time.now()));
    return tableView(situation);
  }

  private follow(change: Change, before: Situation, startedAt: number): void {
    const { time, log } = this.services;
    if (change.stamp) this.stamps.set(change.stamp, time.now());
    if (change.play) this.timekeeper.endRegrouping();
    if (change.hurry && before.running) before.running.isHurried = true;

    if (this.ledger.data !== before.data) this.followEdit(before);
    else if (change.play || change.hurry) this.show();
    if (change.play) log.moved(time.now() - startedAt);
    const { data, match } = this.ledger;
    if (match !== before.match || data.coach !== before.data.coach) this.advise();
    // Where all play at once, a move changes nothing for the others.
    else if (change.play) this.advise(this.attendance.followers, match?.lastMove?.at);
  }

  /** False where there are none that could share a write. */
  private gatherDueMoves(): boolean {
    const { gathering, situation } = this;
    if (!situation.running?.setup.atOnce) return false;
    for (const [seat, duty] of dueMoves(situation)) {
      if (gathering.hasRoomFor(seat)) gathering.add(duty.change(), { done() {}, failed: this.retryLater });
    }
    return !gathering.isEmpty;
  }

  private readonly retryLater = (error: unknown): void => {
    const { log, time } = this.services;
    if (!(error instanceof Refusal && error.reason === "storeFailed")) log.failed(error, "an automatic step");
    this.retryAt = time.now() + RETRY_MS;
  };

  private followEdit(before: Situation): void {
    const isNewGame = this.ledger.match !== before.match;
    this.dismissUnwelcome(isNewGame || before.data.spectatorsAllowed);
    if (!isNewGame) this.restartWaits(before);
    this.prepareAdvisor();
    this.view = this.look();
    if (isNewGame) {
      // Seats may have moved up, so everyone hears theirs before the patch that asks for the first move.
      for (const { told } of this.attendance.all) told.you = undefined;
      this.brief();
    }
    this.outlet.show(this.view);
    if (!isNewGame) this.brief();
    this.pollster.followEdit(this.ledger.data);
  }

  /** A ban acts at once. Without watching, whoever is here without a seat may stay until the next game. */
  private dismissUnwelcome(watchersToo: boolean): void {
    const { data } = this.ledger;
    for (const connection of this.attendance.all) {
      const { device, watchOnly } = connection;
      if (watchersToo ? mayStay(data, device, watchOnly) : !isBanned(data, device)) continue;
      this.attendance.remove(connection, false);
      this.outlet.close(connection);
    }
  }

  /** A seat gets its full time again under a new turn clock, on a new device, and back from its stand-in. */
  private restartWaits(before: Situation): void {
    const { data, seats, running } = this.ledger;
    for (const [seat, player] of seats.entries()) {
      const old = before.seats[seat];
      const isBack = player?.device !== old?.device || (old?.standIn && !player?.standIn);
      if (isBack || data.turnClock !== before.data.turnClock) running?.restartWait(seat);
    }
  }

  /** Has the solver start on this game's values, where the coach or an expert will need them. */
  private prepareAdvisor(): void {
    const { data, seats, running } = this.ledger;
    const isNeeded = data.coach || seats.some((player) => player?.bot === "expert");
    if (running && isNeeded) this.services.advisor.prepare(running.game, running.position.rules, seats.length);
    else this.services.advisor.release?.();
  }
}
