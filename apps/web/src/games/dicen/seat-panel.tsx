import { hasSeat, isTimed, itemAt, legalIntents, type Seat, sum } from "@dice-night/engine";
import {
  type DicenPosition,
  dicen,
  freshBoard,
  ownBoards,
  type Side,
  sideIndexOf,
  sideOf,
  type TileSet,
  tileSum,
} from "@dice-night/engine/dicen";
import { useMemo } from "preact/hooks";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice.tsx";
import { useTicks } from "../../ui/hooks.ts";
import { TeamIcon } from "../../ui/icon.tsx";
import { PlayerTag, TurnClock } from "../../ui/player-tag.tsx";
import type { Contestant } from "../game-ui.ts";
import type { Picked } from "../use-pick.ts";
import { Board, type BoardInput, type TileLook } from "./board.tsx";
import { type Flip, flipsWith, isFlip, markOf } from "./picking.ts";
import { standing } from "./story.ts";

function Stopwatch({ side, playMs }: { side: Side; playMs(): number }) {
  useTicks(100);
  return (
    <span class="figure stopwatch" role="timer">
      {text.format.seconds(side.firstRollAt === null ? 0 : Math.max(0, playMs() - side.firstRollAt))}
    </span>
  );
}

function lookOf(flips: readonly Flip[], pick: Picked, mark: number): TileLook | undefined {
  if (flips.length === 0) return undefined;
  if (pick.includes(mark)) return "picked";
  if (flipsWith(flips, [...pick, mark]).length > 0) return "fits";
  return flipsWith(flips, [mark]).length > 0 ? "other" : "idle";
}

interface SeatPanelProps {
  position: DicenPosition;
  /** The position's, or as a move on its way will leave them. */
  boards: readonly TileSet[];
  player: Contestant;
  /** Whoever of its side has tiles to choose, and their pick. */
  chooser: Seat | undefined;
  pick: Picked;
  isPartner: boolean;
  /** One of many: it shows its own dice, and no total. */
  isBrief: boolean;
  inputOf?: ((board: number) => BoardInput) | undefined;
  playMs(): number;
}

function Panel({ position, boards, player, chooser, pick, isPartner, isBrief, inputOf, playMs }: SeatPanelProps) {
  const { seat, turn } = player;
  const { rules } = position;
  const setup = dicen.setup(rules);
  const { unit, teams } = setup;
  const side = sideOf(position, seat);
  const team = sideIndexOf(position, seat);
  const own = ownBoards(rules, seat);
  const open = sum(own.map((board) => tileSum(itemAt(position.boards, board))));
  const inPoints = isBrief ? text.format.number(open) : text.dicen.open(open);
  const progress = unit === "throws" ? text.dicen.throws(side.throws) : unit === "points" && inPoints;
  const note = [isPartner && text.dicen.partner, standing(position, side, isBrief) ?? progress]
    .filter(Boolean)
    .join(" · ");
  const choices = chooser === undefined ? [] : legalIntents(dicen, position, chooser).filter(isFlip);
  const flips = choices.some(({ tiles }) => tiles.some(([board]) => own.includes(board))) ? choices : [];
  const pickedOnly = (mark: number) => (pick.includes(mark) ? "picked" : undefined);

  return (
    <div class={`seat-card seat-panel ${side.status}`} aria-current={hasSeat(position.toMove, seat)}>
      <PlayerTag player={player} note={note} isBrief={isBrief}>
        {isTimed(setup) && side.status === "in" && <Stopwatch side={side} playMs={playMs} />}
        {isBrief && chooser === seat && side.pending && !isTimed(setup) && <DiceRow dice={side.pending.dice} />}
        {teams.length > 0 && (
          <span class="team-mark" role="img" aria-label={text.common.team(team)}>
            <TeamIcon team={team} />
          </span>
        )}
        {!isBrief && teams.length === 0 && position.sheet.length > 0 && (
          <span class="figure" title={text.dicen.total}>
            <span class="unseen">{text.dicen.total}</span> {text.format.score(itemAt(position.scores, seat), unit)}
          </span>
        )}
      </PlayerTag>
      <div class="boards">
        {own.map((board, index) => (
          <Board
            key={board}
            tiles={freshBoard(rules)}
            open={itemAt(boards, board)}
            label={text.dicen.boardOf(player.name, own.length > 1 ? index : null)}
            lookOf={(tile) =>
              isBrief ? pickedOnly(markOf([board, tile])) : lookOf(flips, pick, markOf([board, tile]))
            }
            input={inputOf?.(board)}
            isFlat={isBrief}
          />
        ))}
      </div>
      {turn && <TurnClock turn={turn} playMs={playMs} />}
    </div>
  );
}

/** Of thirty boards, a move changes one. The others are not drawn again. */
export function SeatPanel(props: SeatPanelProps) {
  const { position, boards, player, chooser, pick, isPartner, isBrief, inputOf } = props;
  const { seat } = player;
  const ownTiles = ownBoards(position.rules, seat).map((board) => [boards[board], position.boards[board]]);
  const shown = JSON.stringify([player, ownTiles, chooser, pick, isPartner, isBrief, hasSeat(position.toMove, seat)]);
  return useMemo(() => <Panel {...props} />, [shown, sideOf(position, seat), position.sheet, inputOf]);
}

export function TeamScores({ position }: { position: DicenPosition }) {
  const { teams, unit } = dicen.setup(position.rules);
  if (teams.length === 0) return null;
  return (
    <div class="team-scores">
      {teams.map((seats, team) => (
        <p key={team} class="row centred">
          <TeamIcon team={team} />
          {text.common.team(team)}{" "}
          <span class="figure">{text.format.score(itemAt(position.scores, itemAt(seats, 0)), unit)}</span>
        </p>
      ))}
    </div>
  );
}
