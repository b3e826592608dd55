import type { Game, Position } from "../game.ts";
import { gameById } from "../games.ts";
import { range } from "../lists.ts";
import { isOver, startPosition } from "../play.ts";
import { Refusal, refusal } from "../refusal.ts";
import { scorerOf } from "../scorers.ts";
import { hasSeat, type Seat, type SeatSet, seatBit, seatSet, seatsIn } from "../seats.ts";
import type { EntryCause, EntryFault, Line } from "./scorer.ts";
import type { Entry, Sheet } from "./sheet.ts";

/** A sheet, worked out. */
export interface Tally<P extends Position = Position> {
  readonly game: Game;
  /** One for each entry. */
  readonly lines: readonly Line<P>[];
  readonly position: P;
  /** Who is at the table now, or was when the game ended. */
  readonly present: SeatSet;
  /** Who was away at some time. */
  readonly partTime: SeatSet;
}

export const isStray = (fault: EntryFault | undefined): boolean =>
  fault?.cause === "outOfTurn" || fault?.cause === "afterTheEnd";

/** Why the rules cannot give this as the next entry, if they cannot. */
export function faultOfEntry(game: Game, position: Position, entry: Entry): EntryFault | undefined {
  if (isOver(position)) return { cause: "afterTheEnd" };
  return hasSeat(position.toMove, entry.seat) ? scorerOf(game).faultOf(position, entry) : { cause: "outOfTurn" };
}

/** Who is at the table at the start, and after each count of entries at which that changes. */
function attendanceOf(game: Game, { rules, players, changes = [] }: Sheet) {
  const { minSeats } = game.setup(rules);
  const isLate = (seat: Seat) => changes.find((change) => change.seat === seat)?.type === "joins";
  const first = seatSet(range(players.length).filter((seat) => !isLate(seat)));
  const later = new Map<number, SeatSet>();
  let present = first;
  for (const { seat, type, after } of changes) {
    present = type === "joins" ? present | seatBit(seat) : present & ~seatBit(seat);
    later.set(after, present);
  }
  if ([first, ...later.values()].some((seats) => seatsIn(seats).length < minSeats)) {
    throw refusal("badPlayerCount", `"changes" leave fewer than the ${minSeats} players that these rules need.`);
  }
  return { first, later };
}

/** Works out every entry, also past those that the rules cannot give. It refuses only rules and seats. */
export function tally(sheet: Sheet): Tally {
  const game = gameById(sheet.game);
  const rules = game.readRules(sheet.rules);
  const scorer = scorerOf(game);
  const start = startPosition(game, rules, sheet.players.length);
  const { first, later } = attendanceOf(game, { ...sheet, rules });
  const everyone = seatSet(range(sheet.players.length));
  const lines: Line[] = [];
  let [present, partTime] = [first, 0];
  let position = scorer.settle(start, present, lines);

  function changeSeats(): void {
    const seats = later.get(lines.length);
    if (seats !== undefined && !isOver(position)) {
      present = seats;
      position = scorer.settle(position, present, lines);
    }
    partTime |= everyone & ~present;
  }

  for (const [index, entry] of sheet.entries.entries()) {
    changeSeats();
    const before = position;
    const fault = faultOfEntry(game, before, entry);
    const after = isStray(fault) ? before : scorer.enter(before, entry, fault !== undefined);
    lines.push({ index, entry, before, after, fault });
    if (!isStray(fault)) position = scorer.settle(after, present, lines);
  }
  changeSeats();
  return { game, lines, position, present, partTime };
}

/** Over, with nothing left to correct. */
export const isFinished = ({ position, lines }: Tally): boolean =>
  isOver(position) && !lines.some(({ fault }) => fault);

const WHY: Record<EntryCause, (line: Line, bound?: number) => string> = {
  outOfTurn: ({ entry, before }) =>
    `It is not seat ${entry.seat}'s turn: seat ${seatsIn(before.toMove).join(" or ")} is due.`,
  afterTheEnd: () => "The game is over.",
  offStep: ({ entry }, step) => `${entry.points} is no multiple of ${step}.`,
  underOpening: ({ entry }, least) => `${entry.points} is under the opening score of ${least}.`,
  underMinimum: ({ entry }, least) => `${entry.points} is under the minimum of ${least} for a stay.`,
  mustRollOn: () => "It leaves no dice, and at this table those must be rolled on.",
  noOffer: (_line, inherited) => `It inherits ${inherited}, which was not on offer.`,
  noWinAtOnce: () => "With six dice, five 1s do not win at once.",
  overTheTiles: ({ entry }, most) => `${entry.points} is more than the ${most} that the tiles add up to.`,
  noSuchTiles: ({ entry }) => `No tiles in play add up to ${entry.points}.`,
  secondDicen: () => "At this table the first DICEN ends the round, so there is no second.",
  tooFewThrows: ({ entry }, least) => `Clearing takes at least ${least} throws, not ${entry.points}.`,
};

export const aboutEntry = (index: number, sentence: string): string =>
  `Entry ${index + 1} (entries[${index}]): ${sentence}`;

/** As `tally`, but refuses the sheet at the first entry that the rules cannot give. */
export function replaySheet(sheet: Sheet): Tally {
  const tallied = tally(sheet);
  for (const line of tallied.lines) {
    const { index, fault } = line;
    if (fault) throw new Refusal(fault.cause, aboutEntry(index, WHY[fault.cause](line, fault.bound)));
  }
  return tallied;
}
