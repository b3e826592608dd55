import { sum } from "@dice-night/engine";
import {
  closings,
  type DicenRules,
  dicen,
  freshBoard,
  isRace,
  tileBit,
  tileSet,
  tileSum,
  tilesIn,
} from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice.tsx";
import { Board } from "./board.tsx";

const GOOD_ROLL = [5, 3];
const BAD_ROLL = [2, 1];
const LOW_TILES = tileSet([1, 2, 3, 4, 6, 9]);
const WAYS_NAMED = 3;

export function Emblem() {
  const tiles = freshBoard(dicen.readRules());
  return <Board tiles={tiles} open={tiles & ~tileSet([3, 5, 9])} />;
}

export function Guide({ rules }: { rules: DicenRules }) {
  const tiles = freshBoard(rules);
  const ways = closings(rules, tiles, GOOD_ROLL)
    .map((way) => tilesIn(way).reverse())
    .sort((a, b) => a.length - b.length || (b[0] ?? 0) - (a[0] ?? 0))
    .slice(0, WAYS_NAMED);
  const shown = tileSet(ways[0] ?? []);
  const late = tiles & ~LOW_TILES;
  const missed = sum(BAD_ROLL);
  return (
    <>
      <figure class="stack tight">
        <Board tiles={tiles} open={tiles} lookOf={(tile) => (shown & tileBit(tile) ? "picked" : undefined)} />
        <figcaption class="row">
          <DiceRow dice={GOOD_ROLL} />
          {text.dicenRules.guide.close(
            sum(GOOD_ROLL),
            ways.map((way) => way.join(" + ")),
          )}
        </figcaption>
      </figure>
      <figure class="stack tight">
        <Board tiles={tiles} open={late} />
        <figcaption class="row">
          <DiceRow dice={BAD_ROLL} />
          {isRace(rules) ? text.dicenRules.guide.wasted(missed) : text.dicenRules.guide.stuck(missed, tileSum(late))}
        </figcaption>
      </figure>
    </>
  );
}
