import { isOver, Refusal, type Seat, type Step, seatsIn, teamOf } from "@dice-night/engine";
import { type Cause, Objected, type TableView } from "@dice-night/protocol";
import type { Attendance, Connection } from "./audience/attendance.ts";
import { forTheAbsent, mailingsFor } from "./audience/notices.ts";
import { Teller } from "./audience/teller.ts";
import type { Change, Effect } from "./commands/change.ts";
import { mayStay } from "./data/admission.ts";
import { isBanned } from "./data/bans.ts";
import { belongs } from "./data/members.ts";
import { settle } from "./data/settle.ts";
import { prepareAdvisor } from "./game/advice.ts";
import { endGame, finishGame } from "./game/start-and-end.ts";
import { type Edit, Ledger } from "./journal/ledger.ts";
import type { LoadedTable, Outlet, Services } from "./ports.ts";
import type { Situation, Stamp } from "./situation.ts";
import { Alarm } from "./time/alarm.ts";
import { dueMoves, nextDuty } from "./time/schedule.ts";
import { changesTurn, followTurn } from "./time/slow-play.ts";
import { Timekeeper } from "./time/timekeeper.ts";
import { isAutomatic, stragglers } from "./time/waits.ts";
import { tableView } from "./views/view.ts";

const RETRY_MS = 1000;

/** Above this many connections, spectators' comings and goings share a patch and a write. */
const CROWD = 40;
const CROWD_MS = 500;

/** Whoever waits to hear what became of a change. */
export interface Asker {
  done(): void;
  failed(error: unknown): void;
}

const SETTLE_ONLY: Edit = () => {};

const emptyBatch = () => ({ steps: [] as Step[], errands: [] as { edit: Edit | undefined; asker: Asker }[] });

const isCausedBy = (error: unknown, cause: Cause) => error instanceof Objected && error.params.cause === cause;

/** Carries out every change, and does all that must follow from it. Its methods run one at a time. */
export class Executor {
  private view: TableView;
  private readonly ledger: Ledger;
  /** Moves that have been checked and rolled, and share one write. Thirty players would else wait for thirty. */
  private batch = emptyBatch();
  private readonly attendance: Attendance;
  private readonly services: Services;
  private readonly outlet: Outlet;
  private readonly alarm: Alarm;
  private readonly timekeeper: Timekeeper;
  private readonly teller: Teller;
  private readonly stamps = new Map<Stamp, number>();
  private retryAt = 0;

  /** `wake` has `doDuty` called as soon as nothing else is under way. */
  constructor(loaded: LoadedTable, attendance: Attendance, services: Services, outlet: Outlet, wake: () => void) {
    const { time } = services;
    this.attendance = attendance;
    this.services = services;
    this.outlet = outlet;
    this.ledger = new Ledger(loaded, services);
    this.alarm = new Alarm(time, wake);
    this.timekeeper = new Timekeeper(this.ledger, services);
    this.teller = new Teller(loaded, attendance, services, outlet, () => this.situation);
    // A host who was waited for before the table was loaded gets the full time again.
    this.stamps.set("startAsked", time.now()).set("hostAwaited", time.now());
    prepareAdvisor(this.situation);
    this.view = this.look();
    outlet.show(this.view);
  }

  get situation(): Situation {
    const { lease, data, settings, seats, match, running } = this.ledger;
    const { attendance, services, since, view } = this;
    return { code: lease.code, data, settings, seats, match, running, attendance, services, since, view };
  }

  /** Where all play at once, a move only joins the batch, and its asker hears of it once that is stored. */
  async carryOut(change: Change, asker: Asker): Promise<void> {
    const { edit, play, effects = [] } = change;
    const before = this.situation;
    if (play && before.running) {
      const { steps, errands } = this.batch;
      const step = before.running.attempt(play, this.services.chance, steps);
      const withMove = edit ?? (changesTurn(before.data, step, this.services.time.date()) ? SETTLE_ONLY : undefined);
      steps.push(step);
      errands.push({ edit: withMove, asker });
      if (withMove || !before.running.setup.atOnce) await this.storeBatch();
      return;
    }
    if (edit) await this.store(() => this.ledger.edit(this.settling(edit)));
    for (const effect of effects) await this.bringAbout(effect);
    if (this.ledger.data !== before.data) this.followEdit(before);
    else if (effects.some(({ kind }) => kind === "stamp" || kind === "hurry")) this.show();
    asker.done();
  }

  get hasBatch(): boolean {
    return this.batch.steps.length > 0;
  }

