import { itemAt, type Seat } from "@dice-night/engine";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice/dice.tsx";
import { Avatar, paintOf } from "../../ui/players/mascot.tsx";
import { noteOn, PlayerName, TurnClock } from "../../ui/players/player-tag.tsx";
import { openingNote } from "./story.ts";
import type { TenThousandTableProps } from "./types.ts";
import "./race.css";

/** A lane for each player, along which their animal runs to the target. */
export function Race({ scene: { position }, players, playMs, lit }: TenThousandTableProps & { lit: Seat }) {
  const { stage, rules, scores, leader } = position;
  const length = Math.max(rules.target, ...scores);
  return players.map((player) => {
    const { seat, deadline, mascot, presence } = player;
    const total = itemAt(scores, seat);
    const face = stage.kind === "rollOff" ? stage.faces[stage.contenders.indexOf(seat)] : undefined;
    const lane = { ...paintOf(mascot.colour), "--share": total / length, "--goal": rules.target / length };
    return (
      <div key={seat} class={`seat-card runner ${presence ?? ""}`} aria-current={seat === lit && stage.kind !== "over"}>
        <p class="player-tag">
          <PlayerName who={player} leads={seat === leader} />
        </p>
        <div class={2 * total > length ? "track far" : "track"} style={lane}>
          {deadline ? (
            <TurnClock deadline={deadline} playMs={playMs} />
          ) : (
            <span class="player-note">{noteOn(player, stage.kind !== "rollOff" && openingNote(position, seat))}</span>
          )}
          <Avatar mascot={mascot} />
        </div>
        <span class="figure">{face ? <DiceRow dice={[face]} /> : text.format.number(total)}</span>
      </div>
    );
  });
}
