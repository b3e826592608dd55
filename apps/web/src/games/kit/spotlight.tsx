import type { Seat } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import type { Scene } from "../../show/scene.ts";
import type { Stressed } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import { Stress } from "../../ui/dice/box.tsx";
import { squeezed } from "../../ui/layout/measured.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import type { Contestant } from "./game-ui.ts";
import { briefly } from "./sides.ts";
import "./spotlight.css";

/** Whose dice are in the air or sinking in, and otherwise `mover`. */
export const seatInLight = ({ airborne, lingering, steps }: Scene, mover: Seat | undefined): Seat | undefined =>
  (airborne ?? (lingering ? steps.at(-1) : undefined))?.move.seat ?? mover;

/** Whose turn it is and what is at stake, to be read from across a room. */
export function Spotlight(props: { player: Contestant; stakes: Stressed | undefined; children?: ComponentChildren }) {
  const { player, stakes, children } = props;
  const words = text.play.whoseTurn(briefly(player));
  return (
    <>
      <p key={player.seat} class="whose-turn row centred">
        <Avatar mascot={player.mascot} />
        <span style={squeezed(words, 12)}>{words}</span>
      </p>
      <p class="stakes" style={squeezed(stakes?.join("") ?? "", 32)}>
        {stakes && <Stress words={stakes} />}
      </p>
      {children}
    </>
  );
}
