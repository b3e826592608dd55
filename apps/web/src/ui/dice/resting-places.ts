import { range } from "@dice-night/engine";

/** How much of its square a die takes. The rest lets it lie askew without touching its neighbour. */
const FILL = 0.72;

/** In a roomy tray, a die is this share of the tray's width at most. */
const LARGEST_SHARE = 0.27;

const ALWAYS_ALLOWED_PX = 56;

interface Area {
  readonly width: number;
  readonly height: number;
}

/** From 0 up to 1, and the same for the same numbers: every screen shows one throw alike, also after a reload. */
export function noise(seed: number, salt: number): number {
  const wave = Math.sin(seed * 12.9898 + salt * 78.233) * 43_758.5453;
  return wave - Math.floor(wave);
}

/**
 * Where `count` dice of a hand come to rest: each somewhere in a cell of its own, from left to right. `square` is the
 * side of the room that each has to itself around its centre.
 */
export function restingPlaces({ width, height }: Area, hand: number, count: number, seed: number) {
  const cellWith = (columns: number) => Math.min(width / columns, height / Math.ceil(hand / columns));
  const columns = range(hand).reduce((best, fewer) => (cellWith(fewer + 1) >= cellWith(best) ? fewer + 1 : best), 1);
  const rows = Math.ceil(hand / columns);
  const largest = Math.max(ALWAYS_ALLOWED_PX, LARGEST_SHARE * Math.min(width, 1.5 * height));
  const square = Math.min(cellWith(columns), largest / FILL);
  const within = (cell: number, length: number, chance: number) =>
    cell * length + square / 2 + chance * (length - square);
  const centres = range(columns * rows)
    .sort((a, b) => noise(seed, a) - noise(seed, b))
    .slice(0, count)
    .map((cell) => ({
      x: within(cell % columns, width / columns, noise(seed, cell + 20)),
      y: within(Math.floor(cell / columns), height / rows, noise(seed, cell + 40)),
    }))
    .sort((a, b) => a.x - b.x || a.y - b.y);
  return { die: square * FILL, square, centres };
}
