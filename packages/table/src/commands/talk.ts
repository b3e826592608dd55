import { legalIntents, teamOf } from "@dice-night/engine";
import { holds, Objected, partnerToMove, readChat, type Speaker, setupOf } from "@dice-night/protocol";
import type { Connection } from "../audience/attendance.ts";
import { type Commands, matchOf, seatOf } from "./command.ts";

const NUDGE_GAP_MS = 5000;

const speakerOf = ({ place: { person, name } }: Connection): Speaker => ({ person, name });

/** Messages that change nothing stored. */
export const talkCommands: Commands<"chat" | "react" | "nudge" | "pick" | "hint" | "vote" | "back"> = {
  chat: (_table, sender, { text }) => ({ chat: { speaker: speakerOf(sender), text: readChat(text) } }),

  react: (_table, sender, { emoji }) => ({ say: { type: "react", payload: { ...speakerOf(sender), emoji } } }),

  nudge(table, sender, target) {
    const seat = seatOf(table, target);
    const stamp = `nudge ${seat}`;
    if (table.since(stamp) < NUDGE_GAP_MS) throw new Objected({ cause: "justNudged" });
    return { say: { type: "nudge", payload: { ...speakerOf(sender), seat } }, stamp };
  },

  pick(table, sender, { seat, marks }) {
    const payload = { seat, mover: seat, n: matchOf(table).tally(seat).moves, marks };
    return { say: { type: "pick", payload, to: (connection) => connection !== sender } };
  },

  hint(table, _sender, { seat, marks }) {
    const { view } = table;
    const mover = partnerToMove(view, seat) ?? seat;
    const team = teamOf(setupOf(view), seat);
    const payload = { seat, mover, n: matchOf(table).tally(mover).moves, marks };
    return { say: { type: "hint", payload, to: ({ place }) => team.some((mate) => holds(place, view.seats[mate])) } };
  },

  vote(table, _sender, { n, choice }) {
    const { game, position } = matchOf(table);
    const choices = new Set(legalIntents(game, position).map(({ type }) => type));
    if (choices.size < 2 || !choices.has(choice)) throw new Objected({ cause: "noSuchChoice" });
    return { vote: { n, choice } };
  },

  back: (_table, _sender, { player }) => ({ vote: { backs: player } }),
};
