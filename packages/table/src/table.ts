import { isPlainObject, Refusal } from "@dice-night/engine";
import { Objected, type Refused, refusedBy } from "@dice-night/protocol";
import { Attendance, type Connection } from "./audience/attendance.ts";
import { type Change, editing } from "./commands/change.ts";
import { knocking } from "./commands/identity.ts";
import { accept, changeFor, refOf } from "./commands/inbox.ts";
import { type Arrival, arrivalOf, isAsleep, lacksName, objectionToArrival, welcome } from "./data/admission.ts";
import type { TableData } from "./data/document.ts";
import { comesAsStranger } from "./data/hosting.ts";
import type { DeviceId, PlayerId } from "./data/identity.ts";
import { addKey, belongs, deviceAt, noteStranger } from "./data/members.ts";
import { type Asker, Executor } from "./executor.ts";
import type { Lease, LoadedTable, Log, Outlet, Services, Visitor } from "./ports.ts";
import { placesAt } from "./views/briefing.ts";
import { invitationFor } from "./views/invitation.ts";

/** At a full table, a device that belongs there can have this many connections. */
const MAX_CONNECTIONS_WHEN_FULL = 8;

/** Counts what has failed, and logs it where it is no refusal. */
export function reportRefusal(error: unknown, log: Log, during: string): Refused {
  const refused = refusedBy(error);
  if (!(error instanceof Refusal)) log.failed(error, during);
  log.refused(refused);
  return refused;
}

/** One table, on a server or in a page, as its connections meet it. All that changes it runs one task at a time. */
export class Table {
  readonly lease: Lease;
  private readonly services: Services;
  private readonly outlet: Outlet;
  private readonly attendance: Attendance;
  private readonly executor: Executor;
  private lastTask: Promise<void> = Promise.resolve();
  private tasksLeft = 0;
  private closed = false;

  constructor(loaded: LoadedTable, services: Services, outlet: Outlet) {
    this.lease = loaded.lease;
    this.services = services;
    this.outlet = outlet;
    this.attendance = new Attendance(services.time);
    const wake = () => this.enqueue(() => this.executor.doDuty());
    this.executor = new Executor(loaded, this.attendance, services, outlet, wake);
  }

  /** Throws the reason why a visitor may not join. A full table still lets in those who belong to it. */
  admit(visitor: Visitor, isFull = false): void {
    this.check(arrivalOf(this.data, visitor, this.services.time.date()), isFull);
  }

  /** The connection can be used at once: what it sends queues up behind its `arrival`. */
  connect(visitor: Visitor, isFull = false): { connection: Connection; arrival: Promise<void> } {
    const { data, attendance } = this;
    const arrival = arrivalOf(data, visitor, this.services.time.date());
    const { device, watch: watchOnly = false, screen = false, name = "", animal, colour } = arrival;
    const who = { device, watchOnly, isScreen: watchOnly && screen, wish: { animal, colour }, name };
    const place = placesAt(this.executor.situation)(who);
    const connection = { ...who, place, isLooking: true, wantsRanking: false, told: {} };
    const turnAway = (error: unknown) => {
      this.refuse(connection, "join", error);
      this.outlet.close(connection);
    };
    const arrive = async () => {
      // The table may have been locked since the matchmaking step.
      this.check(arrival, isFull);
      if (!attendance.isRemembered(device) && comesAsStranger(this.data, device, attendance.isPresent))
        await this.edit((edited) => noteStranger(edited, device, attendance.devices));
      attendance.add(connection);
      const welcoming = (edited: TableData) => welcome(edited, this.executor.situation, arrival);
      if (!watchOnly) await this.edit(welcoming).catch((error) => this.refuse(connection, "join", error));
      attendance.remember(connection, this.data);
      this.executor.showAttendance(connection);
      connection.name ||= connection.place.name;
    };
    return { connection, arrival: this.enqueue(arrive, turnAway) };
  }

  disconnect(connection: Connection): Promise<void> {
    return this.enqueue(() => {
      this.attendance.remove(connection, this.data);
      this.executor.showAttendance(connection);
    });
  }

  /** Handles one untrusted message. Whatever goes wrong comes back to the sender as `refused`. */
  async receive(sender: Connection, type: string, payload: unknown): Promise<void> {
    // A heartbeat must not wait behind a slow store, or a page would give up a good connection.
    if (type === "ping")
      return this.outlet.send([sender], "pong", { playMs: this.executor.situation.match?.clock.now() ?? 0 });
    const failed = (error: unknown) => this.refuse(sender, type, error, payload);
    return this.enqueue(() => this.handle(sender, type, payload, failed), failed, type === "move" || type === "pick");
  }

