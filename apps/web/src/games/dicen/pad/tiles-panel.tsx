import { itemAt } from "@dice-night/engine";
import { bothBoards, dicen, firstBoard, freshBoard, secondBoard, sideBoards, tileBit } from "@dice-night/engine/dicen";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { teamPaint } from "../../../ui/players/team.tsx";
import { EntryBox } from "../../kit/pad/entry-box.tsx";
import { Keypad } from "../../kit/pad/keypad.tsx";
import { shortNameOf } from "../../kit/pad/names.ts";
import { chooseTyping, types } from "../../kit/pad/typing.ts";
import { Board } from "../board.tsx";
import { openPointsIn, type RoundProps } from "./round-draft.ts";

function Boards({ position: { rules }, players, side, draft, setDraft }: RoundProps) {
  const { seat, open = 0 } = draft;
  const tiles = freshBoard(rules);
  return sideBoards(rules, side.seat).map((board, at) => {
    const isSecond = at > 0;
    const own = isSecond ? secondBoard(open) : firstBoard(open);
    const flip = (tile: number) =>
      setDraft({ seat, open: open ^ (isSecond ? bothBoards(0, tileBit(tile)) : tileBit(tile)) });
    return (
      <div key={board} class="well open-tiles" style={teamPaint(side.team)}>
        <Board
          tiles={tiles}
          open={own}
          picked={own}
          label={side.team === undefined ? undefined : itemAt(players, board).name}
          choice={{ playable: tiles, fitting: tiles }}
          input={{
            board,
            isOn: true,
            hasPips: false,
            isSecond,
            implied: 0,
            pointers: [],
            onTap: ([, tile]) => flip(tile),
          }}
        />
      </div>
    );
  });
}

/** A round for points: the tiles that are still open, or their sum. */
export function TilesPanel(props: RoundProps) {
  const { side, draft, correcting, setDraft, write } = props;
  const { seat, typed = "" } = draft;
  const words = text.pad;
  const isTyping = types(dicen, false);
  const points = openPointsIn(draft);
  const actions = (
    <>
      <Button look="large even" keys="D" onPress={() => write({ seat: side.seat, points: 0 }, { back: draft })}>
        {words.dicen}
      </Button>
      <Button
        look="large primary"
        keys="Enter"
        onPress={(points > 0 || typed !== "") && (() => write({ seat: side.seat, points }))}
      >
        {points > 0 ? words.writePoints(points) : words.write}
      </Button>
    </>
  );
  return (
    <EntryBox
      title={correcting ?? words.stillOpen(shortNameOf(side))}
      figure={text.format.number(points)}
      tools={
        <Button onPress={() => chooseTyping(dicen, !isTyping)}>{isTyping ? words.tapTiles : words.typeSum}</Button>
      }
      onErase={(points > 0 || typed !== "") && (() => setDraft({ seat, typed: typed.slice(0, -1) }))}
      actions={actions}
    >
      {isTyping ? <Keypad typed={typed} onType={(more) => setDraft({ seat, typed: more })} /> : <Boards {...props} />}
    </EntryBox>
  );
}
