import { Objected } from "@dice-night/protocol";
import type { Effect } from "../commands/change.ts";
import { playerById } from "../data/players.ts";
import { currentAdvice } from "../game/advice.ts";
import { History } from "../game/history.ts";
import type { LoadedTable, Outlet, Services } from "../ports.ts";
import type { Situation } from "../situation.ts";
import { brief } from "../views/briefing.ts";
import type { Attendance, Connection } from "./attendance.ts";
import { Chat } from "./chat.ts";
import { Poll } from "./poll.ts";

/** Tells a table's connections all that is not in its view: briefings, advice, chat, votes and records. */
export class Teller {
  /** Watchers have come or gone since the host was last briefed. */
  isHostBehind = false;
  private readonly attendance: Attendance;
  private readonly outlet: Outlet;
  private readonly situation: () => Situation;
  private readonly history: History;
  private readonly chat: Chat;
  private poll: Poll | undefined;

  constructor(
    loaded: LoadedTable,
    attendance: Attendance,
    services: Services,
    outlet: Outlet,
    situation: () => Situation,
  ) {
    this.attendance = attendance;
    this.outlet = outlet;
    this.situation = situation;
    this.history = new History(services);
    this.chat = new Chat(loaded, attendance, outlet, services);
  }

  async bringAbout(effect: Exclude<Effect, { kind: "hurry" | "stamp" | "eraseNames" }>): Promise<void> {
    const { attendance, outlet } = this;
    switch (effect.kind) {
      case "send":
        return outlet.send(effect.to, effect.message.type, effect.message.payload);
      case "sendHistory": {
        const { to, from, limit } = effect;
        const { match, data } = this.situation();
        if (!match) throw new Objected({ cause: "noGameYet" });
        return outlet.send([to], "history", { from, record: await this.history.record(match, data, from, limit) });
      }
      case "follow":
        attendance.followers.add(effect.follower);
        effect.follower.wantsRanking = effect.wantsRanking;
        this.brief([effect.follower]);
        this.chat.greet(effect.follower);
        this.advise([effect.follower]);
        return this.poll?.greet(effect.follower);
      case "look":
        effect.connection.isLooking = effect.on;
        return;
      case "chat":
        return this.chat.say(effect);
      case "silence":
        return this.chat.dropLinesOf(effect);
      case "vote": {
        const { data, services } = this.situation();
        this.poll ??= new Poll(data, attendance, outlet, services.time);
        return this.poll.cast(effect.device, effect.vote);
      }
      case "name":
        for (const connection of attendance.connectionsOf(effect.device)) connection.name = effect.name;
        this.brief(attendance.connectionsOf(effect.device));
        return this.briefHost();
    }
  }

  brief(connections: Iterable<Connection>): void {
    brief(this.situation(), this.outlet, connections);
  }

  /** Only the host is told of those without a seat. */
  briefHost(): void {
    const { data } = this.situation();
    this.isHostBehind = false;
    this.brief(this.attendance.connectionsOf(playerById(data, data.host).device));
  }

  /** For the seats whose move has fallen due since `dueFrom`. */
  advise(followers: Iterable<Connection> = this.attendance.followers, dueFrom = 0): void {
    if (this.attendance.followers.size === 0) return;
    for (const advice of currentAdvice(this.situation(), dueFrom)) this.outlet.send(followers, "advice", advice);
  }

  followEdit(): void {
    this.poll?.followEdit(this.situation().data);
  }

  close(): Promise<void> {
    this.poll?.close();
    this.history.forget();
    return this.chat.save();
  }
}
