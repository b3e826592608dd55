import { range } from "@dice-night/engine";
import { type Area, gridFor, type Point } from "./floor.ts";
import { noise } from "./noise.ts";

/** Up to three abreast wherever they fit, so that a die lies in the same part of an upright tray and of a wide one. */
function cellsOf(floor: Area, hand: number) {
  const rows = Math.ceil(hand / 3);
  const columns = Math.ceil(hand / rows);
  return columns <= floor.width && rows <= floor.height ? { columns, rows } : gridFor(floor, hand);
}

/** Where `count` dice of a hand come to rest on a floor: each somewhere in a cell of its own, in reading order. */
export function restingPlaces(floor: Area, hand: number, count: number, seed: number): Point[] {
  const { columns, rows } = cellsOf(floor, hand);
  const within = (cell: number, length: number, chance: number) => cell * length + 0.5 + chance * (length - 1);
  return range(columns * rows)
    .sort((a, b) => noise(seed, a) - noise(seed, b))
    .slice(0, count)
    .sort((a, b) => a - b)
    .map((cell) => ({
      x: within(cell % columns, floor.width / columns, noise(seed, cell + 20)),
      y: within(Math.floor(cell / columns), floor.height / rows, noise(seed, cell + 40)),
    }));
}
