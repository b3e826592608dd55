import { hasSeat, isTimed, itemAt, sum } from "@dice-night/engine";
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
import { text } from "../../text/index.ts";
import { useTicks } from "../../ui/hooks.ts";
import { TeamIcon } from "../../ui/icon.tsx";
import { PlayerTag, TurnClock } from "../../ui/player-tag.tsx";
import type { Contestant } from "../game-ui.ts";
import { standing } from "./story.ts";

function Stopwatch({ side, playMs }: { side: Side; playMs(): number }) {
  useTicks(100);
  return (
    <span class="figure stopwatch" role="timer">
      {text.format.seconds(side.firstRollAt === null ? 0 : Math.max(0, playMs() - side.firstRollAt))}
    </span>
  );
}

interface SeatPanelProps {
  position: DicenPosition;
  player: Contestant;
  isPartner: boolean;
  playMs(): number;
  /** The seat's boards. */
  children: ComponentChildren;
}

export function SeatPanel({ position, player, isPartner, playMs, children }: SeatPanelProps) {
  const { seat, turn } = player;
  const setup = dicen.setup(position.rules);
  const { unit, teams } = setup;
  const side = sideOf(position, seat);
  const team = sideIndexOf(position, seat);
  const open = sum(ownBoards(position.rules, seat).map((board) => tileSum(itemAt(position.boards, board))));
  const progress = unit === "throws" ? text.dicen.throws(side.throws) : unit === "points" && text.dicen.open(open);
  const note = [isPartner && text.dicen.partner, standing(position, side) ?? progress].filter(Boolean).join(" · ");

  return (
    <div class={`seat-card seat-panel ${side.status}`} aria-current={hasSeat(position.toMove, seat)}>
      <PlayerTag player={player} note={note}>
        {isTimed(setup) && side.status === "in" && <Stopwatch side={side} playMs={playMs} />}
        {teams.length > 0 && (
          <span class="team-mark" role="img" aria-label={text.common.team(team)}>
            <TeamIcon team={team} />
          </span>
        )}
        {teams.length === 0 && position.sheet.length > 0 && (
          <span class="figure" title={text.dicen.total}>
            <span class="unseen">{text.dicen.total}</span> {text.format.score(itemAt(position.scores, seat), unit)}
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
          {text.common.team(team)}{" "}
          <span class="figure">{text.format.score(itemAt(position.scores, itemAt(seats, 0)), unit)}</span>
        </p>
      ))}
    </div>
  );
}
