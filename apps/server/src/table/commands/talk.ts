import { hasSeat } from "@dice-night/engine";
import { readChat, refuse } from "@dice-night/protocol";
import { brief, currentAdvice } from "../briefing.ts";
import { holds } from "../seating.ts";
import { type Commands, requireGame, requireOwnSeat, speakerOf } from "./guards.ts";

const CHAT_LINES_KEPT = 30;

/** Messages that change nothing stored. */
export const talkCommands: Commands<"follow" | "ping" | "history" | "chat" | "react" | "pick" | "hint"> = {
  follow(table, sender) {
    table.attendance.followers.add(sender);
    brief(table, sender);
    sender.line.send("chatLog", table.chatLog);
    for (const advice of currentAdvice(table.ledger, table.advisor)) sender.line.send("advice", advice);
  },

  ping: (table, sender) => sender.line.send("pong", { playMs: table.ledger.match?.clock.now() ?? 0 }),

  async history(table, sender, { from }) {
    const { match } = table.ledger;
    if (!match) throw refuse("noGame", "No game has been played at this table yet.");
    sender.line.send("history", {
      from,
      record: await table.ledger.record(match, from),
    });
  },

  chat(table, sender, { text }) {
    const { chatLog } = table;
    // Ids follow the time, so that they keep rising when the table is loaded again.
    const id = Math.max(Date.now(), (chatLog.at(-1)?.id ?? 0) + 1);
    const line = { ...speakerOf(table, sender), id, text: readChat(text) };
    if (chatLog.push(line) > CHAT_LINES_KEPT) chatLog.shift();
    table.attendance.broadcast("chat", line);
  },

  react: (table, sender, { emoji }) => table.attendance.broadcast("react", { ...speakerOf(table, sender), emoji }),

  pick(table, sender, { seat, marks }) {
    const match = requireGame(table);
    requireOwnSeat(table, sender, seat);
    if (!hasSeat(match.position.toMove, seat)) throw refuse("notYourTurn", "It is not your turn.");
    const pick = { seat, mover: seat, n: match.tally(seat).moves, marks };
    table.attendance.broadcast("pick", pick, (connection) => connection !== sender);
  },

  hint(table, sender, { seat, marks }) {
    const match = requireGame(table);
    requireOwnSeat(table, sender, seat);
    const team = match.game.setup(match.position.rules).teams.find((seats) => seats.includes(seat)) ?? [];
    const mover = team.find((mate) => mate !== seat && hasSeat(match.position.toMove, mate));
    if (mover === undefined) throw refuse("notYourTurn", "You can point only while your partner is to move.");
    const { seats } = table.ledger.data;
    table.attendance.broadcast(
      "hint",
      { seat, mover, n: match.tally(mover).moves, marks },
      ({ person, watchOnly }) => !watchOnly && team.some((mate) => holds(seats[mate] ?? null, person)),
    );
  },
};
