import { itemAt, placesOf, type Seat, sideSeats } from "@dice-night/engine";
import {
  type DicenPosition,
  type DicenRules,
  dicen,
  NOT_CLEARED,
  roundScore,
  sideOf,
  totalsAsTheyStand,
} from "@dice-night/engine/dicen";

const RIVALS_SHOWN = 3;

interface Rank {
  readonly seat: Seat;
  readonly place: number;
  /** If the round ended now. In a race there is none before the board is clear. */
  readonly total: number | undefined;
  /** When the round began. */
  readonly placeBefore: number;
}

export const hasTeams = ({ format }: DicenRules): boolean => format === "twoVsTwo";

/** More than four play, or each by themselves: there is no one board that everyone looks at. */
export const isParty = ({ rules, scores }: DicenPosition): boolean =>
  scores.length > 4 || (scores.length > 1 && rules.turns === "together" && !hasTeams(rules));

/** Several parts of a screen ask the same of each position. */
function oncePerPosition<Answer>(workOut: (position: DicenPosition) => Answer): (position: DicenPosition) => Answer {
  const answers = new WeakMap<DicenPosition, Answer>();
  return (position) => {
    const answer = answers.get(position) ?? workOut(position);
    answers.set(position, answer);
    return answer;
  };
}

/** The sides as they stand now, best first. Nobody is to move in a position whose round has been added up. */
export const rankingOf = oncePerPosition((position): readonly Rank[] => {
  const { rules, scores, toMove, round } = position;
  const setup = dicen.setup(rules);
  const before = scores.map((score, seat) => (toMove === 0 ? score - roundScore(sideOf(position, seat)) : score));
  const totals = totalsAsTheyStand(position);
  const places = placesOf(setup, { scores: totals, winners: [] });
  const placesBefore = round > 1 ? placesOf(setup, { scores: before, winners: [] }) : places;
  return sideSeats(setup, scores.length)
    .map((seat) => {
      const [place, total] = [itemAt(places, seat), itemAt(totals, seat)];
      return { seat, place, total: total < NOT_CLEARED ? total : undefined, placeBefore: itemAt(placesBefore, seat) };
    })
    .sort((a, b) => a.place - b.place);
});

/** The seats that wear the crown. Nobody does while more than half are level at the top. */
export const leadersOf = oncePerPosition((position): readonly Seat[] => {
  const totals = totalsAsTheyStand(position);
  const lowest = Math.min(...totals);
  const leaders = [...totals.keys()].filter((seat) => totals[seat] === lowest);
  return 2 * leaders.length > totals.length ? [] : leaders;
});

/**
 * The few rivals that a phone has room for: whoever has the dice, the leader, and the neighbours in the totals. Those
 * are the totals at the round's start, so that the boards do not change places with every roll.
 */
export function rivalsOf(position: DicenPosition, own: Seat, roller: Seat | undefined): Seat[] {
  const { scores } = position;
  const order = [...scores.keys()].sort((a, b) => itemAt(scores, a) - itemAt(scores, b));
  const at = order.indexOf(own);
  const leader = rankingOf(position).find(({ seat }) => seat !== own)?.seat;
  const wanted = [roller, leader, ...[-1, 1, -2, 2, -3, 3].map((step) => order[at + step])];
  return [...new Set(wanted)].filter((seat): seat is Seat => seat !== undefined && seat !== own).slice(0, RIVALS_SHOWN);
}
