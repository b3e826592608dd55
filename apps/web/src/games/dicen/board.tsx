import { range } from "@dice-night/engine";
import { type Tile, type TileSet, tileBit, tilesIn } from "@dice-night/engine/dicen";
import type { Mascot } from "@dice-night/protocol";
import { text } from "../../text/index.ts";
import { memo } from "../../ui/memo.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import "./board.css";

/** The top row of a keyboard. */
const TILE_KEYS = "1234567890-=";

/** Makes the tiles buttons. */
export interface BoardInput {
  board: number;
  isOn: boolean;
  /** Each tile has as many pips as its number, to count. */
  hasPips: boolean;
  /** Its keys go with Shift. */
  isSecond: boolean;
  /** Tiles that the pick leaves no doubt about. They light up by themselves, which saves their taps. */
  implied: TileSet;
  /** Who points at which tiles. */
  pointers: readonly { mascot: Mascot; tiles: TileSet }[];
  onTap(tile: Tile): void;
}

interface BoardProps {
  /** The tiles in play. */
  tiles: TileSet;
  open: TileSet;
  label?: string;
  picked?: TileSet;
  /** While there is a choice: the tiles that are part of any move, and those that go with the pick. */
  choice?: { playable: TileSet; fitting: TileSet } | undefined;
  /** The coach's tiles. */
  advised?: TileSet;
  input?: BoardInput | undefined;
  /** For one of many: its tiles do not turn, and cost little to lay out. */
  isFlat?: boolean;
}

/** `fits` goes with the pick, `other` would start another, and `idle` is no part of any move. */
function lookOf(tile: TileSet, { picked = 0, choice }: BoardProps) {
  if (picked & tile) return "picked";
  if (!choice) return undefined;
  if (choice.fitting & tile) return "fits";
  return choice.playable & tile ? "other" : "idle";
}

const Pips = ({ count }: { count: number }) => (
  <span class="pips">
    {range(count).map((pip) => (
      <i key={pip} />
    ))}
  </span>
);

export const Board = memo(function Board(props: BoardProps) {
  const { tiles, open, label, advised = 0, input, isFlat } = props;
  const numbers = tilesIn(tiles);
  const description = [label, text.dicen.board(tilesIn(open))].filter(Boolean).join(". ");
  const shape = { "--tiles": numbers.length, "--folded": numbers.length > 5 ? Math.ceil(numbers.length / 2) : 5 };

  const drawn = numbers.map((tile) => {
    const bit = tileBit(tile);
    const isOpen = (open & bit) !== 0;
    const look = lookOf(bit, props);
    const pointer = input?.pointers.find((each) => each.tiles & bit);
    const marks = [advised & bit && "advised", (input?.implied ?? 0) & bit && "implied"];
    const classes = `tile ${isOpen ? "open" : "closed"} ${look ?? ""} ${marks.filter(Boolean).join(" ")}`;
    const flap = isFlat ? (
      tile
    ) : (
      <span class="flap">
        {tile}
        {input?.hasPips && <Pips count={tile} />}
      </span>
    );
    return input ? (
      <button
        key={tile}
        type="button"
        class={classes}
        aria-label={text.dicen.tile(tile, isOpen)}
        aria-pressed={look === "picked"}
        aria-disabled={!input.isOn || look === undefined || look === "idle"}
        aria-keyshortcuts={`${input.isSecond ? "Shift+" : ""}${TILE_KEYS[tile - 1]}`}
        onClick={() => input.onTap([input.board, tile])}
      >
        {flap}
        {pointer && <Avatar mascot={pointer.mascot} />}
      </button>
    ) : (
      <span key={tile} class={classes}>
        {flap}
      </span>
    );
  });

  return input ? (
    <fieldset
      class={`board playable ${numbers.length > 10 ? "narrow-tiles" : ""} ${input.hasPips ? "with-pips" : ""}`}
      style={shape}
      aria-label={description}
    >
      {drawn}
    </fieldset>
  ) : (
    <div class={isFlat ? "board flat" : "board"} style={shape} role="img" aria-label={description}>
      {drawn}
    </div>
  );
});
