import type { Dice } from "../dice.ts";
import type { Position } from "../game.ts";
import { itemAt, replaced } from "../lists.ts";
import type { Seat } from "../seats.ts";
import type { DicenRules } from "./rules.ts";
import { bothBoards, firstBoard, secondBoard, type TileSet, tileBit, tilesIn } from "./tiles.ts";

export type Tile = readonly [board: number, tile: number];

/** A roll that waits for the roller's choice. */
export interface PendingRoll {
  readonly kind: "close" | "rescue";
  readonly dice: Dice;
  readonly choices: readonly TileSet[];
}

/** Whoever shares a score, one player or a team, in the current round. */
export interface Side {
  readonly seats: readonly Seat[];
  readonly status: "in" | "out" | "cleared";
  /** False while it waits for its 7 in 7 TO GO. */
  readonly started: boolean;
  readonly pending: PendingRoll | null;
  readonly throws: number;
  readonly firstRollAt: number | null;
  /** Its own result once it is out or has cleared: points, throws or milliseconds. */
  readonly result: number;
  /** What the other sides' DICENs have added. */
  readonly penalty: number;
}

export interface DicenPosition extends Position<DicenRules> {
  /** From 1. */
  readonly round: number;
  readonly sides: readonly Side[];
  /** The score sheet: the sides as each finished round left them. */
  readonly sheet: readonly (readonly Side[])[];
}

export const roundScore = (side: Side): number => side.result + side.penalty;

export const sideIndexOf = (position: DicenPosition, seat: Seat): number => seat % position.sides.length;

export const sideOf = (position: DicenPosition, seat: Seat): Side =>
  itemAt(position.sides, sideIndexOf(position, seat));

export function withSide(position: DicenPosition, seat: Seat, change: Partial<Side>): DicenPosition {
  const side = { ...sideOf(position, seat), ...change };
  return { ...position, sides: replaced(position.sides, sideIndexOf(position, seat), side) };
}

export const partnerOf = (seat: Seat): Seat => seat ^ 2;

/** Who rolls next for a seat's side: partners alternate. */
export const rollerAfter = (rules: DicenRules, seat: Seat): Seat =>
  rules.format === "twoVsTwo" ? partnerOf(seat) : seat;

/** The boards that stand before a seat. */
export const ownBoards = (rules: DicenRules, seat: Seat): number[] =>
  rules.format === "lordOfTheBoard" ? [2 * seat, 2 * seat + 1] : [seat];

/** The boards of a seat's side, its own first. */
export const sideBoards = (rules: DicenRules, seat: Seat): number[] =>
  rules.format === "twoVsTwo" ? [seat, partnerOf(seat)] : ownBoards(rules, seat);

/** The open tiles of a seat's side, its own board lowest. */
export function openTiles({ rules, boards }: DicenPosition, seat: Seat): TileSet {
  const [first = 0, second = 0] = sideBoards(rules, seat).map((board) => itemAt(boards, board));
  return bothBoards(first, second);
}

/** Spells out a set of a side's tiles. */
export function listTiles(rules: DicenRules, seat: Seat, tiles: TileSet): Tile[] {
  const listed: Tile[] = [];
  for (const [index, board] of sideBoards(rules, seat).entries()) {
    for (const tile of tilesIn(index === 0 ? firstBoard(tiles) : secondBoard(tiles))) listed.push([board, tile]);
  }
  return listed;
}

export function flipTiles(boards: readonly TileSet[], tiles: readonly Tile[]): TileSet[] {
  const flipped = [...boards];
  for (const [board, tile] of tiles) flipped[board] = itemAt(flipped, board) ^ tileBit(tile);
  return flipped;
}