  /** Whether a seat's move can be checked now. It depends on its side's last and on the round, and on nothing else in the batch. */
  hasRoomFor(seat: Seat): boolean {
    const { running: match } = this.ledger;
    const { steps } = this.batch;
    const last = steps.at(-1);
    if (!match || !last) return true;
    const endsRound = match.game.round?.(last.position) !== match.game.round?.(match.position);
    if (endsRound || match.endsWith(last, steps.length - 1)) return false;
    const side = teamOf(match.setup, seat);
    return !steps.some(({ move }) => side.includes(move.seat));
  }

  /** Never rejects: each move's asker hears how it went. */
  async storeBatch(): Promise<void> {
    const { ledger, situation: before } = this;
    const { running: match } = before;
    const { steps, errands } = this.batch;
    this.batch = emptyBatch();
    const [last, { edit } = { edit: undefined }] = [steps.at(-1), errands.at(-1)];
    if (!match || !last) return;
    const startedAt = this.services.time.now();
    const showNext = () => {
      this.followMove(before, startedAt);
      errands.shift()?.asker.done();
    };
    const ends = match.endsWith(last, steps.length - 1);
    const editAndEnd: Edit = (draft) => {
      edit?.(draft);
      if (isOver(last.position))
        draft.result = finishGame(draft.data, match.stored, last.position, this.services.time.date());
      else if (ends) endGame(draft.data);
    };
    // A move that changes the table has a write of its own, since those before it must not show that yet.
    const plain = edit || ends ? steps.slice(0, -1) : steps;
    try {
      if (plain.length > 0) await this.store(() => ledger.play(match, plain, undefined, showNext));
      if (plain !== steps)
        await this.store(() => ledger.play(match, [last], this.settling(editAndEnd, last))).then(showNext);
    } catch (error) {
      for (const { asker } of errands) asker.failed(error);
    }
  }

  async doDuty(): Promise<void> {
    const { ledger, attendance, situation } = this;
    const asker = { done() {}, failed: this.retryLater };
    try {
      if (this.services.time.now() >= this.retryAt) {
        const duty = nextDuty(situation);
        if (ledger.needsRestating) await this.store(() => ledger.restate());
        else if (ledger.data.erasing.length > 0) await this.eraseNames();
        else if (attendance.hasNotes) await this.storeNotes();
        else if (this.timekeeper.savesInMs <= 0) await this.store(() => ledger.saveClock());
        else if (duty && duty.inMs <= 0) {
          const moves = situation.running?.setup.atOnce ? dueMoves(situation) : [];
          // A move that changes the table is stored at once, and the others may then no longer be due.
          for (const [seat, due] of moves)
            if (ledger.data === situation.data && this.hasRoomFor(seat)) await this.carryOut(due.change(), asker);
          await (moves.length > 0 ? this.storeBatch() : this.carryOut(duty.change(), asker));
        }
      }
    } catch (error) {
      this.retryLater(error);
    }
    this.show();
    if (this.teller.isHostBehind) this.teller.briefHost();
  }

  /** After a connection has come or gone. */
  showAttendance(connection: Connection): void {
    const { attendance, ledger } = this;
    const isSpectator = connection.watchOnly || !belongs(ledger.data, connection.device);
    if (isSpectator && attendance.all.size > CROWD) {
      this.teller.isHostBehind = true;
      this.alarm.ringWithin(CROWD_MS);
    } else {
      if (attendance.hasNotes) this.alarm.ringWithin(0);
      this.show();
      if (isSpectator) this.teller.briefHost();
    }
    if (!isSpectator) this.teller.brief(attendance.all);
    else if (attendance.all.has(connection)) this.teller.brief([connection]);
  }

  /** For when the advisor has worked out something new. */
  adviseAgain(): void {
    this.show();
    this.teller.advise();
  }

  async close(): Promise<void> {
    const { ledger, attendance } = this;
    // Should these fail, the table goes on from what it stored a moment ago.
    if (ledger.running?.isPersonRacing) await ledger.saveClock().catch(() => {});
    await ledger.edit(({ data }) => attendance.noteIn(data)).catch(() => {});
    this.alarm.cancel();
    await this.teller.close();
    this.services.advisor.release();
  }

  private bringAbout(effect: Effect): Promise<void> | undefined {
    switch (effect.kind) {
      case "hurry":
        if (this.ledger.running) this.ledger.running.isHurried = true;
        return;
      case "eraseNames":
        // They are masked meanwhile, and a duty tries again.
        return this.eraseNames().catch(this.retryLater);
      case "stamp":
        this.stamps.set(effect.stamp, this.services.time.now());
        return;
      default:
        return this.teller.bringAbout(effect);
    }
  }

  /** With `step` where the edit is stored with a move. */
  private settling(edit: Edit, step?: Step): Edit {
    const { attendance, services } = this;
    const { data: before, match } = this.ledger;
    return (draft) => {
      const { data } = draft;
      edit(draft);
      settle(data, attendance, services);
      followTurn(draft, before, match, step, services.time.date());
      draft.mailings = forTheAbsent([...(draft.mailings ?? []), ...mailingsFor(before, data, attendance)], attendance);
    };
  }

