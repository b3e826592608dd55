import { sideOf } from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import { Avatar } from "../../ui/players/mascot.tsx";
import { briefly } from "../kit/sides.ts";
import type { BoardInput } from "./board.tsx";
import { Boards, SeatPanel, type SeatProps } from "./seat-panel.tsx";

interface HandProps {
  /** The seats of this device's side, with its own last. */
  seats: readonly SeatProps[];
  /** Those whose tiles can be tapped. A team's other board is small. */
  inReach: readonly SeatProps[];
  inputOf(board: number): BoardInput;
}

/** The boards in a player's own box. */
export const Hand = ({ seats, inReach, inputOf }: HandProps) =>
  seats.map((seat) => {
    const { position, player, isUp } = seat;
    return inReach.includes(seat) ? (
      <div key={player.seat} class={`boards ${sideOf(position, player.seat).status}`}>
        {seats.length > 1 && (
          <p class="board-label player-tag" aria-current={isUp}>
            <Avatar mascot={player.mascot} />
            <span class="clip">{text.dicen.boardOf(briefly(player), null)}</span>
          </p>
        )}
        <Boards {...seat} inputOf={inputOf} />
      </div>
    ) : (
      <div key={player.seat} class="team-boards">
        <SeatPanel {...seat} player={{ ...player, deadline: seat === seats.at(-1) ? undefined : player.deadline }} />
      </div>
    );
  });
