import { legalIntents, teamOf } from "@dice-night/engine";
import {
  holds,
  Objected,
  partnerToMove,
  readChat,
  type ServerMessage,
  type Speaker,
  seatsHeld,
  setupOf,
} from "@dice-night/protocol";
import type { Connection } from "../audience/attendance.ts";
import { speakerOn } from "../data/players.ts";
import type { Situation } from "../situation.ts";
import { causing, type Effect } from "./change.ts";
import { type Commands, matchOf, seatOf } from "./command.ts";

const NUDGE_GAP_MS = 5000;

/** Whoever only watches is never named, since the host has no list of them to ban from. */
const speakerOf = ({ place: { person, name, watchOnly } }: Connection): Speaker => ({
  person,
  name: watchOnly ? "" : name,
});

/** To those who follow, or those of them that `isFor` picks. */
const saying = (
  { attendance }: Situation,
  message: ServerMessage,
  isFor?: (follower: Connection) => boolean,
): Effect => ({
  kind: "send",
  to: isFor ? [...attendance.followers].filter(isFor) : attendance.followers,
  message,
});

/** Messages that leave the table's document as it is. */
export const talkCommands = {
  follow: (_table, follower, { ranking }) => causing({ kind: "follow", follower, wantsRanking: ranking }),

  history: (_table, to, { from, limit }) => causing({ kind: "sendHistory", to, from, limit }),

  chat({ view, data }, sender, { text, team }, ref) {
    const [seat = 0] = seatsHeld(view, sender.place);
    const side = team ? teamOf(setupOf(view), seat).flatMap((mate) => view.seats[mate]?.person || []) : undefined;
    const player = speakerOn(data, sender.device, sender.name)?.id;
    return causing({ kind: "chat", speaker: speakerOf(sender), player, text: readChat(text), ref, side });
  },

  react: (table, sender, { emoji }) =>
    causing(saying(table, { type: "react", payload: { ...speakerOf(sender), emoji } })),

  nudge(table, sender, target) {
    const seat = seatOf(table, target);
    const stamp = `nudge ${seat}` as const;
    if (table.since(stamp) < NUDGE_GAP_MS) throw new Objected({ cause: "justNudged" });
    return causing(saying(table, { type: "nudge", payload: { ...speakerOf(sender), seat } }), { kind: "stamp", stamp });
  },

  pick(table, sender, { seat, marks }) {
    const payload = { seat, mover: seat, n: matchOf(table).tally(seat).moves, marks };
    return causing(saying(table, { type: "pick", payload }, (follower) => follower !== sender));
  },

  hint(table, _sender, { seat, marks }) {
    const { view } = table;
    const mover = partnerToMove(view, seat) ?? seat;
    const team = teamOf(setupOf(view), seat);
    const payload = { seat, mover, n: matchOf(table).tally(mover).moves, marks };
    const isMate = ({ place }: Connection) => team.some((mate) => holds(place, view.seats[mate]));
    return causing(saying(table, { type: "hint", payload }, isMate));
  },

  vote(table, { device }, { n, choice }) {
    const { game, position } = matchOf(table);
    const legal = legalIntents(game, position);
    const meant = legal.filter((intent) => intent.type === choice || game.key(intent) === choice);
    if (meant.length === 0 || meant.length === legal.length) throw new Objected({ cause: "noSuchChoice" });
    return causing({ kind: "vote", device, vote: { n, choice } });
  },

  back: (_table, { device }, { player }) => causing({ kind: "vote", device, vote: { backs: player } }),
} satisfies Partial<Commands>;
