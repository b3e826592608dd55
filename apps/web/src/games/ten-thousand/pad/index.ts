import { clockwiseFrom, hasSeat, isOver, itemAt, type Seat, seatsIn } from "@dice-night/engine";
import type { Line, Tally } from "@dice-night/engine/sheet";
import type { TenThousandPosition } from "@dice-night/engine/ten-thousand";
import { text } from "../../../text/index.ts";
import type { Players } from "../../kit/game-ui.ts";
import type { Mark, PadUi, Writing } from "../../kit/pad/pad-ui.ts";
import { briefly } from "../../kit/sides.ts";
import { tenThousandInfo } from "../info.ts";
import { neededToPass } from "./needs.ts";
import { TurnPanel } from "./panel.tsx";
import { type TurnDraft, turnOf } from "./turn-draft.ts";

/** As on paper: the running total, with what the turn added before it. */
function figuresOf({ entry: { seat, points, wins }, before, after, fault }: Line) {
  const { number } = text.format;
  if (points === 0 && !wins) return { figure: "×", spoken: text.pad.bust };
  if (fault) return { figure: number(points) };
  const [was, total] = [itemAt(before.scores, seat), itemAt(after.scores, seat)];
  return { figure: number(total), lead: was > 0 ? `+${number(total - was)}` : undefined };
}

/** Tells the row of each turn in order. A row is once round the table, from whoever started. */
function rowCounter(first: Seat, seatCount: number): (seat: Seat) => number {
  const order = clockwiseFrom(first, seatCount);
  let [row, last] = [0, -1];
  return (seat) => {
    if (order.indexOf(seat) <= last) row++;
    last = order.indexOf(seat);
    return row;
  };
}

function writing({ lines, position, present }: Tally<TenThousandPosition>): Writing {
  const { scores, seat, closer, leader, toMove, winners } = position;
  const rowOf = rowCounter(lines[0]?.entry.seat ?? 0, scores.length);
  const marks = lines.map((line): Mark => {
    const { index, entry } = line;
    return { index, seat: entry.seat, row: rowOf(entry.seat), ...figuresOf(line) };
  });
  const dueRow = rowOf(seat);
  const coming = clockwiseFrom(seat, scores.length);
  const lastTurns = closer === null || isOver(position) ? [] : coming.slice(0, coming.indexOf(closer));
  for (const each of lastTurns.filter((one) => hasSeat(present, one))) {
    const row = each === seat ? dueRow : rowOf(each);
    const more = neededToPass(position, each)?.more;
    if (more) marks.push({ seat: each, row, lead: text.pad.needs, figure: text.format.number(more) });
  }
  const leaders = isOver(position) ? winners : leader === null ? [] : [leader];
  return { marks, totals: scores, leaders, due: seatsIn(toMove), dueRow };
}

function news({ position: { stage, closer, leader, scores } }: Tally<TenThousandPosition>, players: Players) {
  if (stage.kind === "rollOff") return text.pad.whoStarts;
  if (closer === null || leader === null) return undefined;
  return text.tenThousand.moments.lastTurns(briefly(itemAt(players, leader)), itemAt(scores, leader)).detail;
}

export const tenThousandPad: PadUi<TenThousandPosition, TurnDraft> = {
  ...tenThousandInfo,
  progress: ({ rules, closer }) =>
    closer === null ? text.tenThousand.firstTo(rules.target) : text.tenThousand.lastTurns,
  news,
  writing,
  pointsIn: (position, draft) => turnOf(position, draft).points,
  Panel: TurnPanel,
};
