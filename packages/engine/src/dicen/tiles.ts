import { range } from "../lists.ts";

/** Tiles as bits: tile `t` is `1 << (t - 1)`. A side's second board takes the twelve bits above its first. */
export type TileSet = number;

export const BOARD_SIZE = 12;

export const HIGHEST_TOTAL = 12;

const ONE_BOARD: TileSet = (1 << BOARD_SIZE) - 1;

const NUMBERS = range(BOARD_SIZE).map((index) => index + 1);

export const tileBit = (tile: number): TileSet => 1 << (tile - 1);

export const tileSet = (tiles: readonly number[]): TileSet => tiles.reduce((set, tile) => set | tileBit(tile), 0);

/** The tiles of one board, ascending. */
export const tilesIn = (board: TileSet): number[] => NUMBERS.filter((tile) => board & tileBit(tile));

export const firstBoard = (tiles: TileSet): TileSet => tiles & ONE_BOARD;

export const secondBoard = (tiles: TileSet): TileSet => tiles >> BOARD_SIZE;

export const bothBoards = (first: TileSet, second: TileSet): TileSet => first | (second << BOARD_SIZE);

export const isWithin = (tiles: TileSet, all: TileSet): boolean => (tiles & all) === tiles;

export function tileSum(tiles: TileSet): number {
  let total = 0;
  for (let rest = tiles; rest !== 0; rest &= rest - 1) total += ((31 - Math.clz32(rest & -rest)) % BOARD_SIZE) + 1;
  return total;
}

/** Every subset of `tiles` that adds up to `total`. */
export function subsetsAddingTo(tiles: TileSet, total: number): TileSet[] {
  const found: TileSet[] = [];
  const extend = (chosen: TileSet, candidates: TileSet, missing: number) => {
    for (let rest = candidates; rest !== 0; rest &= rest - 1) {
      const tile = rest & -rest;
      const left = missing - tileSum(tile);
      if (left === 0) found.push(chosen | tile);
      else if (left > 0) extend(chosen | tile, rest ^ tile, left);
    }
  };
  extend(0, tiles, total);
  return found;
}

/** Each open copy of one tile, as a set of its own. */
export function copiesOf(tile: number, tiles: TileSet): TileSet[] {
  if (tile > BOARD_SIZE) return [];
  return [tileBit(tile), bothBoards(0, tileBit(tile))].filter((copy) => copy & tiles);
}
