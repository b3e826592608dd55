import { hasSeat } from "@dice-night/engine";
import type { Stressed } from "../../text/game-words.ts";
import { Stress } from "../../ui/dice/box.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { noteOn, PlayerName } from "../../ui/players/player-tag.tsx";
import { TeamIcon } from "../../ui/players/team.tsx";
import { Clocks, progressOf, type SeatProps } from "./seat-panel.tsx";
import { totalNote } from "./totals.ts";
import "./rim.css";

/** Whose box it is, how they stand, and what is at stake. */
export function Rim({ stakes, ...seat }: SeatProps & { stakes: Stressed | undefined }) {
  const { position, player, leads } = seat;

  return (
    <div class="seat-card rim" aria-current={hasSeat(position.toMove, player.seat)}>
      <Avatar mascot={player.mascot} />
      <div class="owner">
        <p class="player-tag">
          <PlayerName who={player} leads={leads} />
          {position.rules.format === "twoVsTwo" && <TeamIcon team={player.seat % 2} />}
        </p>
        <p class="player-note">{noteOn(player, progressOf(position, player.seat), totalNote(position, player.seat))}</p>
      </div>
      <p class="stakes">{stakes && <Stress words={stakes} />}</p>
      <Clocks {...seat} />
    </div>
  );
}