  /** Tells a sender why a message had no effect. */
  refuse(sender: Connection, type: string, error: unknown, payload?: unknown): void {
    const refused = reportRefusal(error, this.services.log, "a message");
    const ref = refOf(payload);
    this.outlet.send([sender], "refused", { ...refused, type, ...(ref !== undefined && { ref }) });
  }

  /** Lets a second token count as a member's own here. Rejects with the refusal. */
  addKey(tokenHash: string, keyHash: string): Promise<void> {
    return this.fromOutside(() => editing((data) => addKey(data, tokenHash, keyHash)));
  }

  /** Claims the absent person of that name, if there is one, for a token that need not be let in. Rejects with the refusal. */
  knock(tokenHash: string, name: string, player: PlayerId | undefined): Promise<void> {
    return this.fromOutside(() => knocking(this.executor.situation, deviceAt(this.data, tokenHash), name, player));
  }

  /** The devices that are here to play or speak, and not just to watch. */
  get present(): DeviceId[] {
    return [...this.attendance.present.keys()];
  }

  /** For when the advisor has worked out something new. */
  adviseAgain(): Promise<void> {
    return this.enqueue(() => this.executor.adviseAgain());
  }

  /** Finishes what is queued, and does nothing after it. */
  close(): Promise<void> {
    return this.enqueue(() => {
      this.closed = true;
      return this.executor.close();
    });
  }

  private get data() {
    return this.executor.situation.data;
  }

  /**
   * Never rejects: a task's failure goes to `onFailure`, or else to the log. The batch of moves is stored when the queue
   * is empty, and before any task that is not said to suit it.
   */
  private enqueue(
    task: () => void | Promise<void>,
    onFailure?: (error: unknown) => void,
    suitsBatch = false,
  ): Promise<void> {
    const { executor } = this;
    const report = onFailure ?? ((error) => this.services.log.failed(error, "a table's task"));
    const run = () => (executor.hasBatch && !suitsBatch ? executor.storeBatch().then(task) : task());
    const inTurn = () => {
      if (this.closed) return undefined;
      const turn = this.outlet.awaitTurn?.();
      return turn ? turn.then(run) : run();
    };
    const afterwards = () => (--this.tasksLeft === 0 && executor.hasBatch ? executor.storeBatch() : undefined);
    this.tasksLeft++;
    this.lastTask = this.lastTask.then(inTurn).then(afterwards, (error) => {
      report(error);
      return afterwards();
    });
    return this.lastTask;
  }

  private fromOutside(change: () => Change | Promise<Change>): Promise<void> {
    return new Promise((done, failed) => {
      const task = async () => this.executor.carryOut(await change(), { done, failed });
      void this.enqueue(task, failed).then(() => failed(new Objected({ cause: "tableMoved" })));
    });
  }

  /** It fails by rejecting, since it has no move that could wait in a batch. */
  private edit(edit: (data: TableData) => void): Promise<void> {
    return this.executor.carryOut(editing(edit), { done() {}, failed() {} });
  }

  private check(arrival: Arrival, isFull: boolean): void {
    const { data, attendance } = this;
    const isWelcome = attendance.isAttended(data) || attendance.isRemembered(arrival.device);
    const asleep = !isWelcome && isAsleep(attendance.attendedAt(data), arrival.date, this.services.timing);
    const objection = objectionToArrival(data, arrival, asleep);
    if (objection) throw new Objected(objection);
    if (isFull && !this.makesRoomFor(arrival.device)) throw new Objected({ cause: "tableFull" });
    // Last, because it names the players.
    if (lacksName(data, arrival, attendance.isPresent)) {
      throw new Objected({ cause: "nameNeededToJoin", invitation: invitationFor(this.executor.situation, arrival) });
    }
  }

  private makesRoomFor(device: DeviceId): boolean {
    const own = [...this.attendance.all].filter((other) => other.device === device);
    return belongs(this.data, device) && own.length < MAX_CONNECTIONS_WHEN_FULL;
  }

  private async handle(sender: Connection, sentType: string, payload: unknown, failed: Asker["failed"]): Promise<void> {
    const { executor, outlet } = this;
    if (!this.attendance.all.has(sender)) return;
    const seat = sentType === "move" && isPlainObject(payload) ? payload.seat : undefined;
    if (typeof seat === "number" && !executor.hasRoomFor(seat)) await executor.storeBatch();
    const { situation } = executor;
    const accepted = accept(situation.view, sender.place, sentType, payload);
    outlet.charge?.(sender, accepted);
    const { type, message } = accepted;
    const ref = refOf(payload);
    const done = () => {
      if (ref !== undefined) outlet.send([sender], "done", { ref });
      outlet.answered?.(sender);
    };
    if (type !== "ping")
      await executor.carryOut(await changeFor(situation, sender, type, message, ref), { done, failed });
  }
}
