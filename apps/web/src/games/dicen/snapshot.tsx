import { itemAt } from "@dice-night/engine";
import { type DicenIntent, type DicenPosition, freshBoard, sideBoards, sideOf } from "@dice-night/engine/dicen";
import { DiceRow } from "../../ui/dice/dice.tsx";
import type { SnapshotProps } from "../kit/game-ui.ts";
import { Board } from "./board.tsx";
import { markedOn, marksOf } from "./picking.ts";

export function DicenSnapshot({ position, played, better }: SnapshotProps<DicenPosition, DicenIntent>) {
  const { rules, boards } = position;
  const { pending } = sideOf(position, played.seat);
  return (
    <>
      {pending && (
        <div class="row centred">
          <DiceRow dice={pending.dice} />
        </div>
      )}
      <div class="well stack tight">
        {sideBoards(rules, played.seat).map((board) => (
          <Board
            key={board}
            tiles={freshBoard(rules)}
            open={itemAt(boards, board)}
            picked={markedOn(board, marksOf(played))}
            advised={markedOn(board, marksOf(better))}
          />
        ))}
      </div>
    </>
  );
}
