import { hasSeat, itemAt } from "@dice-night/engine";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice.tsx";
import { PlayerTag, seatColour, TurnClock } from "../../ui/player-tag.tsx";
import { openingNote } from "./story.ts";
import type { TenThousandTableProps } from "./types.ts";

export function Standings({ scene, players, playMs }: TenThousandTableProps) {
  const { position } = scene;
  const { stage, rules } = position;
  return players.map((player) => {
    const { seat, turn } = player;
    const total = itemAt(position.scores, seat);
    const face = stage.kind === "rollOff" ? stage.faces[stage.contenders.indexOf(seat)] : undefined;
    return (
      <div key={seat} class="seat-card runner" aria-current={hasSeat(position.toMove, seat)}>
        <PlayerTag player={player} note={stage.kind !== "rollOff" && openingNote(position, seat)}>
          {face ? <DiceRow dice={[face]} /> : <span class="figure">{text.format.number(total)}</span>}
        </PlayerTag>
        <div class="track" style={{ ...seatColour(seat), "--share": Math.min(1, total / rules.target) }} />
        {turn && <TurnClock turn={turn} playMs={playMs} />}
      </div>
    );
  });
}
