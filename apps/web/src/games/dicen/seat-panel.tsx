import { hasSeat, itemAt, sum } from "@dice-night/engine";
import {
  type DicenPosition,
  dicen,
  ownBoards,
  type Side,
  sideIndexOf,
  sideOf,
  tileSum,
} from "@dice-night/engine/dicen";
import type { ComponentChildren } from "preact";
import { common } from "../../text/common.ts";
import { score, seconds } from "../../text/format.ts";
import { dicenText } from "../../text/games/dicen.ts";
import { useTicks } from "../../ui/hooks.ts";
import { TeamIcon } from "../../ui/icon.tsx";
import { PlayerTag, TurnClock } from "../../ui/player-tag.tsx";
import type { Player } from "../game-ui.ts";
import { standing } from "./story.ts";

function Stopwatch({ side, playMs }: { side: Side; playMs(): number }) {
  useTicks(100);
  return (
    <span class="figure stopwatch" role="timer">
      {seconds(side.firstRollAt === null ? 0 : Math.max(0, playMs() - side.firstRollAt))}
    </span>
  );
}

interface SeatPanelProps {
  position: DicenPosition;
  player: Player;
  isPartner: boolean;
  playMs(): number;
  /** The seat's boards. */
  children: ComponentChildren;
}

export function SeatPanel({ position, player, isPartner, playMs, children }: SeatPanelProps) {
  const { seat, turn } = player;
  const { unit, teams } = dicen.setup(position.rules);
  const side = sideOf(position, seat);
  const team = sideIndexOf(position, seat);
  const open = sum(ownBoards(position.rules, seat).map((board) => tileSum(itemAt(position.boards, board))));
  const progress = unit === "throws" ? dicenText.throws(side.throws) : unit === "points" && dicenText.open(open);
  const note = [isPartner && dicenText.partner, standing(position, side) ?? progress].filter(Boolean).join(" · ");

  return (
    <div class={`seat-card seat-panel ${side.status}`} aria-current={hasSeat(position.toMove, seat)}>
      <PlayerTag player={player} note={note}>
        {unit === "milliseconds" && side.status === "in" && <Stopwatch side={side} playMs={playMs} />}
        {teams.length > 0 && (
          <span class="team-mark" role="img" aria-label={common.team(team)}>
            <TeamIcon team={team} />
          </span>
        )}
        {teams.length === 0 && position.sheet.length > 0 && (
          <span class="figure" title={dicenText.total}>
            <span class="unseen">{dicenText.total}</span> {score(itemAt(position.scores, seat), unit)}
          </span>
        )}
      </PlayerTag>
      <div class="boards">{children}</div>
      {turn && <TurnClock turn={turn} playMs={playMs} />}
    </div>
  );
}

export function TeamScores({ position }: { position: DicenPosition }) {
  const { teams, unit } = dicen.setup(position.rules);
  if (teams.length === 0) return null;
  return (
    <div class="team-scores">
      {teams.map((seats, team) => (
        <p key={team} class="row centred">
          <TeamIcon team={team} />
          {common.team(team)} <span class="figure">{score(itemAt(position.scores, itemAt(seats, 0)), unit)}</span>
        </p>
      ))}
    </div>
  );
}