  private async eraseNames(): Promise<void> {
    const { id, erasing } = this.ledger.data;
    await this.services.journal.eraseNames(id, erasing);
    await this.store(() =>
      this.ledger.edit(({ data }) => {
        data.erasing = [];
      }),
    );
  }

  /** Every write goes through here. A game's end stands even if the write that publishes its secret then fails. */
  private async store(write: () => Promise<void>): Promise<void> {
    try {
      await write();
    } catch (error) {
      if (isCausedBy(error, "tableMoved")) this.outlet.evict();
      if (isCausedBy(error, "storeFailed")) {
        this.retryAt = this.services.time.now() + RETRY_MS;
        this.show();
      }
      throw error;
    }
    if (this.ledger.markEnded()) await this.store(() => this.ledger.restate()).catch(() => {});
  }

  private async storeNotes(): Promise<void> {
    await this.store(() => this.ledger.edit(({ data }) => this.attendance.noteIn(data)));
    this.attendance.dropNotes();
  }

  private readonly retryLater = (error: unknown): void => {
    const { log, time } = this.services;
    if (!(error instanceof Refusal && error.reason === "storeFailed")) log.failed(error, "an automatic step");
    this.retryAt = time.now() + RETRY_MS;
  };

  private readonly since = (stamp: Stamp): number => this.services.time.now() - (this.stamps.get(stamp) ?? -Infinity);

  private followMove(before: Situation, startedAt: number): void {
    const { time, log } = this.services;
    this.timekeeper.endRegrouping();
    if (this.ledger.data === before.data) this.show();
    else this.followEdit(before);
    log.moved(time.now() - startedAt);
    // Where all play at once, a move changes nothing for the others.
    this.teller.advise(this.attendance.followers, before.match?.lastMove?.at);
  }

  private followEdit(before: Situation): void {
    const { attendance, ledger } = this;
    const isNewGame = ledger.match !== before.match;
    this.dismissUnwelcome(isNewGame || before.settings.spectatorsAllowed);
    if (!isNewGame) this.restartWaits(before);
    if (ledger.data.host !== before.data.host) this.stamps.set("hostAwaited", this.services.time.now());
    prepareAdvisor(this.situation);
    this.view = this.look();
    if (isNewGame) {
      // Seats may have moved up, so everyone hears theirs before the patch that asks for the first move.
      for (const { told } of attendance.all) told.you = undefined;
      this.teller.brief(attendance.all);
    }
    this.outlet.show(this.view);
    if (!isNewGame) this.teller.brief(attendance.all);
    this.teller.followEdit();
    if (isNewGame || ledger.settings.coach !== before.settings.coach) this.teller.advise();
  }

  /** A ban acts at once. Without watching, whoever is here without a seat may stay until the next game. */
  private dismissUnwelcome(watchersToo: boolean): void {
    const { data } = this.ledger;
    for (const connection of this.attendance.all) {
      const { device, watchOnly } = connection;
      if (watchersToo ? mayStay(data, device, watchOnly) : !isBanned(data, device)) continue;
      this.attendance.remove(connection, data);
      this.outlet.close(connection);
    }
  }

  /** A seat gets its full time again under a new turn clock, on a new device, and back from its stand-in. */
  private restartWaits(before: Situation): void {
    const { settings, seats, running } = this.ledger;
    for (const [seat, player] of seats.entries()) {
      const old = before.seats[seat];
      const isBack = player?.device !== old?.device || (old?.standIn && !player?.standIn);
      if (isBack || settings.turnClock !== before.settings.turnClock) running?.restartWait(seat);
    }
  }

  /** Sets the clocks and the alarm to fit the table as it is now, and describes it. */
  private look(): TableView {
    const { situation, ledger, attendance } = this;
    const clockMs = this.timekeeper.adjust(situation);
    const { running: match, seats } = situation;
    if (match) {
      match.isHurried &&= seatsIn(match.position.toMove).some((seat) => isAutomatic(seats[seat]));
      match.countdown.runFor(stragglers(situation, match), match.clock.now());
    }
    // The next duty is read before the view, so that one falling due between the two is not lost.
    const dutyMs =
      ledger.needsRestating || ledger.data.erasing.length > 0 ? 0 : (nextDuty(situation)?.inMs ?? Infinity);
    const dueMs = Math.min(clockMs, dutyMs, attendance.hasNotes ? CROWD_MS : Infinity);
    this.alarm.ringWithin(Math.max(dueMs, this.retryAt - this.services.time.now()));
    return tableView(situation);
  }

  private show(): void {
    this.view = this.look();
    this.outlet.show(this.view);
  }
}
