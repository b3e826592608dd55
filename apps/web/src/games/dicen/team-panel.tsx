import { itemAt } from "@dice-night/engine";
import { teamPaint } from "../../ui/players/team.tsx";
import type { Contestant } from "../kit/game-ui.ts";
import { SideTag } from "../kit/side-tag.tsx";
import type { NamedSide } from "../kit/sides.ts";
import { figuresOf } from "./figures.ts";
import { SeatPanel, type SeatProps, Stopwatch } from "./seat-panel.tsx";
import "./team-panel.css";

/** A team's name and figures, over its two boards. */
export function TeamPanel({ side, seatOf }: { side: NamedSide; seatOf(player: Contestant): SeatProps }) {
  const seats = side.members.map(seatOf);
  const { position, leads, playMs } = itemAt(seats, 0);
  return (
    <section class="team-panel team-boards" style={teamPaint(side.team)} aria-label={side.name}>
      <p class="team-head row">
        <SideTag side={side} leads={leads} />
        <span class="player-note">{figuresOf(position, side.seat)}</span>
        <Stopwatch position={position} seat={side.seat} playMs={playMs} />
      </p>
      {seats.map((seat) => (
        <SeatPanel key={seat.player.seat} {...seat} />
      ))}
    </section>
  );
}
