import type { Who } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice/dice.tsx";
import type { ShownTurn } from "./turn.ts";
import "./shelf.css";

/** The dice that have been set aside, with their points, and what the turn has come to. `who` has finished it. */
export const Shelf = ({ turn: { aside, carried, points, isLost }, who }: { turn: ShownTurn; who: Who | undefined }) => (
  <div class="shelf well">
    {carried > 0 && (
      <p class="set-aside">
        <span class="carried">{text.format.number(carried)}</span> <small>{text.tenThousand.soFar}</small>
      </p>
    )}
    {aside.map(({ faces, points: worth }, at) => (
      <p key={at} class="set-aside">
        <DiceRow dice={faces} /> <small>{text.format.number(worth)}</small>
      </p>
    ))}
    <p class={isLost && points > 0 ? "turn-points lost" : "turn-points"}>
      <small class="clip">{who ? text.tenThousand.turnBefore(who) : text.tenThousand.thisTurn}</small>{" "}
      <span>{text.format.number(points)}</span>
    </p>
  </div>
);
