import { isOver, itemAt, type Seat, sum } from "@dice-night/engine";
import {
  type DicenPosition,
  dicen,
  isRace,
  playsAtOnce,
  roundScore,
  type Side,
  sideIndexOf,
} from "@dice-night/engine/dicen";
import { orderOfPlay } from "@dice-night/engine/scorers/dicen";
import { isStray, type Tally } from "@dice-night/engine/sheet";
import { h } from "preact";
import { text } from "../../../text/index.ts";
import type { Players } from "../../kit/game-ui.ts";
import type { Mark, PadUi, Writing } from "../../kit/pad/pad-ui.ts";
import { briefly } from "../../kit/sides.ts";
import { dicenInfo } from "../info.ts";
import { RacePanel } from "./race-panel.tsx";
import { openPointsIn, type RoundDraft } from "./round-draft.ts";
import { TilesPanel } from "./tiles-panel.tsx";
import "./round.css";

/** The finished rounds, and the one under way. */
const roundsOf = (position: DicenPosition): readonly (readonly Side[])[] =>
  isOver(position) ? position.sheet : [...position.sheet, position.sides];

function marksOf({ lines, position }: Tally<DicenPosition>): Mark[] {
  const { rules } = position;
  const rounds = roundsOf(position);
  const written = (points: number) => text.format.score(points, dicen.setup(rules).unit);
  const marks = lines.map(({ index, entry: { seat, points }, before, fault }): Mark => {
    const row = before.round - 1;
    const penalty = isStray(fault) ? 0 : (rounds[row]?.[sideIndexOf(position, seat)]?.penalty ?? 0);
    const lead = points === 0 && !isRace(rules) ? "⭐" : undefined;
    return { index, seat, row, lead, figure: written(points), tail: penalty > 0 ? `+${penalty}` : undefined };
  });
  const missed = position.sheet.flatMap((sides, row) =>
    sides.flatMap(({ status, seats, result }) =>
      status === "in" ? { seat: itemAt(seats, 0), row, figure: `(${written(result)})` } : [],
    ),
  );
  return [...marks, ...missed];
}

/** Only finished rounds tell who leads: in the one under way, whoever has no entry yet would. */
function leadersOf({ position, present }: Tally<DicenPosition>): readonly Seat[] {
  const { scores, sheet, sides, winners } = position;
  if (sheet.length === 0 || sides.length === 1) return [];
  if (isOver(position)) return winners;
  const seats = orderOfPlay(position, present);
  const lowest = Math.min(...seats.map((seat) => itemAt(scores, seat)));
  return seats.filter((seat) => scores[seat] === lowest);
}

function writing(tally: Tally<DicenPosition>): Writing {
  const { position, present } = tally;
  const rounds = roundsOf(position);
  return {
    marks: marksOf(tally),
    totals: position.scores.map((_, seat) =>
      sum(rounds.map((sides) => roundScore(itemAt(sides, sideIndexOf(position, seat))))),
    ),
    leaders: leadersOf(tally),
    due: orderOfPlay(position, present & position.toMove),
    dueRow: position.round - 1,
    rowHeading: text.dicen.round,
  };
}

function news(tally: Tally<DicenPosition>, players: Players): string | undefined {
  const { position, present } = tally;
  const { round, sides, rules } = position;
  if (sides.length === 1) return undefined;
  const starter = briefly(itemAt(players, itemAt(orderOfPlay(position, present), 0)));
  const lines = [
    !playsAtOnce(rules) && text.pad.startsRound(starter.name, round),
    round === 1 && !isRace(rules) && text.pad.anyOrder,
  ];
  return lines.filter(Boolean).join(" ");
}

export const dicenPad: PadUi<DicenPosition, RoundDraft> = {
  ...dicenInfo,
  progress: ({ round, rules }) => text.dicen.progress(round, rules.rounds),
  news,
  writing,
  pointsIn: ({ rules }, draft) => (isRace(rules) ? 0 : openPointsIn(draft)),
  Panel: (props) => h(isRace(props.position.rules) ? RacePanel : TilesPanel, props),
};
