import { itemAt } from "@dice-night/engine";
import {
  BOARD_SIZE,
  bothBoards,
  type DicenRules,
  freshBoard,
  type TileSet,
  tileBit,
  tilesIn,
} from "@dice-night/engine/dicen";

/** In Lord of the Board it matters only how many copies of a tile are open: 3^10 states rather than 4^10. */
const baseOf = (rules: DicenRules): number => (rules.format === "lordOfTheBoard" ? 3 : 2);

/**
 * Numbers the ways a side's tiles can stand, so that closing lowers the number and 0 is cleared. Each tile in play is a
 * digit. In 2 VS 2 the roller's board takes the high digits and the partner's the low.
 */
export function statesOf(rules: DicenRules) {
  const base = baseOf(rules);
  const places = new Array<number>(2 * BOARD_SIZE).fill(0);
  const tiles = tilesIn(freshBoard(rules));
  const rollerPlace = rules.format === "twoVsTwo" ? base ** tiles.length : 1;
  let place = 1;
  for (const tile of tiles) {
    places[tile - 1] = place * rollerPlace;
    places[tile - 1 + BOARD_SIZE] = place;
    place *= base;
  }
  return {
    count: place * rollerPlace,
    indexOf(open: TileSet) {
      let index = 0;
      for (let rest = open; rest !== 0; rest &= rest - 1) index += itemAt(places, 31 - Math.clz32(rest & -rest));
      return index;
    },
  };
}

/** The open tiles of each state of a side that one player holds, in the order of `indexOf`. */
export function listStates(rules: DicenRules): TileSet[] {
  let states: TileSet[] = [0];
  for (const bit of tilesIn(freshBoard(rules)).map(tileBit)) {
    const copies = [0, bit, bothBoards(bit, bit)].slice(0, baseOf(rules));
    states = copies.flatMap((open) => states.map((lower) => lower | open));
  }
  return states;
}
