import type { Stressed } from "../../text/game-words.ts";
import { Stress } from "../../ui/dice/box.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { noteOn, PlayerName, TurnClock } from "../../ui/players/player-tag.tsx";
import { TeamIcon } from "../../ui/players/team.tsx";
import { asCalledHere, type NamedSide } from "../kit/sides.ts";
import { figuresOf } from "./figures.ts";
import { type SeatProps, Stopwatch } from "./seat-panel.tsx";
import "./rim.css";

/** Whose box it is, how they stand, and what is at stake. */
export function Rim({ side, stakes, ...seat }: SeatProps & { side: NamedSide; stakes: Stressed | undefined }) {
  const { position, player, leads, isUp, playMs } = seat;
  return (
    <div class="seat-card rim" aria-current={isUp}>
      {side.team === undefined ? <Avatar mascot={player.mascot} /> : <TeamIcon team={side.team} />}
      <div class="owner">
        <p class="player-tag">
          <PlayerName who={asCalledHere(side)} leads={leads} />
        </p>
        <p class="player-note">{noteOn(player, figuresOf(position, player.seat))}</p>
      </div>
      <p class="stakes">{stakes && <Stress words={stakes} />}</p>
      <Stopwatch position={position} seat={player.seat} playMs={playMs} />
      {player.deadline && <TurnClock deadline={player.deadline} playMs={playMs} />}
    </div>
  );
}
