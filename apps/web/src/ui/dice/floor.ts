import { range } from "@dice-night/engine";

export interface Area {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * A die's edge, in squares. A square is the room that a die has to itself, and holds the circle within which the cube
 * stays however it turns.
 */
export const EDGE = 0.61;

/** In a small tray, dice that can be read matter more than room to roll. */
const LEGIBLE_SQUARE_PX = 54;

const squaresToRollIn = (hand: number) => 7 + 1.25 * hand;

/** The grid that gives each die of a hand the largest cell. */
export function gridFor({ width, height }: Area, hand: number) {
  const grids = range(hand).map((fewer) => {
    const [columns, rows] = [fewer + 1, Math.ceil(hand / (fewer + 1))];
    return { columns, rows, cell: Math.min(width / columns, height / rows) };
  });
  return grids.reduce((best, grid) => (grid.cell >= best.cell ? grid : best));
}

/**
 * A tray's floor in squares, and a square's side in pixels. The floor is rounded to halves, so that trays of about one
 * shape, however large, show the very same throw.
 */
export function floorOf(tray: Area, hand: number): Area & { readonly square: number } {
  const roomy = Math.sqrt((tray.width * tray.height) / squaresToRollIn(hand));
  const least = Math.min(gridFor(tray, hand).cell, Math.max(LEGIBLE_SQUARE_PX, roomy));
  const squaresIn = (length: number) => (least > 0 ? Math.floor((2 * length) / least + 1e-9) / 2 : hand);
  const [width, height] = [squaresIn(tray.width), squaresIn(tray.height)];
  return { width, height, square: Math.min(tray.width / width, tray.height / height) };
}
