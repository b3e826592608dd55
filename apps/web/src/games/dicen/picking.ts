import { isTimed, legalIntents } from "@dice-night/engine";
import {
  BOARD_SIZE,
  type DicenIntent,
  type DicenPosition,
  dicen,
  type Tile,
  type TileSet,
  tileSet,
} from "@dice-night/engine/dicen";
import { isSameIntent } from "../kit/game-ui.ts";
import type { Picked } from "../kit/use-pick.ts";

export type Flip = Extract<DicenIntent, { tiles: unknown }>;

export const isFlip = (intent: DicenIntent): intent is Flip => "tiles" in intent;

export const markOf = ([board, tile]: Tile): number => board * BOARD_SIZE + tile - 1;

export const numberOfMark = (mark: number): number => (mark % BOARD_SIZE) + 1;

/** The marked tiles of one board. */
export const markedOn = (board: number, marks: Picked): TileSet =>
  tileSet(marks.filter((mark) => Math.floor(mark / BOARD_SIZE) === board).map(numberOfMark));

export const marksOf = (intent: DicenIntent): number[] => (isFlip(intent) ? intent.tiles.map(markOf) : []);

/** The legal moves that a pick could still become. */
export const flipsWith = (flips: readonly Flip[], pick: Picked): Flip[] =>
  flips.filter((flip) => pick.every((mark) => marksOf(flip).includes(mark)));

/** A tile that does not go with the pick starts a new one. */
export function toggleTile(flips: readonly Flip[], pick: Picked, mark: number): Picked {
  if (pick.includes(mark)) return pick.filter((other) => other !== mark);
  return [[...pick, mark], [mark]].find((marks) => flipsWith(flips, marks).length > 0) ?? pick;
}

/** The move that a pick is, or the only one that it can become. */
export function flipMeant(flips: readonly Flip[], pick: Picked): Flip | undefined {
  const possible = flipsWith(flips, pick);
  return possible.length === 1 ? possible[0] : possible.find(({ tiles }) => tiles.length === pick.length);
}

/** The closing that a pick is, where no further tile could go with it. */
export function completedBy(flips: readonly Flip[], pick: Picked): Flip | undefined {
  const [flip, other] = flipsWith(flips, pick);
  return !other && flip?.type === "close" && flip.tiles.length === pick.length ? flip : undefined;
}

/** The roll that follows a move at once, where its player is next and has no choice. Against the clock, each tap counts. */
export function rollAfter(position: DicenPosition, flip: Flip): DicenIntent | undefined {
  const after = dicen.apply(position, flip, [], 0).position;
  const [roll, other] = after.round === position.round ? legalIntents(dicen, after, flip.seat) : [];
  return other || isTimed(dicen.setup(position.rules)) ? undefined : roll;
}

export const numbersOf = (tiles: readonly Tile[]): number[] => tiles.map(([, tile]) => tile).sort((a, b) => b - a);

/** One move for each set of numbers, those with the fewest tiles first. Of twins on two boards, `preferred` stays. */
export function waysAmong(flips: readonly Flip[], preferred?: DicenIntent): Flip[] {
  const isPreferred = (flip: Flip) => Number(isSameIntent(dicen, flip, preferred));
  const highest = ({ tiles }: Flip) => Math.max(...numbersOf(tiles));
  const twins = [...flips].sort((a, b) => isPreferred(a) - isPreferred(b));
  return [...new Map(twins.map((flip) => [numbersOf(flip.tiles).join(), flip])).values()].sort(
    (a, b) => a.tiles.length - b.tiles.length || highest(b) - highest(a),
  );
}
