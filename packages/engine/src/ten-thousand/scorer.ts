import { isOver } from "../play.ts";
import { hasSeat, type Seat, type SeatSet, seatSet, seatsIn } from "../seats.ts";
import type { EntryFault, Line, Scorer } from "../sheet/scorer.ts";
import type { Entry } from "../sheet/sheet.ts";
import { isOnBoard, type Offer, type TenThousandPosition } from "./position.ts";
import { DICE_IN_HAND, handSize, leastStay, mayStay, type TenThousandRules } from "./rules.ts";
import { FIVE_ONES_POINTS, POINTS_STEP } from "./scoring.ts";
import { bankTurn, endTurn, offerAfter, winAtOnce } from "./turn-end.ts";

type Lines = readonly Line<TenThousandPosition>[];

/** A typed turn does not tell how many dice it left. Its offer has a whole hand, which no stay can leave. */
const diceLeftBy = (rules: TenThousandRules, { diceLeft }: Entry): number => diceLeft ?? handSize(rules);

export const tellsItsDice = (rules: TenThousandRules, { diceLeft }: Offer): boolean => diceLeft < handSize(rules);

export const offerIn = ({ stage }: TenThousandPosition): Offer | null =>
  stage.kind === "turnStart" ? stage.offer : null;

function faultOf(position: TenThousandPosition, entry: Entry): EntryFault | undefined {
  const { rules } = position;
  const { seat, points, wins, inherited } = entry;
  if (points % POINTS_STEP !== 0) return { cause: "offStep", bound: POINTS_STEP };
  if (wins && handSize(rules) !== DICE_IN_HAND) return { cause: "noWinAtOnce", mend: ["dice", DICE_IN_HAND] };
  if (points > 0 && inherited && inherited !== offerIn(position)?.points) return { cause: "noOffer", bound: inherited };
  const onBoard = isOnBoard(position, seat);
  if (wins || points === 0 || mayStay(rules, onBoard, points, diceLeftBy(rules, entry))) return undefined;
  const bound = leastStay(rules, onBoard);
  if (points >= bound) return { cause: "mustRollOn", mend: ["hotDice", "may"] };
  return bound === rules.minimum
    ? { cause: "underMinimum", bound, mend: ["minimum", points] }
    : { cause: "underOpening", bound, mend: ["opening", points] };
}

/** A turn that the rules cannot give counts as lost. */
function enter(before: TenThousandPosition, entry: Entry, isFaulty: boolean): TenThousandPosition {
  const position = { ...before, seat: entry.seat };
  if (entry.wins && !isFaulty) return winAtOnce(position, entry.points + FIVE_ONES_POINTS, []).position;
  if (isFaulty || entry.points === 0) return endTurn(position, null, []).position;
  return bankTurn(position, entry.points, diceLeftBy(position.rules, entry), []).position;
}

/** Of those who are here, whoever first reached the highest total. */
function leaderAmong({ scores }: TenThousandPosition, present: SeatSet, lines: Lines): Seat | undefined {
  const seats = seatsIn(present);
  const best = Math.max(...seats.map((seat) => scores[seat] ?? 0));
  const level = seats.filter((seat) => scores[seat] === best);
  if (level.length === 1) return level[0];
  const first = lines.find(({ entry: { seat }, after }) => level.includes(seat) && after.scores[seat] === best);
  return first?.entry.seat ?? level[0];
}

function settle(position: TenThousandPosition, present: SeatSet, lines: Lines): TenThousandPosition {
  if (position.stage.kind === "rollOff") return { ...position, toMove: present };
  const last = lines.at(-1);
  const entry = last?.fault ? undefined : last?.entry;
  if (entry?.wins) return position;

  const left = entry ? offerAfter(entry.seat, entry.points, diceLeftBy(position.rules, entry)) : null;
  let settled = position;
  while (!isOver(settled) && !hasSeat(present, settled.seat)) settled = endTurn(settled, left, []).position;
  // The end of a turn finds the leader by itself, unless someone is away or has come back.
  const { scores, leader } = settled;
  const isWhole = present === seatSet([...scores.keys()]) && scores[leader ?? 0] === Math.max(...scores);
  const ahead = isWhole ? undefined : leaderAmong(settled, present, lines);
  if (ahead === undefined) return settled;
  if (isOver(settled)) return { ...settled, leader: ahead, winners: [ahead] };
  return { ...settled, leader: scores[ahead] ? ahead : null };
}

export const tenThousandScorer: Scorer<TenThousandPosition> = { faultOf, enter, settle };
