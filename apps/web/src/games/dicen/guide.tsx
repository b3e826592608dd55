import {
  type DicenRules,
  dicen,
  firstBoard,
  freshBoard,
  secondBoard,
  tileBit,
  tileSet,
} from "@dice-night/engine/dicen";
import { DiceRow } from "../../ui/dice.tsx";
import { Board } from "./board.tsx";
import { examplesOf } from "./examples.ts";

export function Emblem() {
  const tiles = freshBoard(dicen.readRules());
  return <Board tiles={tiles} open={tiles & ~tileSet([3, 5, 9])} />;
}

export function Guide({ rules }: { rules: DicenRules }) {
  const boards = rules.format === "standard" ? [firstBoard] : [firstBoard, secondBoard];
  return examplesOf(rules).map(({ open, picked, dice, caption }) => (
    <figure key={caption} class="stack tight">
      {boards.map((boardOf) => (
        <Board
          key={boardOf}
          tiles={freshBoard(rules)}
          open={boardOf(open)}
          lookOf={(tile) => (boardOf(picked) & tileBit(tile) ? "picked" : undefined)}
        />
      ))}
      <figcaption class="row">
        <DiceRow dice={dice} />
        {caption}
      </figcaption>
    </figure>
  ));
}
