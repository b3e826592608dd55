import { isPlainObject, Refusal } from "@dice-night/engine";
import { type CheckedMessages, Objected, refusedBy } from "@dice-night/protocol";
import type { Connection } from "./audience/attendance.ts";
import { ChatLog } from "./audience/chat.ts";
import { type Change, editing } from "./commands/change.ts";
import { accept, refOf } from "./commands/inbox.ts";
import { changeFor } from "./commands/index.ts";
import { type Arrival, belongs, objectionToArrival, welcome } from "./data/admission.ts";
import { type DeviceId, deviceOf } from "./data/identity.ts";
import { playerById } from "./data/players.ts";
import { Keeper } from "./executor.ts";
import { History } from "./game/history.ts";
import type { Lease, LoadedTable, Outlet, Services, Visitor } from "./ports.ts";
import { placeOf } from "./views/briefing.ts";

/** Above this many connections, spectators' comings and goings share a patch. */
const CROWD = 40;
const CROWD_PATCH_MS = 500;

/** At a full table, a device that belongs there can have this many connections. */
const MAX_CONNECTIONS_WHEN_FULL = 8;

/** One table, on a server or in a page, as its connections meet it. All that changes it runs one task at a time. */
export class Table {
  readonly lease: Lease;
  private readonly services: Services;
  private readonly outlet: Outlet;
  private readonly keeper: Keeper;
  private readonly chatLog = new ChatLog();
  private readonly history: History;
  private lastTask: Promise<void> = Promise.resolve();
  private tasksLeft = 0;
  private closed = false;

  constructor(loaded: LoadedTable, services: Services, outlet: Outlet) {
    this.lease = loaded.lease;
    this.services = services;
    this.outlet = outlet;
    this.history = new History(services);
    this.keeper = new Keeper(loaded, services, outlet, () => this.enqueue(() => this.keeper.doDuty()));
  }

  /** Throws the reason why a visitor may not join. A full table still lets in those who belong to it. */
  admit(visitor: Visitor, isFull = false): void {
    this.check(this.arrivalOf(visitor), isFull);
  }

  /** The connection can be used at once: what it sends queues up behind its `arrival`. */
  connect(visitor: Visitor, isFull = false): { connection: Connection; arrival: Promise<void> } {
    const arrival = this.arrivalOf(visitor);
    const { device, watch: watchOnly = false, screen = false, name = "", animal, colour } = arrival;
    const who = { device, watchOnly, isScreen: watchOnly && screen, wish: { animal, colour }, name };
    const connection = { ...who, place: placeOf(this.keeper.ledger.data, who), told: {} };
    const turnAway = (error: unknown) => {
      this.refuse(connection, "join", error);
      this.outlet.close(connection);
    };
    return { connection, arrival: this.enqueue(() => this.arrive(connection, arrival, isFull), turnAway) };
  }

  disconnect(connection: Connection): Promise<void> {
    return this.enqueue(() => {
      const { attendance, ledger } = this.keeper;
      attendance.remove(connection, belongs(ledger.data, connection.device));
      this.showAttendance(connection);
    });
  }

  /** Handles one untrusted message. Whatever goes wrong comes back to the sender as `refused`. */
  async receive(sender: Connection, type: string, payload: unknown): Promise<void> {
    // A heartbeat must not wait behind a slow store, or a page would give up a good connection.
    if (type === "ping")
      return this.outlet.send([sender], "pong", { playMs: this.keeper.ledger.match?.clock.now() ?? 0 });
    return this.enqueue(
      () => this.handle(sender, type, payload),
      (error) => this.refuse(sender, type, error, payload),
      type === "move" || type === "pick",
    );
  }

  /** Tells a sender why a message had no effect. */
  refuse(sender: Connection, type: string, error: unknown, payload?: unknown): void {
    const refused = refusedBy(error);
    const ref = refOf(payload);
    if (!(error instanceof Refusal)) this.services.log.failed(error, "a message");
    this.services.log.refused(refused);
    this.outlet.send([sender], "refused", { ...refused, type, ...(ref !== undefined && { ref }) });
  }

  /** For when the advisor has worked out something new. */
  adviseAgain(): Promise<void> {
    return this.enqueue(() => this.keeper.advise());
  }

  /** Finishes what is queued, and does nothing after it. */
  close(): Promise<void> {
    return this.enqueue(async () => {
      const { ledger, alarm, pollster } = this.keeper;
      this.closed = true;
      // Should this fail, the clock goes on from a moment ago.
      if (ledger.running?.isPersonRacing) await ledger.saveClock().catch(() => {});
      alarm.cancel();
      pollster.alarm.cancel();
      this.history.forget();
      this.services.advisor.release?.();
    });
  }

  /**
   * Never rejects: a task's failure goes to `onFailure`, or else to the log. Gathered moves are stored when the queue
   * is empty, and before any task that is not said to suit a gathering.
   */
  private enqueue(
    task: () => void | Promise<void>,
    onFailure?: (error: unknown) => void,
    suitsGathering = false,
  ): Promise<void> {
    const { keeper } = this;
    const report = onFailure ?? ((error) => this.services.log.failed(error, "a table's task"));
    const run = () => (suitsGathering || keeper.gathering.isEmpty ? task() : keeper.storeGathered().then(task));
    const inTurn = () => {
      if (this.closed) return undefined;
      const turn = this.outlet.awaitTurn?.();
      return turn ? turn.then(run) : run();
    };
    const afterwards = () => (--this.tasksLeft > 0 || keeper.gathering.isEmpty ? undefined : keeper.storeGathered());
    this.tasksLeft++;
    this.lastTask = this.lastTask.then(inTurn).then(afterwards, (error) => {
      report(error);
      return afterwards();
    });
    return this.lastTask;
  }

  private arrivalOf(visitor: Visitor): Arrival {
    const { salt } = this.keeper.ledger.data;
    return { ...visitor, device: deviceOf(salt, visitor.tokenHash), date: this.services.time.date() };
  }

  private check(arrival: Arrival, isFull: boolean): void {
    const objection = objectionToArrival(this.keeper.ledger.data, arrival);
    if (objection) throw new Objected(objection);
    if (isFull && !this.makesRoomFor(arrival.device)) throw new Objected({ cause: "tableFull" });
  }

  private makesRoomFor(device: DeviceId): boolean {
    const { ledger, attendance } = this.keeper;
    if (!belongs(ledger.data, device)) return false;
    return [...attendance.all].filter((other) => other.device === device).length < MAX_CONNECTIONS_WHEN_FULL;
  }

  private async arrive(connection: Connection, arrival: Arrival, isFull: boolean): Promise<void> {
    const { keeper } = this;
    // The table may have been locked since the matchmaking step.
    this.check(arrival, isFull);
    keeper.attendance.add(connection);
    const welcoming = editing((data) => welcome(data, keeper.view, arrival));
    if (!connection.watchOnly)
      await keeper.carryOut(welcoming).catch((error) => this.refuse(connection, "join", error));
    this.showAttendance(connection);
    keeper.brief([connection]);
    connection.name ||= connection.place.name;
  }

  private showAttendance({ device, watchOnly }: Connection): void {
    const { keeper } = this;
    const isSpectator = watchOnly || !belongs(keeper.ledger.data, device);
    if (isSpectator && keeper.attendance.all.size > CROWD) keeper.alarm.ringWithin(CROWD_PATCH_MS);
    else keeper.show();
    if (!isSpectator) keeper.brief();
    else if (!watchOnly) this.briefHost();
  }

  /** Only the host is told of those without a seat. */
  private briefHost(): void {
    const { ledger, attendance } = this.keeper;
    this.keeper.brief(attendance.connectionsOf(playerById(ledger.data, ledger.data.host).device));
  }

  private async handle(sender: Connection, sentType: string, payload: unknown): Promise<void> {
    const { keeper, outlet } = this;
    if (!keeper.attendance.all.has(sender)) return;
    const seat = sentType === "move" && isPlainObject(payload) ? payload.seat : undefined;
    if (typeof seat === "number" && !keeper.gathering.hasRoomFor(seat)) await keeper.storeGathered();
    const accepted = accept(keeper.view, sender.place, sentType, payload);
    outlet.charge?.(sender, accepted);
    const { type, message } = accepted;
    const ref = refOf(payload);
    const done = () => {
      if (ref !== undefined) outlet.send([sender], "done", { ref });
      outlet.answered?.(sender);
    };
    if (type === "follow") this.follow(sender);
    else if (type === "history") await this.sendHistory(sender, message);
    else if (type !== "ping") {
      const change = changeFor(keeper.shown, sender, type, message);
      if (keeper.gathering.add(change, { done, failed: (error) => this.refuse(sender, type, error, payload) })) return;
      if (change.play && !keeper.gathering.isEmpty) await keeper.storeGathered();
      await this.carryOut(change, sender, ref);
    }
    done();
  }

  private async carryOut(change: Change, sender: Connection, ref: string | undefined): Promise<void> {
    const { keeper, outlet } = this;
    const { followers } = keeper.attendance;
    const { reply, say, chat, vote, silences, deviceName } = change;
    await keeper.carryOut(change);
    if (deviceName !== undefined) {
      const own = keeper.attendance.connectionsOf(sender.device);
      for (const connection of own) connection.name = deviceName;
      keeper.brief(own);
      this.briefHost();
    }
    if (reply) outlet.send([sender], reply.type, reply.payload);
    if (say) outlet.send(say.to ? [...followers].filter(say.to) : followers, say.type, say.payload);
    const line = chat && this.chatLog.add(chat.speaker, chat.text, this.services.time.date(), ref);
    if (line) outlet.send(followers, "chat", line);
    if (vote) keeper.pollster.take(keeper.ledger.data, sender, vote);
    if (silences) {
      this.chatLog.dropLinesOf(silences);
      outlet.send(followers, "chatLog", this.chatLog.lines);
    }
  }

  private follow(sender: Connection): void {
    this.keeper.attendance.followers.add(sender);
    this.keeper.brief([sender]);
    this.outlet.send([sender], "chatLog", this.chatLog.lines);
    this.keeper.advise([sender]);
    this.keeper.pollster.greet(sender);
  }

  private async sendHistory(sender: Connection, { from, limit }: CheckedMessages["history"]): Promise<void> {
    const { ledger } = this.keeper;
    if (!ledger.match) throw new Objected({ cause: "noGameYet" });
    this.outlet.send([sender], "history", { from, record: await this.history.record(ledger.match, from, limit) });
  }
}
